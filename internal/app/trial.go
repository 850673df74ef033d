package app

import (
	"cmp"

	"nukerisk/internal/app/trial"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/study/review"
)

// A watched game comes back as JSON, where each line break takes two bytes.
const maxTrialBytes = 2 * review.MaxFileBytes

// playTrial does one short piece of a trial. All of them together have one core, and an address has few places in its queue.
func playTrial(c *call) error {
	if err := c.takeTurn(); err != nil {
		return err
	}
	return c.app.queues.Trials.Run(c.ctx, func() error {
		var query api.TrialQuery
		if err := c.decode(&query); err != nil {
			return err
		}
		m, err := c.mapByID(query.Map)
		if err != nil {
			return err
		}
		asked, err := trial.New(query, m.Board)
		if err != nil {
			return err
		} else if query.Watch {
			return c.answer(asked.Watch(c.ctx))
		}
		return c.answer(asked.Test(c.ctx))
	})
}

// mapByID finds a built-in map, or one that the caller has added. With no id it is the world.
func (c *call) mapByID(id string) (*atlas.Map, error) {
	if m, builtIn := atlas.BuiltIn(cmp.Or(id, board.World().MapID)); builtIn {
		return m, nil
	}
	return c.app.addedMap(c.ctx, c.player(), id)
}
