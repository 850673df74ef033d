package app

import (
	"time"

	"nukerisk/internal/app/players"
	"nukerisk/internal/app/progress"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/setup"
)

func listPuzzles(c *call) error {
	results, err := c.app.progress.Results(c.player())
	if err != nil {
		return players.Refusal(err)
	}
	return c.answer(progress.List(results, c.request.ID, time.Now()))
}

func openPuzzle(c *call) error {
	key, err := c.app.attempts.Open(c.app.creator(c.request.Caller), c.request.ID, func() (*setup.Plan, error) {
		file, err := progress.File(c.request.ID, time.Now())
		if err != nil {
			return nil, err
		}
		return setup.NewPlan(c.ctx, c.player(), api.NewTable{Scenario: file}, callersMaps{app: c.app, caller: c.request.Caller})
	})
	return c.answer(api.Created{Key: key}, err)
}
