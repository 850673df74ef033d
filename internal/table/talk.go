package table

import (
	"cmp"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/text/plain"
)

// talk is the latest lines of each channel, in the order in which they were said.
type talk struct {
	lines []*line
	kept  map[channel]int
}

// A channel is the lines that compete for room. None pushes out another's, so
// nobody loses a line to, or learns of, those that he does not hear.
type channel struct {
	audience audience
	notices  bool
}

const keptPublicLines, keptOtherLines = 500, 100

func (l *line) channel() channel { return channel{l.audience(), l.Kind == lineNotice} }

func (c channel) room() int {
	if c.audience.everyone && !c.notices {
		return keptPublicLines
	}
	return keptOtherLines
}

func (t *talk) add(said *line) {
	if t.kept == nil {
		t.kept = map[channel]int{}
	}
	c := said.channel()
	if t.kept[c] < c.room() {
		t.kept[c]++
	} else {
		oldest := slices.IndexFunc(t.lines, func(l *line) bool { return l.channel() == c })
		t.lines = slices.Delete(t.lines, oldest, oldest+1)
	}
	t.lines = append(t.lines, said)
}

func (l *ledger) addLine(said *line) {
	if said.Kind == lineChat && said.Private {
		for _, s := range l.seats {
			if said.audience().seats.Has(s.Colour.inGame()) {
				said.readers = append(said.readers, s.Person)
			}
		}
	}
	l.talk.add(said)
}

func (l *line) isReadBy(person int) bool {
	return l.readers == nil || slices.Contains(l.readers, person)
}

func (l *line) describe() api.Line {
	return api.Line{
		Kind: api.LineKind(l.Kind), From: wire.Seat(l.From), To: wire.Seat(l.To), Name: l.Name,
		Team: l.Team != nil, Private: l.Private, Text: l.Text, Position: l.Position, At: l.At,
	}
}

func checkLength(what, text string, limit int) error {
	if utf8.RuneCountInString(text) > limit {
		return api.Errorf(api.CodeTooLarge, "A %s may be at most %d characters long.", what, limit)
	}
	return nil
}

func (t *Table) chat(person int, chat api.Chat) error {
	from, to, text := t.seat(colour(chat.From)), colour(chat.To), plain.Line(chat.Text)
	switch {
	case from == nil || !from.takenBy(person):
		return errNotYours
	case text == "":
		return api.Errorf(api.CodeInvalid, "The message is empty.")
	case to != "" && (to == from.Colour || t.seat(to) == nil):
		return api.Errorf(api.CodeInvalid, "A private message goes to another seat at this table.")
	case (to != "" || chat.Team) && t.phase() == api.PhaseLobby:
		return api.Errorf(api.CodeConflict, "Private messages wait until the game starts, since seats can still change hands.")
	case chat.Team && (to != "" || t.match.rules().Teammates(from.Colour.inGame()) == 0):
		return api.Errorf(api.CodeInvalid, "A message to a team is from one of its seats, and names no other.")
	}
	if err := cmp.Or(checkLength("message", text, plain.MaxChat), t.chargeLine(person)); err != nil {
		return err
	}
	said := line{Kind: lineChat, From: from.Colour, Name: from.Name, To: to, Private: to != "" || chat.Team, Text: text}
	if chat.Team {
		for seat := range t.match.rules().Side(from.Colour.inGame()).All() {
			said.Team = append(said.Team, colourOf(seat))
		}
	}
	if t.say(said); said.Private {
		t.alertPrivateLine(&said)
	}
	return nil
}

func (t *Table) say(l line) {
	l.Position, l.At = t.position(), time.Now().UnixMilli()
	t.record(entry{Line: &l})
}

// announce tells everyone something, about a seat or none.
func (t *Table) announce(about colour, format string, args ...any) {
	t.say(line{Kind: lineNotice, From: about, Text: fmt.Sprintf(format, args...)})
}
