package table

import "nukerisk/internal/protocol/api"

// Redeem makes the device speak for the person who asked for a token.
func (v *Visit) Redeem(token string) error {
	t := v.table
	return t.change(func() error {
		for person, hashed := range t.passes {
			if hashed != hash(token) {
				continue
			}
			if was := t.members[string(v.device)]; was != person && (was == t.founder() || t.isSeated(was)) {
				return api.Errorf(api.CodeConflict, "This device already has its own place in this game. Open the link on another.")
			}
			t.admit(v.device, person)
			t.record(entry{Pass: &pass{Person: person}})
			t.draft.news.resetDevice = v.device
			return nil
		}
		return api.Errorf(api.CodeForbidden, "That link has been used or replaced. Make a new one on the device that has the seat.")
	})
}

// ShutOutOthers leaves a device the only one that speaks for its person: it undoes his tokens, used or not.
func (t *Table) ShutOutOthers(device Device) error {
	err := t.change(func() error {
		person := t.members[string(device)]
		if person == stranger {
			return nil
		}
		for other, speaksFor := range t.members {
			if speaksFor == person && other != string(device) {
				t.admit(Device(other), stranger)
			}
		}
		t.record(entry{Pass: &pass{Person: person}})
		t.draft.news.reset = true
		return nil
	})
	if err == errDamaged {
		return nil
	}
	return err
}

// ForgetMembers has the table read its members again, since the store has changed them.
func (t *Table) ForgetMembers() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ledger == nil {
		return
	}
	if members, err := t.store.Members(t.keys.ID); err == nil {
		t.members = members
	} else {
		t.ledger = nil
	}
}
