package advice_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
)

func redView(t *testing.T, position string) *game.View {
	t.Helper()
	record, err := notation.Read([]byte(position + "\nround 5\nturn red combat"))
	if err != nil {
		t.Fatal(err)
	}
	v := new(game.View)
	record.State().View(game.Red, v)
	return v
}

func kindsFor(choices *api.PactChoices, seat wire.Seat) []api.PactChoice {
	for _, partner := range choices.Partners {
		if partner.Seat == seat {
			return partner.Kinds
		}
	}
	return nil
}

func TestWhatCanBeProposedToWhom(t *testing.T) {
	const continents = `"north-america","south-america","europe","africa","asia","australia"`
	const southAmerica = "\nrest blue 1\nat argentina red 3"
	const three = "\nplayers red blue green" + southAmerica + "\nat japan green 1"
	for name, c := range map[string]struct {
		position string
		to       wire.Seat
		want     string
	}{
		"two players with nothing nuclear": {"rules classic\nplayers red blue" + southAmerica, wire.Blue,
			`[{"kind":"non-aggression","timed":true},{"kind":"border","timed":true,"borders":[["argentina","peru"],["argentina","brazil"]]},` +
				`{"kind":"alliance"},{"kind":"warning","timed":true,"continents":[` + continents + `]}]`},
		"a distant rival, with a third side": {"rules fallout" + three, wire.Green,
			`[{"kind":"non-aggression","timed":true},{"kind":"border","timed":true},{"kind":"no-first-use","timed":true},{"kind":"alliance"},` +
				`{"kind":"coalition","timed":true,"against":["blue"]},{"kind":"warning","timed":true,"continents":["",` + continents + `]}]`},
		"a teammate": {"rules classic\nplayers red blue green\nteam red green" + southAmerica + "\nat japan green 1", wire.Green,
			`[{"kind":"attack","timed":true,"secret":true,"territories":["kamchatka","mongolia"]},` +
				`{"kind":"hold","timed":true,"secret":true,"territories":["argentina","japan"]}]`},
		"oneself":             {"rules classic" + three, wire.Red, "null"},
		"a player who is out": {"rules classic\nplayers red blue green" + southAmerica, wire.Green, "null"},
	} {
		got, _ := json.Marshal(kindsFor(advice.PactChoices(redView(t, c.position), nil), c.to))
		if string(got) != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, c.want)
		}
	}
}

func TestChoicesInFogAreSecretAndIgnoreWhatIsHidden(t *testing.T) {
	const seen = "rules armageddon fog=on\nplayers red blue green\nrest blue 1\nat argentina red 3\n"
	choices := advice.PactChoices(redView(t, seen+"at japan green 1"), nil)
	if other := advice.PactChoices(redView(t, seen+"at venezuela green 9\nat egypt green 2"), nil); !reflect.DeepEqual(choices, other) {
		t.Errorf("hidden land changes %+v to %+v", choices, other)
	}
	kinds := kindsFor(choices, wire.Blue)
	if len(kinds) == 0 || slices.ContainsFunc(kinds, func(c api.PactChoice) bool { return !c.Secret }) {
		t.Errorf("not all of %+v are secret", kinds)
	}
}

func TestNoticeIsOfferedOnOwnPactsThatItWouldEndSooner(t *testing.T) {
	deal := func(id string, from game.Seat, lastRound int, status pact.Status) pact.Deal {
		terms := pact.Terms{Kind: pact.NonAggression, From: from, To: game.Blue}
		return pact.Deal{ID: id, Status: status, Pact: pact.Pact{Terms: terms, LastRound: lastRound}}
	}
	v := redView(t, "rules classic\nplayers red blue green\nrest blue 1\nat peru red 1\nat japan green 1")
	got := advice.PactChoices(v, []pact.Deal{
		deal("long", game.Red, 6, pact.Active), deal("ending", game.Red, 5, pact.Active),
		deal("others", game.Green, 9, pact.Active), deal("proposed", game.Red, 0, pact.Proposed),
	}).Notice
	if !slices.Equal(got, []string{"long"}) {
		t.Errorf("notice is offered on %v", got)
	}
}

func TestASalvoInFogNamesWhereInterceptorsMayHide(t *testing.T) {
	v := redView(t, `rules armageddon fog=on yield=3
		players red blue green
		rest blue 1
		at japan green 1
		at central-america red 2 weapons 2
		crater brazil`)
	for target, unseen := range map[string][]string{"venezuela": {"peru"}, "egypt": nil} {
		move, err := notation.ParseMove(v.Rules().Board, game.Red, "launch "+target+" from central-america 2")
		if err != nil {
			t.Fatal(err)
		}
		if salvo := advice.Preview(v, move).Salvo; !slices.Equal(salvo.Unseen, unseen) || salvo.MostKilled != 12 {
			t.Errorf("a doubled salvo at %s: %+v", target, salvo)
		}
	}
}
