// Package chat holds a table's lines: what people say, and the notices. It knows
// who may read each line, and how many each person may still say.
package chat

import (
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
)

// A Chat is the latest lines of each channel, in the order in which they were said.
type Chat struct {
	lines []line
	kept  map[channel]int
	// said counts each person's lines.
	said  map[journal.Person]int
	seats journal.Seats
}

type line struct {
	said *journal.Line
	// readers are the people who had the seats of a private chat. Nobody who has those later reads it.
	readers []journal.Person
}

// A channel is the lines that compete for room. None pushes out another's, so
// nobody loses a line to, or learns of, those that he does not hear.
type channel struct {
	audience journal.Audience
	notices  bool
}

const keptPublicLines, keptOtherLines = 500, 100

func channelOf(l *journal.Line) channel { return channel{l.Audience(), l.Kind == journal.LineNotice} }

func (c channel) room() int {
	if c.audience.Public && !c.notices {
		return keptPublicLines
	}
	return keptOtherLines
}

// New returns a table's chat before its first entry.
func New() *Chat { return &Chat{kept: map[channel]int{}, said: map[journal.Person]int{}} }

// Apply folds in an entry of the log.
func (c *Chat) Apply(e journal.Entry) {
	switch {
	case e.Seat != nil:
		c.seats = c.seats.With(*e.Seat)
	case e.Line != nil:
		if c.add(e.Line); e.Line.Kind == journal.LineChat {
			c.said[e.By]++
		}
	}
}

func (c *Chat) add(said *journal.Line) {
	added, room := line{said: said}, channelOf(said)
	for _, s := range c.seats {
		if said.Kind == journal.LineChat && room.audience.Seats.Has(s.Colour.InGame()) {
			added.readers = append(added.readers, s.Person)
		}
	}
	if c.kept[room] < room.room() {
		c.kept[room]++
	} else {
		oldest := slices.IndexFunc(c.lines, func(l line) bool { return channelOf(l.said) == room })
		c.lines = slices.Delete(c.lines, oldest, oldest+1)
	}
	c.lines = append(c.lines, added)
}

// ReadBy returns the lines that a person may read, oldest first. Those who are nobody read the public ones.
func (c *Chat) ReadBy(person journal.Person) (lines []*journal.Line) {
	for _, l := range c.lines {
		if c.seats.Hears(person, l.said.Audience()) && (l.readers == nil || slices.Contains(l.readers, person)) {
			lines = append(lines, l.said)
		}
	}
	return lines
}

// AnnounceOnce tells everyone something, unless that is the last thing that was said.
func (c *Chat) AnnounceOnce(d *journal.Draft, text string) {
	if len(c.lines) == 0 || c.lines[len(c.lines)-1].said.Text != text {
		d.Announce("", "%s", text)
	}
}

// Describe converts a line for those who may read it.
func Describe(l *journal.Line) api.Line {
	return api.Line{
		Kind: api.LineKind(l.Kind), From: wire.Seat(l.From), To: wire.Seat(l.To), Name: l.Name,
		Team: l.Team != nil, Private: l.Private, Text: l.Text, Position: l.Position, At: l.At,
	}
}
