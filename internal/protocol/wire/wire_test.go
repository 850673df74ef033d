package wire_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/rules/notation"
)

func viewOf(t *testing.T, text string) *game.View {
	record, err := notation.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	v := new(game.View)
	record.State().View(record.State().Awaited(), v)
	return v
}

func TestAViewShowsWhatIsAlwaysInSight(t *testing.T) {
	view := wire.ViewOf(viewOf(t, `rules armageddon submarines=on
		players red blue green
		rest green 1
		at brazil red 4 weapons 2
		at peru red 1 weapons 1
		wasteland argentina red sealed blue
		crater venezuela blue 3
		sea pacific red 2
		sets 4
		round 2
		turn red`))
	for want, got := range map[string]any{
		`{"round":2,"step":"build","waiting":"red","mover":"red","lead":"red","builds":5,"nextSet":12,"sets":4,"deck":43,"moratorium":2,"firstStrike":{"available":true}}`: view.Status,
		`{"seat":"red","territories":3,"armies":5,"weapons":5,"cards":0,"income":{"total":5,"base":3,"continents":{"south-america":2}},"sea":{"pacific":2}}`:               view.Players[0],
		`{"owner":"red","armies":1,"weapons":1,"cover":3}`:              view.Territories["peru"],
		`{"owner":"red","armies":0,"ground":"sealed","opensAt":"blue"}`: view.Territories["argentina"],
		`{"armies":0,"ground":"crater","occupants":{"blue":3}}`:         view.Territories["venezuela"],
	} {
		if text, _ := json.Marshal(got); string(text) != want {
			t.Errorf("got  %s\nwant %s", text, want)
		}
	}
}

func TestTheBestSetPaysMostAndKeepsAWild(t *testing.T) {
	const start = "\nplayers red blue\nrest blue 1\nat quebec red 1\nhand red "
	for text, want := range map[string]wire.Trade{
		"rules classic" + start + "alaska alberta ontario wild":               {Cards: []string{"alaska", "alberta", "ontario"}, Value: 4},
		"rules classic" + start + "alaska alberta ontario quebec":             {Cards: []string{"alaska", "alberta", "quebec"}, Value: 4, Bonus: "quebec"},
		"rules classic cards=fixed" + start + "alaska alberta greenland wild": {Cards: []string{"alaska", "greenland", "wild"}, Value: 10},
	} {
		want.Best = true
		if got := wire.LegalOf(viewOf(t, text+"\nturn red")).Trades[0]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s\ngives %+v", text, got)
		}
	}
}

// Random games, in which Legal must offer each pair of places that the engine
// allows and no other, and each forecast of a salvo must come true.
func TestLegalAndImpactAgreeWithTheEngine(t *testing.T) {
	options, _ := notation.ParseOptions("armageddon", "moratorium=0", "submarines=on", "fortify=path", "round-limit=12")
	rules, _ := game.NewRules(board.World(), options, game.FirstSeats(4))
	random, _ := roster.Find("random")
	impacts := 0
	for seed := range uint64(8) {
		record, _ := notation.New(rules, string(rune('a'+seed)))
		player, state := random.New(seed), record.State()
		for v := new(game.View); !state.Over(); {
			if state.View(state.Awaited(), v); v.Step() == game.StepCombat {
				checkCombat(t, v)
			}
			move := player.Move(v)
			played, _ := record.Play(move)
			if move.Kind == game.MoveIntercept {
				checkImpact(t, wire.ImpactOf(v, v.Salvo(), move.Fired()), wire.EventsOf(narrate.Teller{Board: rules.Board}, played.Events))
				impacts++
			}
		}
	}
	if impacts < 10 {
		t.Errorf("only %d salvos were answered", impacts)
	}
}

func checkCombat(t *testing.T, v *game.View) {
	legal, b, seat := wire.LegalOf(v), v.Rules().Board, v.Viewer
	for from := range v.Held(seat).Or(v.Owned(seat)).All() {
		front := find(legal.Attacks, func(f wire.Front) bool { return f.From == b.ID(from) })
		route := find(legal.Moves, func(r wire.Route) bool { return r.From == b.ID(from) })
		for to := range v.Rules().Ways.Out[from].Or(v.Owned(seat)).Or(v.Craters()).Or(v.Wastelands()).All() {
			in := func(list []string) bool { return slices.Contains(list, b.ID(to)) }
			offers := func(offered bool, move game.Move) {
				if offered != (v.Check(move) == nil) {
					t.Fatalf("%s: offered is %v, but the engine says %v", notation.FormatMove(b, move), offered, v.Check(move))
				}
			}
			carries := in(route.To) && route.Weapons > 0 && !in(route.NoWeapons)
			offers(in(front.To), seat.Attack(from, to, 1))
			offers(in(route.To) && route.Armies > 0, seat.Move(from, to, 1, 0))
			offers(carries && route.Armies > 0, seat.Move(from, to, 1, 1))
			offers(carries && !in(route.NeedsArmy), seat.Move(from, to, 0, 1))
		}
	}
}

func checkImpact(t *testing.T, impact wire.Impact, events []wire.Event) {
	of := func(kind wire.EventKind) wire.Event {
		return find(events, func(e wire.Event) bool { return e.Kind == kind })
	}
	if impact.Killed != of(wire.EventImpact).Killed || impact.Wasteland != (of(wire.EventWasteland).To != "") || impact.Conquest != (of(wire.EventConquest).To != "") {
		t.Fatalf("foretold %+v, but %+v", impact, events)
	}
}

func find[T any](list []T, match func(T) bool) (found T) {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i]
	}
	return found
}

func TestWeaponsDefendTheirLandNeighboursOnly(t *testing.T) {
	brazil := find(wire.BoardOf(board.World()).Territories, func(t wire.BoardTerritory) bool { return t.ID == "brazil" })
	if got := slices.Sorted(slices.Values(brazil.Defends)); !slices.Equal(got, []string{"argentina", "peru", "venezuela"}) {
		t.Errorf("brazil defends %v", got)
	}
}
