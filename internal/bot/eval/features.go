// Package eval estimates who will win from a position between two turns. An [Extractor] computes
// features for each territory and each player. A small neural network, [Net], turns them into a
// score for each player, and the softmax of the scores gives their chances of winning. tools/tune
// trains the weights.
package eval

import "nukerisk/internal/bot/matrix"

// The features of one player. So that they mean the same early and late in a game, most forces are
// given "in means": as a multiple of the average player's potential, which is his armies, weapons,
// income and cards together. "log" marks a feature that is a logarithm. A player's "reach" over
// another is the margin by which he could eliminate him in his next turn, from -1 to 1.
const (
	one      = iota
	viewer   // the position is seen from his seat, so his hand is known
	searcher // 1 if he is taken to search as a general does, -1 if not, and 0 if that is unknown
	wait     // the part of the table that moves before him
	movesNext

	// His forces; see forces.go.
	potential   // log of armies, weapons, income and cards together
	armies      // log
	might       // armies and weapons
	lead        // log of his potential over the strongest rival's
	income      // log
	incomeShare // in means
	incomeLead  // log, over the richest rival's
	lands
	fewLands
	cards
	cardsWorth
	setWorth // a set's value, times the chance that he holds one
	noCards
	mayHoldSet
	mustTrade
	allies    // their potential
	sideLead  // log of his side's potential over the strongest other's
	limitLead // his side's lead in land, as far as the last round is near (B19)
	guessed   // his armies that the viewer does not see
	blind     // his territories beside land that he has yet to see

	// His front; see front.go.
	stack     // his largest on the front
	freeStack // the same, as far as weak neighbours let it out
	secondStack
	stackLead  // his largest stack, over the largest that it faces
	stackRange // the part of the map that it could reach
	idle       // armies behind the front
	front      // how many territories it has
	walled     // he has no front at all
	contacts   // rivals that his largest stack touches
	easyCard   // how cheaply he can make a conquest
	cheapCards // weak neighbours of his largest stack: a card each, in turns to come

	// Continents; see continents.go.
	bonus
	safeBonus    // each continent's, times the chance that it lasts until his turn
	safeShare    // the same, in means
	compactBonus // each continent's, over the borders that it has to guard
	prospect     // the best continent that he could take next
	prospects    // all of them
	breakable    // the bonuses of rivals that he could break in his next turn
	brittle      // his own bonuses that a rival could break

	// Eliminations; see eliminations.go.
	pieces    // how many connected pieces his land has
	risk      // the chance that he can be eliminated before his turn
	lateRisk  // the same, for the round after his turn
	survival  // log, if only those who would gain by it try
	frailty   // the greatest reach that a rival has over him
	toughness // log of what he costs to kill, over the most that a rival could bring
	bounty    // log of what his cards are worth over what he costs to kill
	reach     // his greatest reach over a rival
	overNext  // his reach over the player after him
	overLast  // and over the one before
	underNext // their reach over him
	underLast
	kills
	loot
	lootInSight
	profit // the most that he stands to gain by a kill
	cash   // the sets that a kill would have him trade at once (B17)
	sweep  // the chance that one kill pays for a second
	swept  // the chance that he is that second

	// The game as a whole; see table.go.
	setValue   // log
	setWeight  // in means
	setsRising // there is more to come of the sets' value
	fixedCards
	duel
	threeLeft
	crowd
	teamed
	mapSize   // log
	glut      // log of the turns' income that stands on the board
	topShare  // the strongest player's potential
	tableRisk // the greatest chance that somebody is put out in the next round
	pathMoves
	lastRounds // B19
	fogged     // the part of the map that the viewer does not see

	// Craters and weapons; see nuclear.go.
	withFallout
	tollRate   // H2, from its default
	cratered   // the part of the map that is craters
	piled      // how much of his force one nuke could take
	marked     // the part of his force whose card the viewer holds
	marooned   // armies in craters
	armed      // the game has weapons
	yield      // log
	cost       // log
	shield     // log
	moratorium // rounds left
	stock
	atSea
	firstStrike
	strikeForce // the weapons that he will have for it
	struck      // the armies that a rival's first strike could cost him
	firepower   // the armies that he could kill by salvos in his next turn
	bombable    // the part of his largest stack that a rival's next salvos could kill
	wipeable    // log of what it takes to wipe him out by salvos, over what a rival could fire
	covered     // the interceptors of his largest stack, as the armies that they would save
	deterrent   // his doomsday, times the risk that he is put out
	wasteland   // there is a wasteland that he can enter

	// Goals; see goals.go.
	shareGoal
	capitalsGoal
	missionsGoal
	goalKnown
	goalDone   // the part of his goal that is met
	goalReach  // the armies that he would have to spare for the rest, as a part of its price
	goalPrice  // log, in means
	goalFirst  // the chance that he meets it in his next turn, and no rival before
	goalBeaten // the chance that a rival meets his own first
	garrisons  // of his capitals

	features
)

// The features of one territory; see land.go. The network sums them over a player's land. So forces
// are given in means, and the other features are divided by the size of the map.
const (
	landCount = iota
	landArmies
	landThin     // 1 over its armies
	landWays     // how many borders lead out of it
	landFoes     // neighbours that it could attack
	landRivals   // how many rivals own those neighbours
	landThreat   // the largest rival stack beside it
	landPressure // the most that a rival's largest stack could bring up to it
	landEase     // 1 over the weakest neighbour
	landReserve  // it is a move behind the front
	landHome     // how much of its continent is his, by the bonus
	landGate     // the bonus of his that it guards
	landSpoiler  // how much of its continent is one rival's, by the bonus
	landWeapons
	landCover
	landExposed // its armies, if a triple or a rival's card could nuke it
	landMarked  // its armies, if the viewer's card could
	landWasted
	landCapital
	landHidden // fog hides it or, if it is the viewer's, its neighbours

	// LandInputs counts them.
	LandInputs
)

// Inputs counts a player's features, with those that only fill the last tile.
const Inputs = (features + matrix.TileRows - 1) / matrix.TileRows * matrix.TileRows

var names = [features]string{
	"one", "viewer", "searcher", "wait", "moves-next", "potential", "armies", "might", "lead", "income", "income-share",
	"income-lead", "lands", "few-lands", "cards", "cards-worth", "set-worth", "no-cards", "may-hold-set", "must-trade",
	"allies", "side-lead", "limit-lead", "guessed", "blind", "stack", "free-stack", "second-stack", "stack-lead", "stack-range", "idle",
	"front", "walled", "contacts", "easy-card", "cheap-cards", "bonus", "safe-bonus", "safe-share", "compact-bonus", "prospect",
	"prospects", "breakable", "brittle", "pieces", "risk", "late-risk", "survival", "frailty", "toughness", "bounty", "reach",
	"over-next", "over-last", "under-next", "under-last", "kills", "loot", "loot-in-sight", "profit", "cash", "sweep", "swept",
	"set-value", "set-weight", "sets-rising", "fixed-cards", "duel", "three-left", "crowd", "teamed", "map-size", "glut",
	"top-share", "table-risk", "path-moves", "last-rounds", "fogged", "with-fallout", "toll-rate", "cratered", "piled",
	"marked", "marooned", "armed", "yield", "cost", "shield", "moratorium", "stock", "at-sea", "first-strike", "strike-force",
	"struck", "firepower", "bombable", "wipeable", "covered", "deterrent", "wasteland", "share-goal", "capitals-goal",
	"missions-goal", "goal-known", "goal-done", "goal-reach", "goal-price", "goal-first", "goal-beaten", "garrisons",
}

var landNames = [LandInputs]string{
	"land-count", "land-armies", "land-thin", "land-ways", "land-foes", "land-rivals", "land-threat", "land-pressure",
	"land-ease", "land-reserve", "land-home", "land-gate", "land-spoiler", "land-weapons", "land-cover", "land-exposed",
	"land-marked", "land-wasted", "land-capital", "land-hidden",
}
