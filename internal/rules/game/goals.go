package game

import "nukerisk/internal/rules/board"

// A Goal is one more way to win, beside B18 and B19 (G1).
//
// Goals meet the base game at afterDeploying and winByGoal, and add the move capital.
type Goal uint8

// The goals.
const (
	GoalConquest Goal = iota // no other way
	GoalShare                // G2
	GoalCapitals             // G3
	GoalMissions             // G4
)

var goalIDs = []string{"conquest", "share", "capitals", "missions"}

func (g Goal) String() string { return goalIDs[g] }

// Ground returns the territories that are no craters.
func (p *Position) Ground() board.Set { return p.rules.Board.All.Minus(p.fallout.craters) }

// partOfGround returns the fewest territories, and at least one, that are so large a part of the ground.
func (p *Position) partOfGround(parts, of int) int {
	return max(1, divideUp(p.Ground().Len()*parts, of))
}

// SharePercent is the part of the ground that wins under goal=share (G2).
const SharePercent = 70

// ShareNeeded returns how many territories a side must own under goal=share (G2).
func (p *Position) ShareNeeded() int { return p.partOfGround(SharePercent, 100) }

// ShareAtStart returns ShareNeeded for a board that has no craters yet.
func ShareAtStart(b *board.Board) int { return (&Position{rules: &Rules{Board: b}}).ShareNeeded() }

// Capitals returns the capitals named so far (G3).
func (p *Position) Capitals() board.Set { return p.capitals }

// afterDeploying follows the last starting army: capitals are named, or missions dealt.
func (g *play) afterDeploying() {
	switch g.rules.Goal {
	case GoalCapitals:
		g.await(g.rules.Players[0], StepCapital)
		return
	case GoalMissions:
		g.dealMissions()
	}
	g.beginPlay()
}

func (p *Position) checkCapital(m *Move) error {
	if p.owner[m.To] != m.Seat {
		return refuse("G3", "%s is not %s's: a capital is one of one's own territories", p.name(m.To), m.Seat)
	}
	return nil
}

func (g *play) nameCapital(seat Seat, t board.Territory) {
	g.capitals = g.capitals.With(t)
	g.pile.stack(nil, g.cardsInGame())
	g.emit(Event{Kind: CapitalNamed, Seat: seat, To: t})
	if next := g.rules.After(seat); next != g.rules.Players[0] {
		g.await(next, StepCapital)
		return
	}
	g.beginPlay()
}

// winByGoal ends the game if the mover is in and has met his goal, and reports whether it did (G1).
func (g *play) winByGoal() bool {
	if g.rules.Goal == GoalConquest {
		return false
	}
	ending := g.goalMet(g.turn.mover)
	if ending != NotEnded {
		g.endGame(g.rules.Side(g.turn.mover), ending)
	}
	return ending != NotEnded
}

func (s *State) goalMet(mover Seat) Ending {
	switch goal := s.rules.Goal; {
	case !s.In(mover):
	case goal == GoalShare && s.SideOwned(mover).Len() >= s.ShareNeeded():
		return ByShare
	case goal == GoalCapitals && s.capitals.Within(s.SideOwned(mover)):
		return ByCapitals
	case goal == GoalMissions && s.Progress(mover, s.missions[mover]).Met():
		return ByMission
	}
	return NotEnded
}
