package table

import (
	"crypto/rand"
	"reflect"
	"slices"

	"golang.org/x/time/rate"

	"nukerisk/internal/api"
)

// Requests other than moves, previews and pings have a tighter limit, since
// each is written to disk or sets a bot thinking.
const asideRate, asideBurst = 2, 30

// A Visit is one device's access to one table. Use it from one goroutine, and End it.
type Visit struct {
	table  *Table
	device Device
	// invited says that it came by the table's own key.
	invited bool
	ended   func()
	asides  *rate.Limiter
}

// Visit lets in a device that came by either of the table's keys. Unless it
// fails, ended is called when the visit ends.
func (t *Table) Visit(key string, device Device, ended func()) (*Visit, error) {
	if err := t.read(func() error { return nil }); err != nil {
		return nil, err
	}
	return &Visit{table: t, device: device, invited: key == t.keys.Key, ended: ended, asides: rate.NewLimiter(asideRate, asideBurst)}, nil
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
	t := v.table
	return t.read(func() error {
		arrived := v.person() != stranger && !t.online(v.person())
		newcomer := &viewer{Visit: v, sink: sink}
		t.viewers = append(t.viewers, newcomer)
		t.greet(newcomer, since)
		if arrived {
			t.tell(news{roster: true})
		}
		return nil
	})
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

// Do carries out a request.
func (v *Visit) Do(r api.Request) (reply api.Reply, err error) {
	switch asked := fieldsSet(r); {
	case asked == 0:
		return reply, nil
	case asked > 1:
		return reply, api.Errorf(api.CodeInvalid, "A request asks for one thing at a time.")
	case r.Play == nil && r.Preview == nil && !v.asides.Allow():
		return reply, api.Errorf(api.CodeLimit, "Not so fast: the limit is %d of these a second.", asideRate)
	case r.Preview != nil:
		reply.Preview, err = v.preview(*r.Preview)
	case r.Hint:
		reply.Hint, err = v.hint()
	default:
		err = v.table.change(func() error { return v.dispatch(r, &reply) })
	}
	return reply, err
}

func fieldsSet(r api.Request) (n int) {
	r.ID = 0
	for _, field := range reflect.ValueOf(r).Fields() {
		if !field.IsZero() {
			n++
		}
	}
	return n
}

func (v *Visit) dispatch(r api.Request, reply *api.Reply) (err error) {
	t, person := v.table, v.person()
	switch {
	case r.Sit != nil:
		return v.sit(*r.Sit)
	case person == stranger:
		return api.Errorf(api.CodeForbidden, "You are only watching this game.")
	case r.Play != nil:
		return t.play(person, *r.Play)
	case r.PlaceRest != "":
		return t.placeRest(person, r.PlaceRest)
	case r.Order != nil:
		return t.order(person, *r.Order)
	case r.Leave != "":
		return t.leave(person, r.Leave)
	case r.Chat != nil:
		return t.chat(person, *r.Chat)
	case r.Propose != nil:
		return t.proposeAs(person, *r.Propose)
	case r.Answer != nil:
		return t.answerAs(person, *r.Answer)
	case r.Resign != "":
		return t.resign(person, r.Resign)
	case r.Back:
		return t.comeBack(person)
	case r.Stop != nil:
		return t.vote(person, *r.Stop)
	case r.Rematch:
		reply.Key, err = t.playAgain()
	case r.Carry:
		reply.Token = rand.Text()
		t.record(entry{Pass: &pass{Person: person, Hash: hash(reply.Token)}})
	case person != host:
		return api.Errorf(api.CodeForbidden, "Only the host can do that.")
	case r.SetSeat != nil:
		return t.setSeat(*r.SetSeat)
	case r.Start:
		return t.start()
	case r.AllowHints != nil:
		t.allowHints(*r.AllowHints)
	case r.StandIn != "":
		return t.standIn(r.StandIn)
	}
	return err
}

// Redeem makes the device speak for the person who asked for a token.
func (v *Visit) Redeem(token string) error {
	t := v.table
	return t.change(func() error {
		for person, hashed := range t.passes {
			if hashed != hash(token) {
				continue
			}
			if was := t.members[string(v.device)]; was != person && (was == host || t.isSeated(was)) {
				return api.Errorf(api.CodeConflict, "This device already has its own place in this game. Open the link on another.")
			}
			t.admit(string(v.device), person)
			t.record(entry{Pass: &pass{Person: person}})
			t.draft.resetDevice = v.device
			return nil
		}
		return api.Errorf(api.CodeForbidden, "That link has been used or replaced. Make a new one on the device that has the seat.")
	})
}

func (l *ledger) isSeated(person int) bool {
	return slices.ContainsFunc(l.seats, func(s seat) bool { return s.playedBy(person) })
}
