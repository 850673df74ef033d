package game

import "slices"

// A Step is the kind of decision that a game waits for.
type Step uint8

// The steps, as the notation names them.
const (
	StepClaim Step = iota
	StepOffer
	StepAnswer
	StepDeploy
	StepCapital
	StepBuild
	StepCombat
	StepOccupy
	StepIntercept
	StepDoomsday
	StepOver
)

var steps = [...]struct {
	id    string
	moves []MoveKind
	rule  string
	duty  string // what the awaited seat has to do
}{
	StepClaim:     {"claim", []MoveKind{MoveClaim}, "B2", "claim an empty territory"},
	StepOffer:     {"offer", []MoveKind{MoveOffer, MovePass}, "T23", "offer a swap or pass"},
	StepAnswer:    {"answer", []MoveKind{MoveAccept, MoveDecline}, "T23", "accept or decline the swap"},
	StepDeploy:    {"deploy", []MoveKind{MovePlace}, "B2", "place a starting army"},
	StepCapital:   {"capital", []MoveKind{MoveCapital}, "G3", "name a capital"},
	StepBuild:     {"build", []MoveKind{MovePlace, MoveTrade, MoveArm, MoveNuke}, "B6", "spend all builds"},
	StepCombat:    {"combat", []MoveKind{MoveBlitz, MoveAttack, MoveLaunch, MoveStrategic, MoveEnd, MoveNuke}, "B5", "attack, move or end the turn"},
	StepOccupy:    {"occupy", []MoveKind{MoveOccupy}, "B12", "say how many armies move in"},
	StepIntercept: {"intercept", []MoveKind{MoveIntercept}, "T6", "choose whether to intercept"},
	StepDoomsday:  {"doomsday", []MoveKind{MoveLaunch, MoveEnd}, "T18", "fire the doomsday weapons or stop"},
	StepOver:      {id: "over"},
}

// ParseStep finds a step by its id.
func ParseStep(id string) (Step, bool) {
	for step := range steps {
		if steps[step].id == id {
			return Step(step), true
		}
	}
	return StepOver, false
}

func (s Step) String() string { return steps[s].id }

// checkTurn refuses a move by the wrong seat or at the wrong step.
func (p *Position) checkTurn(m *Move) error {
	step := &steps[p.step]
	switch {
	case p.step == StepOver:
		return refuse(p.ending.Rule(), "The game is over")
	case m.Seat != p.awaited:
		return refuse(step.rule, "It is %s's move: %[1]s must %s", p.awaited, step.duty)
	case slices.Contains(step.moves, m.Kind):
		return nil
	case p.step == StepBuild && p.turn.tradingDown:
		return refuse("B17", "%s must first trade down to four cards and place the armies", m.Seat)
	case p.step == StepCombat && slices.Contains(steps[StepBuild].moves, m.Kind):
		if p.Occupied(m.Seat).Empty() {
			return refuse("F10", "%s occupies nothing, and so cannot build or trade", m.Seat)
		}
		return refuse("B6", "Building and trading are over: combat began with the last build")
	}
	return refuse(step.rule, "%s must now %s", m.Seat, step.duty)
}
