package chat

import (
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/text/names"
)

func seated() (*Chat, *journal.Draft, *game.Rules) {
	c := New()
	d := journal.NewDraft(time.Time{}, 0, c.Apply)
	for i, colour := range []journal.Colour{"red", "blue", "green"} {
		d.WriteSeat(journal.Seat{Colour: colour, Kind: journal.SeatPerson, Person: journal.Person(i + 1)})
	}
	rules, _ := game.NewRules(board.World(), game.Classic.Defaults(), []game.Seat{game.Red, game.Blue, game.Green})
	return c, d, rules
}

func texts(lines []*journal.Line) string {
	return strings.Join(names.Of(lines, func(l *journal.Line) string { return l.Text }), " ")
}

func TestAPrivateLineIsForThoseWhoHadItsSeats(t *testing.T) {
	c, d, rules := seated()
	c.Say(d, 1, api.Chat{From: wire.Red, Text: "public"}, rules)
	c.Say(d, 1, api.Chat{From: wire.Red, To: wire.Blue, Text: "before"}, rules)
	d.WriteSeat(journal.Seat{Colour: "blue", Kind: journal.SeatPerson, Person: 4})
	c.Say(d, 1, api.Chat{From: wire.Red, To: wire.Blue, Text: "after"}, rules)
	for person, want := range []string{"public", "public before after", "public", "public", "public after"} {
		if got := texts(c.ReadBy(journal.Person(person))); got != want {
			t.Errorf("person %d reads %q", person, got)
		}
	}
}

func TestALongTalkUsesUpOnlyItsOwnRoomAndAllowance(t *testing.T) {
	c, d, rules := seated()
	c.Say(d, 3, api.Chat{From: wire.Green, Text: "first"}, rules)
	said := 0
	for c.Say(d, 1, api.Chat{From: wire.Red, To: wire.Blue, Text: "more"}, rules) == nil && said <= MaxLines {
		said++
	}
	if err := c.Say(d, 2, api.Chat{From: wire.Blue, Text: "last"}, rules); err != nil || said != MaxLines || len(c.ReadBy(1)) != keptOtherLines+2 || texts(c.ReadBy(3)) != "first last" {
		t.Errorf("%v: after %d lines he reads %d, and a third %q", err, said, len(c.ReadBy(1)), texts(c.ReadBy(3)))
	}
}
