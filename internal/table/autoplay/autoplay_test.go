package autoplay

import (
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/match"
)

const arsenals = "rules thermonuclear moratorium=0 first-strike=off\nplayers red blue\nseed 1\nrest neutral 1000\nat brazil red 5 weapons 9\nat japan blue 3 weapons 4\nturn red combat\n"

var (
	red     = journal.Seat{Colour: "red", Kind: journal.SeatPerson, Person: 1, Name: "Red"}
	blue    = journal.Seat{Colour: "blue", Kind: journal.SeatPerson, Person: 2, Name: "Blue"}
	blueBot = journal.Seat{Colour: "blue", Kind: journal.SeatBot, Bot: "recruit", Name: "Blue"}
)

func situation(t *testing.T, moves string, seats ...journal.Seat) Situation {
	m, err := match.Read([]journal.Entry{{Started: &journal.Start{Record: arsenals + moves}}})
	if err != nil {
		t.Fatal(err)
	}
	return Situation{Match: m, Seats: seats}
}

func TestWhoMovesForAPerson(t *testing.T) {
	const salvo = "red launch japan from brazil 4\n"
	with := func(s journal.Seat, change func(*journal.Seat)) journal.Seat {
		change(&s)
		return s
	}
	away := func(s *journal.Seat) { s.Away = true }
	for name, c := range map[string]struct {
		moves  string
		seats  journal.Seats
		limits journal.Limits
		want   string
	}{
		"he is there":              {"", journal.Seats{red, blue}, journal.Limits{}, "person"},
		"he is away":               {"", journal.Seats{with(red, away), blue}, journal.Limits{TurnSeconds: 60}, "bot"},
		"all are away, on a clock": {"", journal.Seats{with(red, away), with(blue, away)}, journal.Limits{TurnSeconds: 60}, "person"},
		"he has resigned":          {"", journal.Seats{with(red, func(s *journal.Seat) { s.Resigned = true }), blue}, journal.Limits{}, "bot"},
		"a salvo":                  {salvo, journal.Seats{red, blue}, journal.Limits{}, "person"},
		"a salvo, with an order":   {salvo, journal.Seats{red, with(blue, func(s *journal.Seat) { s.Order = journal.OrderNever })}, journal.Limits{}, "order"},
		"a salvo, on a long clock": {salvo, journal.Seats{red, blue}, journal.Limits{Orders: true}, "order"},
	} {
		s := situation(t, c.moves, c.seats...)
		s.Limits = c.limits
		for who, is := range map[string]bool{"person": s.AwaitedPerson() != nil, "bot": s.BotIsAwaited(), "order": s.OrderIsDue()} {
			if is != (who == c.want) {
				t.Errorf("%s: %s is %t", name, who, is)
			}
		}
	}
}

func TestALookaheadIsHandedInOnlyIfNothingHasChanged(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*Bots, *Situation)
		isMade    bool
	}{
		"nothing":          {func(*Bots, *Situation) {}, true},
		"a pact":           {func(b *Bots, _ *Situation) { b.Apply(journal.Entry{Pact: &journal.Deal{Status: pact.Active}}) }, false},
		"a person is back": {func(_ *Bots, s *Situation) { s.Seats = s.Seats.With(blue) }, false},
	} {
		s, bots := situation(t, "red end\n", red, blueBot), NewBots(FromRoster)
		ahead := bots.LookAhead(s)
		if err := ahead.PlaySlice(t.Context()); err != nil || s.Match.Position() != 1 {
			t.Fatalf("%v, and the match itself is at %d", err, s.Match.Position())
		}
		c.meanwhile(bots, &s)
		_, err := bots.HandIn(ahead, func() Situation { return s }, func(move game.Move) error {
			_, err := bots.Play(s, move)
			return err
		})
		if err != nil || (s.Match.Position() > 1) != c.isMade {
			t.Errorf("after %s: %v, at position %d", name, err, s.Match.Position())
		}
	}
}

type lostBot struct{}

func (lostBot) Move(*game.View) game.Move { panic("lost") }

func TestAFaultIsReportedAndGotRound(t *testing.T) {
	ahead := NewBots(func(string) bot.Bot { return lostBot{} }).LookAhead(situation(t, "red end\n", red, blueBot))
	if err := ahead.PlaySlice(t.Context()); err != nil || len(ahead.moves) == 0 || len(ahead.Faults()) != len(ahead.moves) {
		t.Errorf("%v, with %d moves and %d faults", err, len(ahead.moves), len(ahead.Faults()))
	}
}
