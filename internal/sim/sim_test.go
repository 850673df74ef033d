package sim

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/sim/botgame"
)

func configOf(t testing.TB, rules, compare, bots string, games int) Config {
	t.Helper()
	words := strings.Fields(rules)
	variants, err := Variants(words[0], words[1:], compare)
	if err != nil {
		t.Fatal(err)
	}
	cfg := Config{Variants: variants, Games: games, Seed: "test", Workers: 2}
	for name := range strings.SplitSeq(bots, ",") {
		kind, err := spar.Find(name)
		if err != nil {
			t.Fatal(err)
		}
		cfg.Bots = append(cfg.Bots, kind)
	}
	return cfg
}

func simulate(t testing.TB, cfg Config) (*Tally, []Result) {
	t.Helper()
	tally := NewTally(cfg)
	var all []Result
	if err := Run(t.Context(), cfg, func(results []Result) error {
		tally.Add(results)
		all = append(all, results...)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return tally, all
}

const fourRecruits = "recruit,recruit,recruit,recruit"

func TestRecruitsFinishTheirGamesAndBeatRandom(t *testing.T) {
	for _, set := range game.RuleSets {
		if equals, _ := simulate(t, configOf(t, set.ID, "", fourRecruits, 300)); equals.Totals().Unfinished > 6 {
			t.Errorf("%s: %+v", set.ID, equals.Totals())
		}
		if mixed, _ := simulate(t, configOf(t, set.ID, "", "recruit,random,random,random", 100)); mixed.Totals().Wins["recruit"] < 95 {
			t.Errorf("%s: %+v", set.ID, mixed.Totals())
		}
	}
}

func TestResultsDoNotDependOnWorkersOrRecording(t *testing.T) {
	cfg := configOf(t, "armageddon", "", "recruit,random,recruit", 40)
	cfg.Workers = 1
	_, want := simulate(t, cfg)
	cfg.Workers, cfg.Record = 7, true
	_, got := simulate(t, cfg)
	for i := range got {
		record, err := notation.Read([]byte(got[i].Record))
		if err != nil || record.State().Winners() != want[i].Winners {
			t.Fatalf("game %d: its record is another game: %v", i+1, err)
		}
		if got[i].Record = ""; !reflect.DeepEqual(got[i], want[i]) || got[i].Number != i+1 {
			t.Fatalf("game %d differs", i+1)
		}
		if seat := game.Seat((1 + i) % 3); cfg.BotAt(&got[i], seat) != "random" {
			t.Fatalf("game %d: random is not in seat %s", i+1, seat)
		}
	}
}

// pacifist builds, and never attacks.
type pacifist struct{ bot.Bot }

func (p pacifist) Move(v *game.View) game.Move {
	if v.Step() == game.StepCombat {
		return v.Viewer.End()
	}
	return p.Bot.Move(v)
}

func TestAnEndlessGameIsStopped(t *testing.T) {
	for rules, want := range map[string]Totals{
		"classic":                 {Turns: 2 * botgame.RoundCap, Unfinished: 1},
		"classic round-limit=400": {Turns: 2 * 400},
	} {
		cfg := configOf(t, rules, "", "recruit,recruit", 1)
		recruit := cfg.Bots[0]
		peaceful := bot.Kind{Name: "pacifist", New: func(seed uint64) bot.Bot { return pacifist{recruit.New(seed)} }}
		cfg.Bots = []bot.Kind{peaceful, peaceful}
		tally, _ := simulate(t, cfg)
		if got := tally.Totals(); got.Turns != want.Turns || got.Unfinished != want.Unfinished {
			t.Errorf("%s: %+v", rules, got)
		}
	}
}

func TestARunStopsWhenAsked(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	collected := 0
	err := Run(ctx, configOf(t, "classic", "", fourRecruits, 1_000_000), func([]Result) error {
		if collected++; collected == 5 {
			stop()
		}
		return nil
	})
	if !errors.Is(err, context.Canceled) || collected > 5+MaxWorkers {
		t.Errorf("%v after %d games", err, collected)
	}
}

func TestAComparisonTellsARealDifferenceFromNoise(t *testing.T) {
	tally, _ := simulate(t, configOf(t, "thermonuclear", "moratorium=3,100", fourRecruits, 200))
	for i, m := range tally.Measures {
		d := tally.Difference(1, i)
		switch {
		case m.Key == "fired" && (!d.BeyondNoise || d.Mean >= 0):
			t.Errorf("a moratorium of 100 rounds must cut the weapons fired: %+v", d)
		case m.Key == "wins.recruit" && d.BeyondNoise:
			t.Errorf("a recruit wins either way: %+v", d)
		}
	}
}

func TestIntervals(t *testing.T) {
	// Wilson's interval for 81 of 263 is Newcombe's (1998) first example.
	if e := Share(81, 263); math.Abs(e.Low-0.2553) > 5e-5 || math.Abs(e.High-0.3662) > 5e-5 {
		t.Errorf("got %+v", e)
	}
	var s sample
	for x := range 11 {
		s.add(float64(x))
	}
	// The standard error is 1, and Student's t for 10 degrees of freedom is 2.228.
	if e := s.mean(confidence); e.Mean != 5 || math.Abs(e.High-7.228) > 0.005 {
		t.Errorf("got %+v", e)
	}
}

// turncoat offers Blue an alliance, accepts any, and fights on regardless.
type turncoat struct {
	bot.Bot
	briefed func(pact.Standing)
}

func (b turncoat) Brief(known pact.Standing)          { b.briefed(known) }
func (turncoat) Consider(*game.View, pact.Terms) bool { return true }
func (turncoat) Propose(v *game.View) (pact.Terms, bool) {
	return pact.Terms{Kind: pact.Alliance, From: v.Viewer, To: game.Blue, Secret: true}, v.Viewer == game.Red
}

func TestSecretPactsAreMadeBrokenAndKeptFromOthers(t *testing.T) {
	cfg := configOf(t, "classic", "", "recruit,recruit,recruit", 1)
	cfg.Pacts = true
	var heardOf [3]int
	for i, recruit := range cfg.Bots {
		cfg.Bots[i].New = func(seed uint64) bot.Bot {
			return turncoat{recruit.New(seed), func(known pact.Standing) { heardOf[i] += len(known.Active) + len(known.Betrayals) }}
		}
	}
	_, results := simulate(t, cfg)
	if r := results[0]; r.Betrayals == 0 || r.Pacts < r.Betrayals || heardOf[game.Blue] == 0 || heardOf[game.Green] != 0 {
		t.Errorf("%d pacts, %d betrayals; the seats heard of %v", r.Pacts, r.Betrayals, heardOf)
	}
}

func TestAGaugeStopsGamesEarlyAndCountsTheSameWins(t *testing.T) {
	cfg := configOf(t, "classic", "", "recruit,recruit,veteran", 20)
	_, whole := simulate(t, cfg)
	cfg.Gauge = true
	_, gauged := simulate(t, cfg)
	stopped := 0
	for n := range whole {
		first := game.Seat(n % len(cfg.Bots))
		if gauged[n].Winners.Has(first) != whole[n].Winners.Has(first) {
			t.Errorf("game %d is won by %v, and gauged by %v", n, whole[n].Winners, gauged[n].Winners)
		}
		if gauged[n].Turns < whole[n].Turns {
			stopped++
		}
	}
	if stopped == 0 {
		t.Error("no game was stopped")
	}
}
