package character_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/character"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/sim"
	"nukerisk/internal/testkit/gametest"
)

// A spy shows a player's moves as they are made.
type spy struct {
	*character.Player
	show func(p *character.Player, v *game.View, m game.Move)
}

func (s spy) Move(v *game.View) game.Move {
	m := s.Player.Move(v)
	s.show(s.Player, v, m)
	return m
}

func find(t *testing.T, name string) bot.Kind {
	t.Helper()
	kind, err := roster.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return kind
}

func run(t *testing.T, cfg sim.Config) (results []sim.Result) {
	t.Helper()
	cfg.Seed, cfg.Workers, cfg.Pacts = "characters", 1, true
	if err := sim.Run(t.Context(), cfg, func(r []sim.Result) error { results = append(results, r...); return nil }); err != nil {
		t.Fatalf("%+v: %v", cfg.Variants[0].Options, err)
	}
	return results
}

// watch plays a bot against three others, and shows its moves.
func watch(t *testing.T, name, others, rules string, games int, show func(*character.Player, *game.View, game.Move)) {
	t.Helper()
	words := strings.Fields(rules)
	variants, err := sim.Variants(words[0], words[1:])
	if err != nil {
		t.Fatal(err)
	}
	kind, other := find(t, name), find(t, others)
	spied := bot.Kind{Name: name, New: func(seed uint64) bot.Bot { return spy{kind.New(seed).(*character.Player), show} }}
	run(t, sim.Config{Variants: variants, Bots: []bot.Kind{spied, other, other, other}, Games: games})
}

// The margins are those of a small sample. docs/bots.md has the figures.
func TestTheFourWageAShortNuclearWar(t *testing.T) {
	const games = 150
	cfg := sim.Config{Variants: []sim.Variant{{Options: game.Thermonuclear.Defaults()}}, Games: games}
	for _, c := range character.All {
		cfg.Bots = append(cfg.Bots, find(t, "veteran/"+c.ID))
	}
	var short, fired, intercepted, doomsdays int
	var wins [4]int
	for _, r := range run(t, cfg) {
		fired, intercepted, doomsdays = fired+r.Fired, intercepted+r.Intercepted, doomsdays+min(1, r.Doomsdays)
		if r.Rounds <= 10 {
			short++
		}
		for winner := range r.Winners.All() {
			wins[r.Bots[winner]]++
		}
	}
	if 2*short <= games || 12*intercepted < fired || 10*doomsdays < games || 20*slices.Min(wins[:]) < games {
		t.Errorf("of %d games %d are short and %d have a doomsday; %d of %d weapons are intercepted; wins %v", games, short, doomsdays, intercepted, fired, wins)
	}
}

func TestEachCharacterShowsInItsFirstRounds(t *testing.T) {
	count := func(kind game.MoveKind) func(*game.View, game.Move) bool {
		return func(_ *game.View, m game.Move) bool { return m.Kind == kind }
	}
	onStack := func(v *game.View, m game.Move) bool {
		return (m.Kind == game.MoveAttack || m.Kind == game.MoveBlitz) && v.Armies(m.To) >= 3
	}
	atSea := func(_ *game.View, m game.Move) bool { return m.Kind == game.MoveArm && m.Site.AtSea() }
	for _, c := range []struct {
		id, rules, deed string
		is              func(*game.View, game.Move) bool
	}{
		{"hawk", "thermonuclear", "salvos", count(game.MoveLaunch)},
		{"hawk", "classic", "attacks on stacks", onStack},
		{"hawk", "thermonuclear submarines=on", "submarines", atSea},
		{"sentinel", "thermonuclear", "weapons", count(game.MoveArm)},
		{"sentinel", "thermonuclear submarines=on", "submarines", atSea},
		{"scorcher", "thermonuclear", "entries into wastelands", func(v *game.View, m game.Move) bool { return m.Kind == game.MoveStrategic && v.Wastelands().Has(m.To) }},
		{"scorcher", "fallout", "card strikes", count(game.MoveNuke)},
		{"scorcher", "classic", "attacks on stacks", onStack},
		{"scorcher", "thermonuclear submarines=on", "submarines", atSea},
		{"broker", "thermonuclear submarines=on", "submarines", atSea},
	} {
		deeds := func(name string) (n int) {
			watch(t, name, "veteran", c.rules+" round-limit=6", 12, func(_ *character.Player, v *game.View, m game.Move) {
				if c.is(v, m) {
					n++
				}
			})
			return n
		}
		if own, plain := deeds("veteran/"+c.id), deeds("veteran"); 4*own <= 5*plain || own < 4 {
			t.Errorf("%s in %s: %d %s, against a plain veteran's %d", c.id, c.rules, own, c.deed, plain)
		}
	}
}

func TestInEveryRuleSetABrokerDealsAndASentinelWarns(t *testing.T) {
	for _, set := range game.RuleSets {
		for id, kind := range map[string]pact.Kind{"broker": pact.Coalition, "sentinel": pact.Warning} {
			turns, bound := 0, 0
			watch(t, "veteran/"+id, "veteran", set.ID+" round-limit=5", 8, func(p *character.Player, v *game.View, _ game.Move) {
				if v.AtTurnStart() {
					turns++
					if slices.ContainsFunc(p.Standing().Active, func(k pact.Pact) bool { return k.Kind == kind && k.From == v.Viewer }) {
						bound++
					}
				}
			})
			if 4*bound < turns {
				t.Errorf("%s in %s has a %s in %d turns of %d", id, set.ID, kind, bound, turns)
			}
		}
	}
}

func TestASentinelNeverFiresFirstAndAlwaysAnswers(t *testing.T) {
	for name, games := range map[string]int{"veteran/sentinel": 10, "general/sentinel": 1} {
		answers := 0
		watch(t, name, "veteran/hawk", "thermonuclear round-limit=10", games, func(p *character.Player, v *game.View, m game.Move) {
			owes := func(rival game.Seat) bool {
				_, owed := p.Standing().Blows.Unanswered(rival, v.Viewer, pact.Salvo)
				return owed && v.In(rival)
			}
			switch {
			case v.Step() != game.StepCombat:
			case m.Kind == game.MoveLaunch:
				_, provoked := p.Standing().Blows.Last(v.Owner(m.To), v.Viewer, pact.Salvo)
				if answers++; !provoked && !p.Reprisals(v).Has(v.Owner(m.To)) {
					t.Errorf("%s fires unprovoked in round %d", name, v.Round())
				}
			case v.TotalWeapons(v.Viewer) > 0:
				for _, rival := range v.Rules().Players {
					bound := func(k pact.Pact) bool { return k.Kind.IsPeace() && k.Binds(rival) && k.Binds(v.Viewer) }
					if owes(rival) && !slices.ContainsFunc(p.Standing().Active, bound) {
						t.Errorf("%s leaves a salvo unanswered in round %d", name, v.Round())
					}
				}
			}
		})
		if answers == 0 {
			t.Errorf("%s was never fired at", name)
		}
	}
}

func TestCharactersPlayLegallyUnderAnyRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		rules := gametest.AnyRules(rng, "round-limit", "7")
		if rules.Board.All.Len() > 130 {
			continue // slow, and no different
		}
		cfg := sim.Config{Variants: []sim.Variant{{Options: rules.Options, Map: atlas.Of(rules.Board)}}, Games: 1}
		for place := range rules.Players {
			cfg.Bots = append(cfg.Bots, find(t, "veteran/"+character.All[(i+place)%len(character.All)].ID))
		}
		for _, team := range rules.Teams {
			var places []int
			for seat := range team.All() {
				places = append(places, slices.Index(rules.Players, seat))
			}
			cfg.Teams = append(cfg.Teams, places)
		}
		run(t, cfg)
	}
}

func TestNoCharacterOpensWithOneTower(t *testing.T) {
	for _, level := range roster.Levels {
		for _, c := range character.All {
			watch(t, level+"/"+c.ID, "recruit", "fallout round-limit=1", 6, func(_ *character.Player, v *game.View, m game.Move) {
				const mostOfThirty = 14
				if v.Step() == game.StepDeploy && v.Armies(m.To) >= mostOfThirty {
					t.Errorf("%s/%s adds to a stack of %d", level, c.ID, v.Armies(m.To))
				}
			})
		}
	}
}
