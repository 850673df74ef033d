package journal

import (
	"fmt"
	"time"
)

// A Draft collects what one change adds to a table. A part of a table changes its
// state only by writing an entry here, which is at once applied to every part.
type Draft struct {
	// Now is the time of the whole change.
	Now     time.Time
	Entries []Entry
	// Members are those whom the change admits or, as Nobody, shuts out.
	Members Members

	position int
	payer    Person
	apply    func(Entry)
}

// NewDraft begins a change to a game that has had so many moves. Each entry is given to apply as it is written.
func NewDraft(now time.Time, position int, apply func(Entry)) *Draft {
	return &Draft{Now: now, position: position, apply: apply}
}

// Charge has a person's allowance pay for the next entry, if there is one.
func (d *Draft) Charge(person Person) { d.payer = person }

// Write adds an entry.
func (d *Draft) Write(e Entry) {
	if d.payer != Nobody {
		e.By, d.payer = d.payer, Nobody
	}
	if e.Move != "" {
		d.position++
	}
	e.At = d.Now.UnixMilli()
	d.Entries = append(d.Entries, e)
	d.apply(e)
}

// WriteSeat replaces a seat.
func (d *Draft) WriteSeat(s Seat) { d.Write(Entry{Seat: &s}) }

// Say adds a line.
func (d *Draft) Say(l Line) {
	l.Position, l.At = d.position, d.Now.UnixMilli()
	d.Write(Entry{Line: &l})
}

// Announce tells everyone something, about a seat or about none.
func (d *Draft) Announce(about Colour, format string, args ...any) {
	d.Say(Line{Kind: LineNotice, From: about, Text: fmt.Sprintf(format, args...)})
}

// Admit stores the person that a player speaks for.
func (d *Draft) Admit(player PlayerID, person Person) {
	if d.Members == nil {
		d.Members = Members{}
	}
	d.Members[player] = person
}

// Stop ends the game early, and tells everyone why.
func (d *Draft) Stop(why string, how *Stop) {
	d.Write(Entry{Stopped: why, How: how})
	d.Announce("", "%s", why)
}
