package notation

import (
	"errors"

	"nukerisk/internal/rules/game"
)

// ErrTooLong is why WalkWithin gives up.
var ErrTooLong = errors.New("the game has too many moves and rolls")

// playWithin makes a move unless it overruns the reader's budget. The engine
// cannot be asked to stop within a blitz, so the script breaks out of it, and
// leaves a record that is of no more use.
func (r *reader) playWithin(m game.Move) (played Played, err error) {
	if r.mostSteps == 0 {
		return r.record.Play(m)
	}
	defer func() {
		if fault := recover(); fault == ErrTooLong {
			err = ErrTooLong
		} else if fault != nil {
			panic(fault)
		}
	}()
	const dicePerRoll, diceForTheLead = game.MaxAttackDice + game.MaxDefendDice, 1000
	script := &r.record.script
	script.mostDice = script.audit.Dice + dicePerRoll*(r.mostSteps-r.steps) + diceForTheLead
	played, err = r.record.Play(m)
	script.mostDice = 0
	if r.steps += 1 + rolls(played.Events); err == nil && r.steps > r.mostSteps {
		err = ErrTooLong
	}
	return played, err
}

func rolls(events []game.Event) (n int) {
	for i := range events {
		if events[i].Kind == game.Rolled {
			n++
		}
	}
	return n
}
