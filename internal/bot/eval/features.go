// Package eval judges a position between two turns. Each player gets about a
// hundred features, one small network turns them into a score, and the softmax of
// the scores is the players' chances of winning. tools/tune makes the weights.
package eval

// The features of one player. A force is counted in means: as a multiple of the average player's potential.
const (
	one       = iota
	potential // log of armies, weapons, income and cards together
	armies    // log
	income    // log
	might     // armies and weapons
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
	late // how long the game has lasted: for the released weights alone
	duel
	threeLeft
	crowd
	fixedCards
	searches // he is the one who searches: likewise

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

	// The released weights know none of the rest. First, the table; see standing.go.
	mapSize    // log
	glut       // log of the turns' income that stands on the board
	topShare   // the strongest player's potential
	tableRisk  // the greatest chance that somebody is put out in the next round
	setsRising // there is more to come of the sets' value
	pathMoves
	lastRounds // B19
	limitLead  // his side's lead in land, times that
	fogged     // the part of the map that the viewer does not see
	guessed    // the part of his land that the viewer does not see
	viewer     // he is the viewer, and there is fog

	// His standing at it.
	incomeShare // in means
	incomeLead  // log, over the richest rival's
	safeShare   // the bonus that he is likely to keep, in means
	fewLands
	thinFront  // the part of his front that one army holds
	cheapCards // weak neighbours of his stacks: a card each, in turns to come
	farIdle    // armies more than a move from the front
	toughness  // log of what he costs to kill, over the most that a rival could bring
	stackLead  // his largest stack, over the largest that it faces
	breakable  // the bonuses of rivals that he could break in his next turn
	brittle    // his own that a rival could
	noCards
	mayHoldSet
	mustTrade
	teamed
	allies    // their potential
	sideLead  // log of his side's potential over the strongest other's
	tollRate  // H2, from its default
	yield     // log
	cost      // log
	shield    // log
	armed     // the game has weapons
	firepower // the armies that he could kill by salvos in his next turn
	bombable  // the part of his largest stack that a rival's next salvos could kill
	wipeable  // log of what it takes to wipe him out by salvos, over what a rival could fire
	covered   // the interceptors of his largest stack, as the armies that they would save
	struck    // the armies that a rival's first strike could cost him
	deterrent // his doomsday, times the risk that he is put out
	atSea

	// Goals; see goals.go.
	shareGoal
	capitalsGoal
	missionsGoal
	goalKnown
	goalDone   // the part of it
	goalReach  // the armies that he would have to spare for the rest, as a part of its price
	goalPrice  // log, in means
	goalFirst  // the chance that he meets it in his next turn, and no rival before
	goalBeaten // the chance that a rival meets his own first
	garrisons  // of his capitals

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
	"map-size", "glut", "top-share", "table-risk", "sets-rising", "path-moves", "last-rounds", "limit-lead", "fogged", "guessed", "viewer",
	"income-share", "income-lead", "safe-share", "few-lands", "thin-front", "cheap-cards", "far-idle", "toughness", "stack-lead",
	"breakable", "brittle", "no-cards", "may-hold-set", "must-trade", "teamed", "allies", "side-lead",
	"toll-rate", "yield", "cost", "shield", "armed", "firepower", "bombable", "wipeable", "covered", "struck", "deterrent", "at-sea",
	"share-goal", "capitals-goal", "missions-goal", "goal-known", "goal-done", "goal-reach", "goal-price", "goal-first", "goal-beaten",
	"garrisons",
}

// Features describes one player.
type Features [Inputs]float32

// bound keeps a freak position near those that the network has seen.
func (x *Features) bound() {
	const most = 5
	for i, value := range x {
		if value > most {
			x[i] = most
		} else if value < -most {
			x[i] = -most
		}
	}
}
