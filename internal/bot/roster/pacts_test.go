package roster_test

import (
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
)

// Blue's stack threatens red's Australia, and green is as strong as either.
const threatened = `rules classic
players red blue green
seed pacts
rest green 1
at indonesia red 16
at new-guinea red 1
at western-australia red 1
at eastern-australia red 1
at brazil red 12
at ukraine red 6
at siam blue 24
at quebec blue 8
at egypt blue 4
at peru blue 1
round 4
turn red
`

var redAndBlue = pact.Terms{Kind: pact.NonAggression, From: game.Blue, To: game.Red, Rounds: 3}

func viewOf(t *testing.T, text string) (*notation.Record, *game.View) {
	t.Helper()
	record, err := notation.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	v := new(game.View)
	record.State().View(game.Red, v)
	return record, v
}

func diplomat(t *testing.T, level string, seed uint64, standing pact.Standing) bot.Diplomat {
	d := find(t, level).New(seed).(bot.Diplomat)
	d.Brief(standing)
	return d
}

func TestAnsweringProposals(t *testing.T) {
	ural, _ := board.World().Territory("ural")
	betrayed := pact.Standing{Betrayals: []pact.Betrayal{{Terms: redAndBlue, Traitor: game.Blue}}}
	for _, c := range []struct {
		name, position string
		standing       pact.Standing
		refusal        string
	}{
		{"peace with a neighbour who threatens it", threatened, pact.Standing{}, ""},
		{"the same from one who has betrayed it", threatened, betrayed, "You broke your word to me."},
		{"peace with a runaway leader", strings.Replace(threatened, "quebec blue 8", "quebec blue 90", 1), pact.Standing{}, "You are winning, and peace would hand you the game."},
		{"peace with its prey", strings.Replace(threatened, "ukraine red 6", "ukraine red 120", 1), pact.Standing{}, "You are too weak to be worth a pact."},
		{"peace after a salvo", threatened, pact.Standing{Blows: pact.Blows{{Harm: pact.Salvo, By: game.Blue, At: ural, Round: 3}}}, "You fired on Ural in round 3."},
		{"peace long after a salvo", strings.Replace(threatened, "round 4", "round 9", 1), pact.Standing{Blows: pact.Blows{{Harm: pact.Salvo, By: game.Blue, At: ural, Round: 3}}}, ""},
		{"the last of a player's alliances", threatened, pact.Standing{Active: []pact.Pact{{Terms: pact.Terms{Kind: pact.Alliance, From: game.Blue, To: game.Green}}}},
			"You are at peace with everybody else. Somebody has to fight you."},
	} {
		_, v := viewOf(t, c.position)
		for _, level := range levels {
			// No luck, and no earlier asking, changes the answer.
			for seed := range uint64(3) {
				d := diplomat(t, level, seed, c.standing)
				for range 3 {
					if accepts, reason := d.Consider(v, redAndBlue), d.(bot.Explainer).Explain(v, redAndBlue); accepts != (c.refusal == "") || reason != c.refusal {
						t.Fatalf("%s, offered %s: accepts is %v, saying %q", level, c.name, accepts, reason)
					}
				}
			}
		}
	}
}

func TestProposingNowAndThen(t *testing.T) {
	const seeds = 120
	_, v := viewOf(t, threatened)
	for _, level := range levels {
		proposals := 0
		for seed := range uint64(seeds) {
			terms, ok := diplomat(t, level, seed, pact.Standing{}).Propose(v)
			if !ok {
				continue
			}
			if proposals++; terms.From != game.Red || terms.To != game.Blue && terms.Kind != pact.Warning || terms.Check(v.Position) != nil {
				t.Errorf("%s proposed %+v", level, terms)
			}
		}
		if proposals < seeds/20 || proposals > seeds/3 {
			t.Errorf("%s proposed in %d of %d turns", level, proposals, seeds)
		}
	}
}

func TestKeepingPacts(t *testing.T) {
	// Peru alone stands between red and South America.
	small := strings.Replace(threatened, "round 4", "at venezuela red 6\nat argentina red 1\nround 4", 1)
	// Blue can be put out for five cards, when a set brings 45.
	large := strings.NewReplacer("siam blue 24", "siam blue 3", "at quebec blue 8\nat egypt blue 4\n", "at quebec green 30\n",
		"round 4", "hand blue alaska japan congo iceland ural\nhand red china\nsets 11\nround 12").Replace(threatened)
	peace := pact.Standing{Active: []pact.Pact{{Terms: redAndBlue}}}
	for _, c := range []struct {
		name, position string
		standing       pact.Standing
		attacks        bool
	}{
		{"a continent, with no pact", small, pact.Standing{}, true},
		{"a continent, against its word", small, peace, false},
		{"an elimination that decides the game, against its word", large, peace, true},
	} {
		for _, level := range levels {
			record, _ := viewOf(t, c.position)
			told := story(t, record, diplomat(t, level, 0, c.standing).(bot.Bot))
			if strings.Contains(told, "Conquered peru") != c.attacks {
				t.Errorf("%s, tempted by %s: %s", level, c.name, told)
			}
		}
	}
}
