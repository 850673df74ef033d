// Package eval judges a position between two turns. Each player gets a few
// dozen features, one small network turns them into a score, and the softmax of
// the scores is the players' chances of winning. tools/tune makes the weights.
package eval

import "slices"

// The features of one player. A force is counted in means: as a multiple of the average player's potential.
const (
	one       = iota
	potential // log of armies, weapons, income and cards together
	armies    // log
	income    // log
	force     // armies and weapons
	lead      // log of his potential over the strongest other's
	lands
	bonus
	safeBonus    // each continent's, times the chance that it lasts until his turn
	compactBonus // each continent's, over the borders that it has to guard
	prospect     // the best continent that he could take next
	prospects    // all of them
	stack        // his largest on the front
	freeStack    // the same, as far as weak neighbours let it out
	secondStack
	idle      // armies behind the front
	outgunned // armies that face a larger stack
	front     // territories on it
	pieces    // into which his land falls
	contacts  // rivals that his largest stack touches
	cards
	cardsWorth
	setWorth // a set's value, times the chance that he holds one
	easyCard // how cheaply he can make a conquest
	wait     // the part of the table that moves before him
	movesNext

	// Eliminations; see hunt.
	risk
	survival
	lateRisk
	frailty
	kills
	loot
	lootInSight
	bounty // log of what his cards are worth over what he costs to kill
	profit // the most that he stands to gain by a kill
	cash   // the sets that a kill would have him trade at once (B17)
	sweep  // the chance that one kill pays for a second
	swept  // the chance that he is that second

	// The game as a whole.
	setValue // log
	setWeight
	late // how long the game has lasted
	duel
	threeLeft
	crowd
	fixedCards
	searches // he is the one who searches, and so gets more out of a position

	// Fallout.
	withFallout
	piled    // how much of his force one nuke could take
	marked   // the part of his force whose card the viewer holds
	marooned // armies in craters
	walled   // he has no front

	// Thermonuclear.
	stock
	firstStrike
	strikeForce // the weapons that he will have for it
	overrun     // weapons that face a larger stack
	wasted      // wastelands of his own
	wasteland   // there is one that he can enter
	moratorium  // rounds left

	// Inputs counts the features.
	Inputs
)

var names = [Inputs]string{
	"one", "potential", "armies", "income", "force", "lead", "lands", "bonus", "safe-bonus", "compact-bonus",
	"prospect", "prospects",
	"stack", "free-stack", "second-stack", "idle", "outgunned", "front", "pieces", "contacts", "cards", "cards-worth", "set-worth",
	"easy-card", "wait", "moves-next", "risk", "survival", "late-risk", "frailty", "kills", "loot", "loot-in-sight", "bounty", "profit",
	"cash", "sweep", "swept",
	"set-value", "set-weight", "late", "duel", "three-left", "crowd", "fixed-cards", "searches",
	"with-fallout", "piled", "marked", "marooned", "walled",
	"stock", "first-strike", "strike-force", "overrun", "wasted", "wasteland", "moratorium",
}

// Features describes one player.
type Features [Inputs]float32

// Input returns the index of a feature by its name in a file of weights, or -1.
func Input(name string) int { return slices.Index(names[:], name) }
