package proof

import (
	"context"
	"fmt"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/study/scenario/search"
)

// A trial is a scenario being played as a table would play it.
type trial struct {
	*scenario.Scenario
	attempt scenario.Attempt
	record  *notation.Record
}

func begin(s *scenario.Scenario) *trial {
	t := &trial{Scenario: s, attempt: s.Begin()}
	var err error
	if t.record, err = notation.Walk([]byte(s.Opening("proof")), t.attempt.Follow); err != nil {
		panic(err) // a record can always be read back
	}
	return t
}

func (t *trial) status() judge.Status { return t.attempt.Verdict().Status }

// play lets the defence and a player move, until the attempt ends or the player has no more moves.
func (t *trial) play(player func(*game.State) (game.Move, bool)) error {
	for t.status() == judge.UnderWay {
		state, m, more := t.record.State(), game.Move{}, true
		if state.Awaited() == t.Seat {
			m, more = player(state)
		} else {
			m, _ = t.attempt.RivalMove(context.Background(), state)
		}
		if !more {
			break
		}
		if _, err := t.attempt.Play(t.record, m); err != nil {
			return fmt.Errorf("%q is refused: %w", notation.FormatMove(state.Rules().Board, m), err)
		}
	}
	return nil
}

// follow plays a line, all of which must be needed.
func (t *trial) follow(line []game.Move) error {
	err := t.play(func(*game.State) (m game.Move, more bool) {
		if more = len(line) > 0; more {
			m, line = line[0], line[1:]
		}
		return m, more
	})
	if err == nil && len(line) > 0 {
		return fmt.Errorf("it has %s with moves to spare: %s", t.status(), t.attempt.Verdict().Why)
	}
	return err
}

// solve searches on from where the trial stands.
func (t *trial) solve(budget int, ban Key) search.Result {
	s := search.Search{Budget: budget, Ban: ban}
	return s.Solve(t.record.State(), t.attempt.Judge())
}
