package table

import (
	"slices"
	"time"

	"nukerisk/internal/protocol/api"
)

// A Visit is one device's access to one table. Use it from one goroutine, and End it.
type Visit struct {
	table  *Table
	device Device
	// invited says that it came by the table's own key.
	invited bool
	ended   func()
	// distracted says that its page is hidden, or left alone. It belongs to the table's lock.
	distracted bool
}

// Visit lets in a device that came by either of the table's keys. Unless it
// fails, ended is called when the visit ends.
func (t *Table) Visit(key string, device Device, ended func()) (*Visit, error) {
	if err := t.read(func() error { return nil }); err != nil {
		return nil, err
	}
	return &Visit{table: t, device: device, invited: key == t.keys.Key, ended: ended}, nil
}

// person needs the table's lock. The watch key makes anyone a stranger, so that
// a player can show the game on a shared screen.
func (v *Visit) person() int {
	if !v.invited {
		return stranger
	}
	return v.table.members[string(v.device)]
}

// Watch sends sink the table as it is, and then every change, until End.
func (v *Visit) Watch(sink Sink, since int) error {
	t, newcomer := v.table, &viewer{Visit: v, sink: sink, eyes: unset}
	var finish func() *api.Update
	err := t.read(func() error {
		arrived := v.person() != stranger && !t.online(v.person())
		t.viewers = append(t.viewers, newcomer)
		if finish = t.greeting(newcomer, since); arrived {
			t.tell(news{roster: true})
		}
		return nil
	})
	if err != nil {
		return err
	}
	sink.Send(api.Message{Update: finish()})
	t.mu.Lock()
	defer t.mu.Unlock()
	newcomer.greeted = true
	for _, update := range newcomer.held {
		newcomer.send(update)
	}
	newcomer.held = nil
	return nil
}

// End ends the visit.
func (v *Visit) End() {
	t := v.table
	defer v.ended()
	t.mu.Lock()
	defer t.mu.Unlock()
	before := len(t.viewers)
	t.viewers = slices.DeleteFunc(t.viewers, func(w *viewer) bool { return w.Visit == v })
	if len(t.viewers) < before && t.ledger != nil && v.person() != stranger && !t.online(v.person()) {
		t.left[v.person()] = time.Now()
		t.tell(news{roster: true})
	}
}

// Table describes the table.
func (v *Visit) Table() (table api.Table, err error) {
	err = v.table.read(func() error {
		table = v.table.describe()
		return nil
	})
	return table, err
}

// look notes whether anybody is looking at the visit's page.
func (v *Visit) look(looking bool) {
	v.table.mu.Lock()
	defer v.table.mu.Unlock()
	v.distracted = !looking
}
