package puzzles

// Chapters are the composed puzzles, from easy to hard.
var Chapters = []Chapter{
	{"soften", "Soften up and go in", "Weapons thin a garrison, and armies take the ground.",
		[]string{"beachhead", "the-straggler", "the-side-door"}},
	{"finish", "When a battle turns", "Once dice have drawn blood, a salvo conquers.",
		[]string{"walk-in", "the-tide-turns", "spoils"}},
	{"card-strike", "The card strike", "One card, in place of a whole turn, removes any territory.",
		[]string{"the-fortress", "the-moat", "round-up"}},
	{"craters", "Crossing and hiding", "A crater kills half your armies in it each turn, but nobody can attack them.",
		[]string{"go-to-ground", "fire-support", "the-crossing"}},
	{"continents", "Craters and continents", "A continent pays in full without its craters.",
		[]string{"close-enough", "nothing-left-to-rule"}},
	{"first-strike", "The first strike", "Whoever fires first kills two with each weapon.",
		[]string{"zero-hour", "half-measure", "a-shot-in-the-air"}},
	{"dead-zones", "Dead zones", "A wasteland is a wall for one round, and a card in the next.",
		[]string{"firebreak", "scorched-earth", "salvage", "home-grown"}},
	{"interception", "Interception", "What to shoot down, and how to get past a rival's interceptors.",
		[]string{"silence-the-guns", "the-feint", "let-it-burn", "draw-their-fire"}},
	{"doomsday", "Doomsday", "Disarm a rival's last word, and make him fear yours.",
		[]string{"cut-the-wire", "dead-hand", "loose-end"}},
	{"submarines", "Submarines", "Weapons at sea reach only their own coasts, and outlive the land.",
		[]string{"three-oceans", "run-silent"}},
}
