package table

import (
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/state"
	"nukerisk/internal/table/summary"
)

// What is done to a table from outside, with no visit. Most of it works on a damaged table too.

// Delete removes the table for its host, unless another person is still playing at it. A damaged one is its first host's to delete.
func (t *Table) Delete(player journal.PlayerID) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	var own journal.Membership
	if err := t.ready(); err == nil {
		own.Summary = t.state.Summarise(t.keys, time.Now()).JSON
	} else if err != errDamaged {
		return err
	}
	members, err := t.config.Store.Members(t.keys.ID)
	if err != nil {
		return err
	}
	own.Person = members[player]
	if listing, _ := summary.Listing(own, false, time.Now()); !listing.Host {
		return api.Errorf(api.CodeForbidden, "Only the host can delete a game.")
	} else if !listing.MayDelete {
		return api.Errorf(api.CodeConflict, "Others are still playing this game. End it first, or take it off your own list.")
	} else if err := t.config.Store.Delete(t.keys.ID); err != nil {
		return t.unsaved(err)
	}
	t.shut(ErrGone)
	t.config.Log.Info("table deleted", "table", t.keys.ID)
	return nil
}

// Unlist takes the table off a player's list, until he takes part again.
func (t *Table) Unlist(player journal.PlayerID) error {
	err := t.change(func(tx *transaction) error {
		return tx.state.Seating.Unlist(tx.draft, tx.state.Seating.PersonOf(player))
	})
	if err != errDamaged {
		return err
	}
	// Nothing can be added to a damaged log, so he stops being a member.
	members, err := t.config.Store.Members(t.keys.ID)
	if err != nil || members[player] == journal.Nobody {
		return err
	} else if err := t.appendBatch(journal.Batch{Members: journal.Members{player: journal.Nobody}}); err != nil {
		return t.unsaved(err)
	}
	return nil
}

// ShutOutOthers leaves a player the only one who speaks for his person.
func (t *Table) ShutOutOthers(player journal.PlayerID) error {
	err := t.change(func(tx *transaction) error {
		tx.news.Reset = true
		tx.state.Seating.ShutOutOthers(tx.draft, player)
		return nil
	})
	if err == errDamaged {
		return nil
	}
	return err
}

// Reload has the table read its log and its members again, since the store has changed those.
func (t *Table) Reload() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.state != nil {
		t.state = nil
		t.ready() // if it fails, the next use tries again
	}
}

// DropWebhook removes a webhook that its service has disowned.
func (t *Table) DropWebhook(address string) error {
	return t.change(func(tx *transaction) error {
		tx.state.Setup.DropWebhook(tx.draft, address)
		return nil
	})
}

// ReportWebhook tells the table why a post to its channel did not arrive.
func (t *Table) ReportWebhook(address, trouble string) error {
	return t.change(func(tx *transaction) error {
		tx.state.Setup.ReportWebhook(tx.draft, address, trouble)
		return nil
	})
}

// Webhook returns the address of the table's channel, with the table's keys, for its host to test it.
func (t *Table) Webhook(player journal.PlayerID) (keys journal.Keys, address string, err error) {
	err = t.locked(func(s *state.State) error {
		if person := s.Seating.PersonOf(player); person == journal.Nobody || person != s.Seating.Host() {
			return api.Errorf(api.CodeForbidden, "Only the host can test the group's channel.")
		} else if keys, address = t.keys, s.Setup.Webhook(); address == "" {
			return api.Errorf(api.CodeConflict, "This game has no channel.")
		}
		return nil
	})
	return keys, address, err
}

// IsLooking reports whether a person has the game in front of him.
func (t *Table) IsLooking(person journal.Person) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.state != nil && t.state.Seating.IsPresent(person)
}
