package table

import (
	"reflect"
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/luck"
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
	err = t.openAs(plan, func(batch journal.Batch) (err error) {
		t.keys.ID, err = t.config.Store.Create(t.keys, creator, batch)
		return err
	})
	if err == nil {
		t.config.Log.Info("table opened", "table", t.keys.ID, "rules", plan.Opening.Rules)
	}
	return err
}

// restart has a scenario begin again at the same table, with a log that replaces the old one.
func restart(c *call) error {
	t := c.visit.table
	return c.read(func(s *state.State) error {
		if s.Setup.IsLongToRead() {
			if err := t.pace.Take(journal.FirstHost, time.Now()); err != nil {
				return err
			}
		}
		return t.openAs(s.Setup.PlanRestart(c.visit.access.Player, s.Seats(), s.Match.Attempt().Progress().Help), func(batch journal.Batch) error {
			batch.Anew = true
			return t.appendBatch(batch)
		})
	})
}

// openAs writes a table's log from its first entry. It needs the lock.
func (t *Table) openAs(plan *setup.Plan, save func(journal.Batch) error) error {
	t.state, t.saved = state.New(t.surroundings(), plan.Members), 0
	return t.transact(t.state, func(tx *transaction) error {
		if plan.Write(tx.draft); plan.Seats.FirstOpen() != nil {
			return nil
		}
		// Nobody knows of a new table yet, so its bots may think under its lock. One that restarts has no set-up.
		start, err := t.prepareStart(*tx.state.Setup, tx.state.Seats())
		if err != nil {
			return err
		}
		return tx.begin(start)
	}, save)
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
	if s.record, err = game.FirstRecord(s.seats, luck.Seed()); err != nil {
		return s, err
	}
	dealt, err := match.Read([]journal.Entry{{Opened: new(game.Opening())}, {Started: &journal.Start{Record: s.record}}})
	if err != nil {
		return s, err
	}
	situation := autoplay.Situation{Match: dealt, Seats: s.seats, Limits: game.Opening().Clock}
	ahead := autoplay.NewBots(t.config.NewBot).LookAhead(situation)
	if dealt.Round() > 0 {
		return s, nil
	}
	err = t.think(t.config.Queues.Bots, func() (err error) {
		s.moves, err = ahead.PlaySetUp(t.life)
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

// lobbyOf returns a copy of the game that a lobby is for, and its seats.
func lobbyOf(read func(func(*state.State) error) error) (game setup.Setup, seats journal.Seats, err error) {
	err = read(func(s *state.State) error {
		game, seats = *s.Setup, s.Seats()
		return nil
	})
	return game, seats, err
}

func startGame(c *call) error { return c.visit.table.start(c.read, c.change, c.request.StartWith...) }

var errLobbyChanged = api.Errorf(api.CodeConflict, "The lobby changed just as you started. Look at it, and start again.")

// start begins the game, with some bots for seats that are still open. It deals between a read and a change, outside the lock.
func (t *Table) start(read func(func(*state.State) error) error, change func(func(*transaction) error) error, bots ...api.SeatSpec) error {
	game, seats, err := lobbyOf(read)
	if err != nil {
		return err
	}
	filled, err := seating.WithBots(seats, bots)
	if err != nil {
		return err
	}
	start, err := t.prepareStart(game, filled)
	if err != nil {
		return err
	}
	return change(func(tx *transaction) error {
		if s := tx.state; s.Match.Phase() != lobby || !slices.Equal(s.Seats(), seats) || !reflect.DeepEqual(s.Setup.Opening(), game.Opening()) {
			return errLobbyChanged
		}
		return tx.begin(start)
	})
}

func changeSetUp(c *call) error {
	game, _, err := lobbyOf(c.read)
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
