package table

import (
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/setup"
	"nukerisk/internal/table/state"
)

// rematch opens the same table anew for the first who asks, and seats each of the others as he asks.
func rematch(c *call) error {
	t, visitor := c.visit.table, c.visit.visitor
	t.rematching.Lock()
	defer t.rematching.Unlock()
	var plan *setup.Plan
	var own journal.Seats
	err := c.read(func(s *state.State) error {
		person := s.PersonOf(c.visit.access)
		members, seats := s.Seating.Rematch(person)
		c.reply.Key, plan = s.Setup.Rematch(), s.Setup.PlanRematch(members, seats, s.Standings(t.keys))
		own = s.Seats().Where(func(each journal.Seat) bool { return each.TakenBy(person) })
		return nil
	})
	if err != nil {
		return err
	}
	err = visitor.Use(c.reply.Key, func(next *Table) error { return next.rejoin(visitor.Player, own) })
	if err != ErrGone { // otherwise there is none yet, or it has been deleted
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

// rejoin gives a player his earlier seats in a rematch, and starts it if he is the last to come.
func (t *Table) rejoin(player journal.PlayerID, earlier journal.Seats) error {
	isLast := false
	err := t.change(func(tx *transaction) error {
		err := tx.state.Seating.Rejoin(tx.draft, player, earlier)
		isLast = len(tx.draft.Entries) > 0 && tx.state.Seats().FirstOpen() == nil
		return err
	})
	if err == nil && isLast {
		if err = t.start(t.locked, t.change); err == errLobbyChanged {
			return nil // its host has it in hand
		}
	}
	return err
}
