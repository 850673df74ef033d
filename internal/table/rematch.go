package table

import (
	"cmp"
	"slices"

	"nukerisk/internal/protocol/api"
)

// rematch opens the same table anew, once, and returns its key.
func (v *Visit) rematch() (key string, err error) {
	t := v.table
	t.rematching.Lock()
	defer t.rematching.Unlock()
	var plan *Plan
	err = t.read(func() error {
		asker := v.person()
		if !t.tookPart(asker) {
			return api.Errorf(api.CodeForbidden, "Only those who played can ask for a rematch.")
		}
		key, plan = t.ledger.rematch, t.planRematch(asker)
		plan.opener = v.device
		return t.during(api.PhaseFinished)
	})
	if err != nil || key != "" && t.venue.Has(key) {
		return key, err
	}
	if key, err = t.venue.Open(plan); err != nil {
		return "", err
	}
	return key, t.change(func() error {
		t.record(entry{Rematch: key})
		text := "A rematch has begun."
		if slices.ContainsFunc(plan.seats, func(s seat) bool { return s.Kind == seatOpen }) {
			text = "A lobby is open for a rematch."
		}
		t.announce("", "%s", text)
		t.alert(t.people(), api.AlertAnswer, topicTable, text)
		return nil
	})
}

// planRematch seats those who are there. The seats of those who are offline or
// have resigned are open, so that the new table waits for them in its lobby.
func (t *Table) planRematch(asker int) *Plan {
	there := func(person int) bool {
		return person == asker || t.online(person) && (t.isSeated(person) || person == t.owner())
	}
	host := asker
	if there(t.owner()) {
		host = t.owner()
	}
	// The new host and the old opener exchange their numbers.
	renumbered := func(person int) int {
		return cmp.Or(map[int]int{host: opener, opener: host}[person], person)
	}
	plan := &Plan{opening: t.opening, hints: t.hints, title: t.title, webhook: t.webhook, members: map[string]int{}}
	plan.opening.Earlier = new(t.standings())
	for device, person := range t.members {
		if there(person) {
			plan.members[device] = renumbered(person)
		}
	}
	for _, s := range t.seats {
		next := seat{Colour: s.Colour, Kind: s.Kind, Name: s.Name, Bot: s.Bot, Person: renumbered(s.Person)}
		next.Order, next.Reserve, next.Doomsday, next.Target = s.Order, s.Reserve, s.Doomsday, s.Target
		if s.Kind == seatPerson && !there(s.Person) {
			next = seat{Colour: s.Colour, Kind: seatOpen, Name: s.Colour.inGame().Name()}
		}
		plan.seats = append(plan.seats, next)
	}
	return plan
}
