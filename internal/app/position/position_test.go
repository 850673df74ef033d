package position

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim/botgame"
	"nukerisk/internal/testkit/gametest"
)

// painted has something of every kind. Red has the world, but for what is named.
func painted() *api.PositionDraft {
	d := &api.PositionDraft{
		Rules: "armageddon", Options: map[string]string{"submarines": "on", "initiative": "off"}, Map: "world",
		Players: []wire.Seat{wire.Blue, wire.Red, wire.Green}, Territories: map[string]wire.Territory{},
		Seas: map[string]map[wire.Seat]int{"arctic": {wire.Blue: 2}}, Hands: map[wire.Seat][]string{wire.Red: {"japan", "wild"}},
		Deck: []string{"siam", "alaska"}, Sets: 3, Round: 7, Lead: wire.Green, Launched: true, Turn: wire.Red,
		Title: "# <b>One</b> \\n", Briefing: "Two\nturn blue", Goals: []string{"out blue", "hold brazil"}, Turns: 2, Odds: 80,
	}
	for _, id := range board.World().IDs(board.World().All) {
		d.Territories[id] = wire.Territory{Owner: wire.Red, Armies: 1}
	}
	d.Territories["peru"] = wire.Territory{Owner: wire.Blue, Armies: 4, Weapons: 2}
	d.Territories["china"] = wire.Territory{Ground: wire.Crater, Occupants: map[wire.Seat]int{wire.Red: 5, wire.Green: 2}}
	d.Territories["egypt"] = wire.Territory{Owner: wire.Blue, Weapons: 1, Ground: wire.Sealed, OpensAt: wire.Red}
	d.Territories["congo"] = wire.Territory{Ground: wire.Open}
	return d
}

func check(t *testing.T, d *api.PositionDraft, b *board.Board) *api.PositionReport {
	t.Helper()
	report, err := Check(d, b)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func fileOf(t *testing.T, d *api.PositionDraft, b *board.Board) string {
	t.Helper()
	report := check(t, d, b)
	if report.Problem != nil {
		t.Fatalf("%+v", report.Problem)
	}
	return report.Scenario.Record
}

// asJSON leaves out the options, since a file's are all spelt out.
func asJSON(d api.PositionDraft) string {
	d.Options = nil
	text, _ := json.Marshal(d)
	return string(text)
}

func TestADraftComesBackFromItsFileAsItWasPainted(t *testing.T) {
	for _, traded := range [][]string{nil, {"ural", "wild"}} {
		d := painted()
		d.Traded = traded
		report, _, err := Read(t.Context(), fileOf(t, d, board.World()))
		if err != nil {
			t.Fatal(err)
		}
		if got, want := asJSON(*report.Draft), asJSON(*d); got != want || report.DraftIsPartial || report.Draft.Options["submarines"] != "on" {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		// The turn has begun for its player: the crater has taken its toll, and the wasteland has opened.
		s := report.Scenario
		if lands := s.View.Territories; lands["china"].Occupants[wire.Red] != 2 || lands["egypt"].Ground != wire.Open || !strings.HasPrefix(s.Goal, "Put Blue out") {
			t.Errorf("the player finds %+v and %+v, and is told %q", lands["china"], lands["egypt"], s.Goal)
		}
	}
}

func TestCardsThatArePlacedNowhereAreNotDrawnInBoardOrder(t *testing.T) {
	d := painted()
	d.Deck = nil
	record, _ := notation.Read([]byte(fileOf(t, d, board.World())))
	if s := record.State(); s.DrawPileSize() != 0 || s.TradedPile().Len() != 41 {
		t.Errorf("%d cards are stacked, and %d wait for a shuffle", s.DrawPileSize(), s.TradedPile().Len())
	}
	d.Traded = []string{"ural"}
	record, _ = notation.Read([]byte(fileOf(t, d, board.World())))
	if pile := record.State().DrawPile(); len(pile) != 40 || slices.IsSorted(pile) {
		t.Errorf("the pile is %v", pile)
	}
}

func TestAnImpossibleDraftSaysWhyAndWhere(t *testing.T) {
	type draft = api.PositionDraft
	land := func(id string, land wire.Territory) func(*draft) { return func(d *draft) { d.Territories[id] = land } }
	for _, c := range []struct {
		spoil          func(*draft)
		message, place string
	}{
		{func(d *draft) { d.Hands[wire.Blue] = []string{"china"} }, "China is a crater, so its card is out of the game (F3).", "china"},
		{func(d *draft) { d.Deck = []string{"wild", "wild"} }, "The deck has only two wild cards (B4).", ""},
		{func(d *draft) { d.Rules = "thermonuclear" }, "The Thermonuclear rules have no craters.", "china"},
		{func(d *draft) { d.Seas["arctic"][wire.Blue] = 4 }, "An ocean holds at most 3 weapons for each player (T20).", "arctic"},
		{func(d *draft) { d.Options["goal"] = "capitals" }, "The game is played for capitals, and no territory is one (G3).", ""},
		{func(d *draft) { d.Options["goal"] = "missions" }, "The game is played for missions, and Blue has none (G4).", ""},
		{func(d *draft) { d.Goals = []string{"take brazil"} }, "The goal is met before the first move.", ""},
		{land("peru", wire.Territory{Owner: wire.Red, Armies: 1}), "Blue has no army and is out, so cannot hold a wasteland (T19).", ""},
		{land("north-africa", wire.Territory{Owner: wire.Neutral, Armies: 1}), "Only a two-player game has neutral armies (B3).", "north-africa"},
		{func(d *draft) {
			d.Turn, d.Territories["china"] = wire.Green, wire.Territory{Ground: wire.Crater}
		}, "Green has no army and is out, so it cannot be Green's turn (B16).", ""},
	} {
		d := painted()
		c.spoil(d)
		if report := check(t, d, board.World()); report.Scenario != nil || *report.Problem != (api.PositionProblem{Message: c.message, Place: c.place}) {
			t.Errorf("got %+v, want %q at %q", report.Problem, c.message, c.place)
		}
	}
}

func TestADraftThatIsNotWellFormedIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*api.PositionDraft){
		"named by its id":       func(d *api.PositionDraft) { d.Hands[wire.Red] = []string{"japan\nsets 9"} },
		"has no territory":      func(d *api.PositionDraft) { d.Territories["atlantis"] = wire.Territory{} },
		"say what is in alaska": func(d *api.PositionDraft) { delete(d.Territories, "alaska") },
		"ground is crater":      func(d *api.PositionDraft) { d.Territories["peru"] = wire.Territory{Ground: "mud"} },
		"rule set":              func(d *api.PositionDraft) { d.Rules = "chess" },
	} {
		d := painted()
		spoil(d)
		_, err := Check(d, board.World())
		if refusal, ok := errors.AsType[*api.Error](err); !ok || !strings.Contains(refusal.Message, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnyTurnOfAnyGameBecomesTheSamePosition(t *testing.T) {
	recruit, _ := roster.Find("recruit")
	compared := 0
	for n := range uint64(25) {
		rules := gametest.AnyRules(rand.New(rand.NewPCG(n, 3)), "toll", "50")
		record, dealt := notation.New(rules, "test")
		var g botgame.Game
		setup := botgame.Setup{}
		for _, seat := range rules.Players {
			setup.Bots[seat] = recruit
		}
		g.Extend(record, dealt, setup)
		var want game.State
		at := 0
		for position := 1; !g.State().Over() && g.State().Round() < 6; position++ {
			if err := g.Move(); err != nil {
				t.Fatal(err)
			} else if g.State().AtTurnStart() {
				want, at = *g.State(), position
			}
		}
		if at == 0 {
			continue
		}
		report, _, err := ReadTurn(t.Context(), record.Text(), at)
		if err != nil || report.Problem != nil {
			t.Fatalf("game %d: %v, %+v", n, err, report)
		}
		shared, _ := notation.Read([]byte(report.Scenario.Record))
		facts := func(s *game.State) string {
			view := wire.ViewOf(&game.View{Position: &s.Position})
			var hands []any
			for _, seat := range rules.Players {
				if s.In(seat) {
					hands = append(hands, s.Hand(seat).AppendTo(nil), s.Mission(seat))
				}
			}
			text, _ := json.Marshal([]any{view.Territories, view.Players, hands, s.Round(), s.Mover(), s.Lead(), s.SetsTraded(), s.Launched(), s.BuildsLeft()})
			return string(text)
		}
		if compared++; facts(shared.State()) != facts(&want) || report.Draft.Deck != nil {
			t.Errorf("game %d:\ngot  %s\nwant %s", n, facts(shared.State()), facts(&want))
		}
	}
	if compared < 20 {
		t.Errorf("only %d games had a turn", compared)
	}
}

func TestAFileIsShownAsItsPlayerSeesItAndEditedFromBeforeItsMoves(t *testing.T) {
	const file = "rules classic fog=on\nplayers red blue green\nnote title Fog\nrest green 1\nat peru red 5\nat japan blue 9\n" +
		"deck siam\nturn red\nred place peru 3\n"
	report, _, err := Read(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	seen, d := report.Scenario.View.Territories, report.Draft
	if !seen["japan"].Hidden || seen["peru"].Armies != 8 || d.Territories["peru"].Armies != 5 || !report.DraftIsPartial || !slices.Equal(d.Deck, []string{"siam"}) {
		t.Errorf("he sees %+v and %+v, and the draft is %+v", seen["japan"], seen["peru"], d)
	}
	if _, _, err := ReadTurn(t.Context(), file, 1); err == nil || !strings.Contains(err.Error(), "start of a turn") {
		t.Errorf("the middle of a turn gives %v", err)
	}
}
