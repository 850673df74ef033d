package puzzles

// Chapters are the composed puzzles, from easy to hard.
var Chapters = []Chapter{
	{"soften", "Soften up and go in", "Weapons thin a garrison, and armies take the ground.", []string{"beachhead"}},
	{"card-strike", "The card strike", "One card, in place of a whole turn, removes any territory.", []string{"the-fortress"}},
	{"interception", "Interception", "What to shoot down, and how to make a rival waste his shots.", []string{"let-it-burn"}},
}
