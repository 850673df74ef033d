package sim

import (
	"errors"
	"fmt"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// LastTurn returns the position of a file, or how its game stood as its last turn began.
func LastTurn(src []byte) (*game.State, error) {
	var last *game.State
	_, err := notation.Walk(src, func(m notation.Moment) {
		if m.State.AtTurnStart() {
			last = new(*m.State)
		}
	})
	if err == nil && last == nil {
		err = errors.New("the file's game has no turn to start from: it is still being set up, or is over at once")
	}
	return last, err
}

// checkFrom says why a variant's games cannot start from cfg.From, if they cannot.
func (cfg *Config) checkFrom(rules *game.Rules) error {
	if cfg.From == nil {
		return nil
	}
	_, err := notation.ForkUnder(rules, cfg.From, "check")
	if at, ok := errors.AsType[*notation.Error](err); ok {
		return fmt.Errorf("the position cannot be played under %s: %w", notation.FormatOptions(rules.Options), at.Err)
	}
	return err
}
