package table

import (
	"crypto/rand"
	"reflect"

	"nukerisk/internal/protocol/api"
)

// Do carries out a request.
func (v *Visit) Do(r api.Request) (reply api.Reply, err error) {
	t := v.table
	if asked := fieldsSet(r); asked == 0 {
		// A ping waits for a change that is being told, so its reply follows whatever another viewer has heard of.
		t.mu.Lock()
		defer t.mu.Unlock()
		return reply, nil
	} else if asked > 1 {
		return reply, api.Errorf(api.CodeInvalid, "A request asks for one thing at a time.")
	} else if r.Looking != nil {
		v.look(*r.Looking)
		return reply, nil
	}
	if err := t.read(func() error { return v.admit(r) }); err != nil {
		return reply, err
	}
	// These work outside the lock, and take it when they need it.
	switch {
	case r.Preview != nil:
		reply.Preview, err = v.preview(*r.Preview)
	case r.Hint:
		reply.Hint, err = v.hint()
	case r.Standings:
		reply.Standings, err = v.standings()
	case r.PactChoices != "":
		reply.PactChoices, err = v.pactChoices(colour(r.PactChoices))
	case r.Propose != nil:
		err = v.propose(*r.Propose)
	case r.SetUp != nil:
		err = v.changeSetUp(*r.SetUp)
	case r.Start:
		err = v.start()
	case r.Rematch:
		reply.Key, err = v.rematch()
	default:
		err = t.change(func() error { return v.edit(r, &reply) })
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

// admit refuses a request that comes from the wrong visitor, or too fast.
func (v *Visit) admit(r api.Request) error {
	switch {
	case r.Preview != nil, r.Standings, r.PactChoices != "":
		return nil
	case v.person() == stranger && r.Sit == nil:
		return api.Errorf(api.CodeForbidden, "You are only watching this game.")
	case r.Play != nil:
		return nil
	}
	return v.table.pace(v.person())
}

// edit carries out a request within a change.
func (v *Visit) edit(r api.Request, reply *api.Reply) error {
	t, person := v.table, v.person()
	t.draft.asker = person
	switch {
	case r.Play != nil:
		return t.play(person, *r.Play)
	case r.Sit != nil:
		return v.sit(*r.Sit)
	case r.Chat != nil:
		return t.chat(person, *r.Chat)
	// Each of these can follow something else only once, so they need no allowance.
	case r.PlaceRest != "":
		return t.placeRest(person, colour(r.PlaceRest))
	case r.Leave != "":
		return t.leave(person, colour(r.Leave))
	case r.Answer != nil:
		return t.answerAs(person, *r.Answer)
	case r.Resign != "":
		return t.resign(person, colour(r.Resign))
	case r.Back:
		return t.comeBack(person)
	case r.ClaimWin:
		return t.claimWin(person)
	case r.Reclaim:
		return t.reclaim(person)
	case r.Resume:
		return t.resumeFor(person)
	}
	if err := t.chargeChore(person); err != nil {
		return err
	}
	return t.doChore(person, r, reply)
}

func (t *Table) doChore(person int, r api.Request, reply *api.Reply) error {
	switch {
	case r.Order != nil:
		return t.setOrder(person, *r.Order)
	case r.Stop != nil:
		return t.vote(person, *r.Stop)
	case r.StandIn != "":
		return t.standIn(person, colour(r.StandIn))
	case r.Carry:
		reply.Token = rand.Text()
		reply.Fragment = "#carry=" + reply.Token
		t.record(entry{Pass: &pass{Person: person, Hash: hash(reply.Token)}})
	case r.Pause != 0:
		return t.pauseFor(person, r.Pause)
	case r.SeatLink != "":
		return t.linkSeat(person, colour(r.SeatLink), reply)
	case r.Substitute != "":
		return t.offerSeat(person, colour(r.Substitute), reply)
	case person != t.host():
		return errNotHost
	case r.SetSeat != nil:
		return t.setSeat(*r.SetSeat)
	case r.AllowHints != nil:
		t.allowHints(*r.AllowHints)
	case r.Title != nil:
		return t.setTitle(*r.Title)
	case r.Webhook != nil:
		return t.setWebhook(*r.Webhook)
	}
	return nil
}
