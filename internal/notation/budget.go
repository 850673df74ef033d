package notation

import (
	"errors"

	"nukerisk/internal/game"
)

// ErrTooLong is why WalkWithin gives up.
var ErrTooLong = errors.New("the game has too many moves and rolls")

func (r *reader) pastBudget(more int) bool { return r.mostSteps > 0 && r.steps+more > r.mostSteps }

// fewestRolls is how long a blitz must go on, so that a huge one is refused unplayed. A triple may end any (F1).
func fewestRolls(s *game.State, m game.Move) int {
	if m.Kind != game.MoveBlitz || s.Rules().Fallout || s.Check(m) != nil {
		return 0
	}
	return min(s.ArmiesOf(m.Seat, m.From)-max(1, m.N), s.Armies(m.To)) / game.MaxDefendDice
}

func rolls(events []game.Event) (n int) {
	for i := range events {
		if events[i].Kind == game.Rolled {
			n++
		}
	}
	return n
}
