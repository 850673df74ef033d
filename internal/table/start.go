package table

import (
	"reflect"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/fair"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/match"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/setup"
	"nukerisk/internal/table/state"
)

// Open stores a new table, and starts it unless a seat is open.
func (t *Table) Open(plan *setup.Plan, creator journal.Creator) (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.recoverInto(&err, func() { t.state = nil })
	t.presence = seating.NewPresence(time.Now())
	t.state = state.New(t.surroundings(), plan.Members)
	open := func(tx *transaction) error {
		if plan.Write(tx.draft); plan.Seats.FirstOpen() != nil {
			return nil
		}
		// Nobody knows of the table yet, so its bots may think under its lock.
		start, err := t.prepareStart(*tx.state.Setup, tx.state.Seats())
		if err != nil {
			return err
		}
		return tx.begin(start)
	}
	err = t.transact(t.state, open, func(batch journal.Batch) (err error) {
		t.keys.ID, err = t.config.Store.Create(t.keys, creator, batch)
		return err
	})
	if err == nil {
		t.config.Log.Info("table opened", "table", t.keys.ID, "rules", plan.Opening.Rules)
	}
	return err
}

// A start is the beginning of a game, worked out before it is written.
type start struct {
	seats  journal.Seats
	record string
	// moves are as much of the set-up as nobody wants a say in.
	moves []game.Move
}

// prepareStart deals, and has bots place the armies. It works on copies, and changes nothing.
func (t *Table) prepareStart(game setup.Setup, lobby journal.Seats) (s start, err error) {
	s.seats = game.SeatsAtStart(lobby)
	if s.record, err = game.FirstRecord(s.seats, fair.NewSeed()); err != nil {
		return s, err
	}
	dealt, err := match.Read([]journal.Entry{{Started: &journal.Start{Record: s.record}}})
	if err != nil {
		return s, err
	}
	situation := autoplay.Situation{Match: dealt, Seats: s.seats, Limits: game.Opening().Clock, Lesson: game.Lesson()}
	ahead := autoplay.NewBots(t.config.NewBot).LookAhead(situation)
	err = t.think(t.config.Queues.Bots, func() (err error) {
		s.moves, err = ahead.PlaySetUp()
		return err
	})
	t.logFaults(ahead)
	return s, err
}

func (tx *transaction) begin(s start) error {
	for _, seat := range s.seats {
		tx.draft.WriteSeat(seat)
	}
	if err := tx.state.Match.Begin(tx.draft, s.record); err != nil {
		return err
	}
	tx.setClocks()
	for _, move := range s.moves {
		if err := tx.move(move, journal.Nobody); err != nil {
			return err
		}
	}
	return nil
}

// lobby returns a copy of the game that a lobby is for, and its seats.
func (c *call) lobby() (game setup.Setup, seats journal.Seats, err error) {
	err = c.read(func(s *state.State) error {
		game, seats = *s.Setup, s.Seats()
		return nil
	})
	return game, seats, err
}

func startGame(c *call) error {
	game, seats, err := c.lobby()
	if err != nil {
		return err
	}
	start, err := c.visit.table.prepareStart(game, seats)
	if err != nil {
		return err
	}
	return c.change(func(tx *transaction) error {
		if !slices.Equal(tx.state.Seats(), seats) || !reflect.DeepEqual(tx.state.Setup.Opening(), game.Opening()) {
			return api.Errorf(api.CodeConflict, "The lobby changed just as you started. Look at it, and start again.")
		}
		return tx.begin(start)
	})
}

func changeSetUp(c *call) error {
	game, _, err := c.lobby()
	if err != nil {
		return err
	}
	settings, err := game.SettingsFor(*c.request.SetUp, c.visit.visitor.Maps)
	if err != nil {
		return err
	}
	return c.change(func(tx *transaction) error {
		err := tx.state.Setup.Change(tx.draft, settings, tx.state.Seats())
		if err == nil {
			tx.state.Chat.AnnounceOnce(tx.draft, "The host has changed the terms of the game.")
		}
		return err
	})
}

// rematch opens the same table anew, once.
func rematch(c *call) error {
	t, visitor := c.visit.table, c.visit.visitor
	t.rematching.Lock()
	defer t.rematching.Unlock()
	var plan *setup.Plan
	err := c.read(func(s *state.State) error {
		members, seats := s.Seating.Rematch(s.PersonOf(c.visit.access))
		c.reply.Key, plan = s.Setup.Rematch(), s.Setup.PlanRematch(members, seats, s.Standings(t.keys))
		return nil
	})
	if err != nil || c.reply.Key != "" && visitor.Exists(c.reply.Key) {
		return err
	}
	if c.reply.Key, err = visitor.Open(plan); err != nil {
		return err
	}
	return c.change(func(tx *transaction) error {
		if tx.draft.Write(journal.Entry{Rematch: c.reply.Key}); plan.Seats.FirstOpen() != nil {
			tx.draft.Announce("", "A lobby is open for a rematch.")
		} else {
			tx.draft.Announce("", "A rematch has begun.")
		}
		return nil
	})
}
