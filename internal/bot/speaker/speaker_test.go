package speaker_test

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/outside"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/bot/speaker"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/sim"
)

// Called as "speak NAME", the test binary is that bot.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "speak" {
		os.Exit(m.Run())
	}
	kind, err := spar.Find(os.Args[2])
	if err == nil {
		err = speaker.Speak(kind, os.Stdin, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

func find(t *testing.T, name string) bot.Kind {
	kind, err := spar.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return kind
}

func play(t *testing.T, cfg sim.Config, first bot.Kind, others ...string) (results []sim.Result) {
	cfg.Bots = []bot.Kind{first}
	for _, name := range others {
		cfg.Bots = append(cfg.Bots, find(t, name))
	}
	if err := sim.Run(t.Context(), cfg, func(r []sim.Result) error { results = append(results, r...); return nil }); err != nil {
		t.Fatal(err)
	}
	return results
}

func TestABotPlaysTheSameGamesThroughTheProtocol(t *testing.T) {
	pacts := 0
	for _, c := range []struct{ name, rules, others, mapID, teams string }{
		{"veteran", "armageddon moratorium=1 submarines=on swaps=on setup=claim", "veteran bomber raider", "world", ""},
		{"general", "thermonuclear round-limit=6 moratorium=0", "veteran veteran", "world", ""},
		{"recruit", "fallout", "recruit", "world", ""},
		{"random", "thermonuclear moratorium=0 first-strike=off round-limit=10", "random bomber", "world", ""},
		{"veteran/sentinel", "armageddon fog=on submarines=on round-limit=8", "veteran/hawk veteran veteran/broker", "arctic", "1+3,2+4"},
		{"veteran/broker", "thermonuclear goal=capitals yield=2 round-limit=8", "veteran/sentinel veteran/hawk veteran", "caribbean", ""},
		{"veteran/scorcher", "thermonuclear goal=missions fog=on round-limit=8", "veteran/hawk veteran/broker", "europe", ""},
		{"veteran/hawk", "fallout goal=share round-limit=8", "veteran veteran/broker veteran", "caribbean", "1+2"},
	} {
		rules := strings.Fields(c.rules)
		variants, err := sim.Variants(rules[0], rules[1:])
		if err != nil {
			t.Fatal(err)
		}
		cfg := sim.Config{Variants: variants, Games: 2, Seed: "spoken", Workers: 1, Pacts: true, Record: true}
		if variants[0].Map, _ = atlas.BuiltIn(c.mapID); c.teams != "" {
			if cfg.Teams, err = sim.ParseTeams(strings.Split(c.teams, ","), 4); err != nil {
				t.Fatal(err)
			}
		}
		spoken, err := outside.Launcher{Context: t.Context(), Timeout: time.Minute, Stderr: os.Stderr}.Kind(os.Args[0] + " speak " + c.name)
		if err != nil {
			t.Fatal(err)
		}
		// The protocol's seed has 32 bits.
		direct := bot.Kind{Name: spoken.Name, New: func(seed uint64) bot.Bot { return find(t, c.name).New(uint64(uint32(seed))) }}
		want := play(t, cfg, direct, strings.Fields(c.others)...)
		for i, got := range play(t, cfg, spoken, strings.Fields(c.others)...) {
			if pacts += got.Pacts; got.Record != want[i].Record || got.Pacts != want[i].Pacts {
				t.Errorf("%s, %s: game %d went another way; forfeits: %v", c.name, c.rules, i+1, got.Forfeits)
			}
		}
	}
	if pacts == 0 {
		t.Error("no pact was made, so pacts were not tested")
	}
}

// A simulator would take an option that it has not offered for a move.
func TestOnlyTheOptionsOnOfferAreAskedFor(t *testing.T) {
	conversation, err := os.ReadFile("../outside/testdata/conversation.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	start, _, _ := strings.Cut(string(conversation), "\n")
	for offered, want := range map[string]string{`"stay"`: "stay\n", `"diplomacy"`: "diplomacy\n", `"unknown","diplomacy","stay"`: "diplomacy\nstay\n"} {
		var out strings.Builder
		if err := speaker.Speak(find(t, "veteran"), strings.NewReader(`{"options":[`+offered+`],`+start[1:]), &out); err != nil || out.String() != want {
			t.Errorf("got %q and %v, want %q", &out, err, want)
		}
	}
}

func TestBadInputIsNamed(t *testing.T) {
	for in, want := range map[string]string{
		`hello`:                          "message 1: invalid character",
		`{"type":"news"}{"type":"move"}`: "message 2: a game begins with a start message",
		`{"type":"start","protocol":2}`:  "the protocol is version 2",
		`{"type":"start","protocol":1,"rules":{"set":"chess"}}`: `unknown rule set "chess"`,
	} {
		if err := speaker.Speak(find(t, "recruit"), strings.NewReader(in), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", in, err, want)
		}
	}
}
