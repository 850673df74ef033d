package mined

// A Theme is the idea of a mined puzzle. Its key, which the proof shows that no solution
// can do without, is a move of one kind, perhaps at one place.
type Theme string

// The themes.
const (
	Soften          Theme = "soften"
	OutOfReach      Theme = "out-of-reach"
	Finish          Theme = "finish"
	FirstStrike     Theme = "first-strike"
	HalfMeasure     Theme = "half-measure"
	Battery         Theme = "battery"
	Interception    Theme = "interception"
	DeadZone        Theme = "dead-zone"
	ReEntry         Theme = "re-entry"
	Submarines      Theme = "submarines"
	CardStrike      Theme = "card-strike"
	CraterContinent Theme = "crater-continent"
	Sortie          Theme = "sortie"
	Shelter         Theme = "shelter"
	Spoils          Theme = "spoils"
	Route           Theme = "route"
)

// A phrasing is a theme's words. In them PLACE is where the key is aimed, and SOURCE where it comes
// from or how many it fires. They claim only what the miner has checked before it names the theme.
type phrasing struct{ nudge, reason string }

var phrasings = map[Theme]phrasing{
	Soften: {"One battle on your way is too dear as it stands. Make it cheaper, without laying the ground waste.",
		"Weapons thin PLACE without emptying it, and your armies then take it by dice."},
	OutOfReach: {"A player whose armies are all dead is out, whoever owns the ground. What is better destroyed than conquered?",
		"Weapons alone empty PLACE, since a wasteland keeps nobody in the game. Your armies fight elsewhere."},
	Finish: {"Your dice have already killed a defender. That changes what a salvo leaves behind.",
		"The battle for PLACE was begun with dice, so a salvo that kills its last defender conquers it, with no more rolls."},
	FirstStrike: {"Nobody has fired yet. Whoever does kills two with each weapon, for his whole turn.",
		"Yours is the first strike, so each weapon that gets through kills two. That is what makes the sums come out."},
	HalfMeasure: {"A first striker may double his salvos. He does not have to.",
		"Doubled, your last weapon for PLACE would leave a wasteland. Undoubled, it leaves one defender for your dice."},
	Battery: {"Weapons are no defence against armies. Where do the rival's weapons stand?",
		"Conquering PLACE destroys the weapons there. Only then can your salvos land where they gave cover."},
	Interception: {"Shooting down all that you can is not always best. What happens after this salvo?",
		"Spend SOURCE on the salvo at PLACE, although you could spend more."},
	DeadZone: {"Nothing enters a new wasteland before your next turn, and it still belongs to its owner.",
		"Weapons make a wasteland of PLACE. It stays sealed until your next turn, so no army can pass through it."},
	ReEntry: {"A wasteland cannot be attacked, but an open one can be entered. That ends your turn, so it comes last.",
		"PLACE is an open wasteland. Leave an army to spare within reach of it, and take it with your strategic move."},
	Submarines: {"A submarine reaches only the coasts of its own ocean. Find work for those first.",
		"PLACE lies on SOURCE, and your submarines there must fire at it: your other forces are not enough."},
	CardStrike: {"Look at what your cards show, not at what they are worth.",
		"Your card turns PLACE into a crater. Nothing is left in it, no army can attack into it, and a continent pays without it."},
	CraterContinent: {"A continent pays whoever owns all of it but its craters.",
		"PLACE is all that you lack of its continent. Once your card has made a crater of it, the rest pays in full."},
	Sortie: {"You have armies in a crater. They can attack, and none need stay behind.",
		"The attack on PLACE must come out of the crater."},
	Shelter: {"There is one kind of place where armies cannot be attacked.",
		"End your turn by moving into the crater of PLACE. Nothing can attack there, and enough survive the toll."},
	Spoils: {"Whoever puts a player out takes his cards, and with six he trades at once.",
		"Putting a player out wins you his cards. You trade in the middle of your turn, and the new armies finish the job."},
	Route: {"Your largest army is not the one to reinforce. Trace the whole route before you build.",
		"The builds go to PLACE, although you have a larger army at the front."},
}
