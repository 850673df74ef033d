package app

import (
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table"
	"nukerisk/internal/table/setup"
	"nukerisk/internal/table/summary"
)

func (a *App) visit(caller Caller, key string) (*table.Visit, error) {
	if attempt := a.attempts.Find(key); attempt != nil {
		return attempt.Visit(key, table.Visitor{Player: caller.player(), Left: func() {}})
	}
	return a.tables.Visit(key, a.creator(caller), callersMaps{app: a, caller: caller})
}

// visiting makes an operation of one at the table that a request names.
func visiting(run func(*call, *table.Visit) error) func(*call) error {
	return func(c *call) error {
		visit, err := c.app.visit(c.request.Caller, c.request.ID)
		if err != nil {
			return err
		}
		defer visit.End()
		return run(c, visit)
	}
}

// createTable opens a table at once, unless it is to go on from a file or to follow one.
func createTable(c *call) error {
	var request api.NewTable
	create := func() error {
		plan, err := setup.NewPlan(c.ctx, c.player(), request, callersMaps{c.app, c.request.Caller, request.From})
		if err != nil {
			return err
		}
		key, err := c.app.tables.Open(plan, c.app.creator(c.request.Caller))
		return c.answer(api.Created{Key: key}, err)
	}
	if c.request.Body.Size() > MaxMessageBytes {
		return c.upload(func() error {
			if err := c.decode(&request); err != nil {
				return err
			}
			return create()
		})
	}
	if err := c.decode(&request); err != nil {
		return err
	} else if request.From != nil || request.Scenario != "" {
		return c.upload(create)
	}
	return create()
}

func listTables(c *call) error {
	memberships, err := c.app.history.Memberships(c.player())
	if err != nil {
		return c.app.tables.Unreadable(err)
	}
	list := api.TableList{Tables: []api.Summary{}}
	for _, m := range memberships {
		if listing, listed := summary.Listing(m, c.app.tables.IsDamaged(m.Key), time.Now()); listed {
			list.Tables = append(list.Tables, listing)
		}
	}
	return c.answer(list, nil)
}

func showTable(c *call, visit *table.Visit) error { return c.answer(visit.Table()) }

func deleteTable(c *call) error {
	return c.app.tables.Use(c.request.ID, func(t *table.Table) error { return t.Delete(c.player()) })
}

func unlistTable(c *call) error {
	return c.app.tables.Use(c.request.ID, func(t *table.Table) error { return t.Unlist(c.player()) })
}

func redeemPass(c *call, visit *table.Visit) error {
	var carried api.Carried
	if err := c.decode(&carried); err != nil {
		return err
	}
	return visit.RedeemPass(carried.Token)
}

func claimSeat(c *call, visit *table.Visit) error {
	var claim api.SeatClaim
	if err := c.decode(&claim); err != nil {
		return err
	}
	return visit.ClaimSeat(claim)
}
