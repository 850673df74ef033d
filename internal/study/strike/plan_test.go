package strike_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/bot/random"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
	"nukerisk/internal/study/strike"
	"nukerisk/internal/testkit/boardtest"
	"nukerisk/internal/testkit/gametest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func viewOf(s *game.State) *game.View {
	v := new(game.View)
	s.View(s.Awaited(), v)
	return v
}

// war is red's combat. Its lines are separated by semicolons, and green has one army wherever they say nothing.
func war(options, lines string) *game.State {
	text := "rules thermonuclear " + options + ";players red blue green;rest green 1;round 5;" + lines + ";turn red combat"
	return must(notation.Read([]byte(strings.ReplaceAll(text, ";", "\n")))).State()
}

func at(targets ...string) (orders api.StrikeOrders) {
	for _, target := range targets {
		orders.Targets = append(orders.Targets, api.TargetOrder{Target: target})
	}
	return orders
}

func plan(s *game.State, orders api.StrikeOrders) *api.StrikePlan {
	return must(strike.Plan(viewOf(s), orders, pact.Standing{}, game.Seat.Name))
}

func movesOf(p *api.StrikePlan) (moves []string) {
	for _, salvo := range p.Salvos {
		moves = append(moves, strings.TrimPrefix(salvo.Move, "red launch "))
	}
	return moves
}

func TestSalvosAreSizedAndGivenSites(t *testing.T) {
	type order = api.TargetOrder
	const blue = "at india blue 5;at japan blue 2;"
	for name, c := range map[string]struct {
		options, lines string
		orders         api.StrikeOrders
		want           []string
		short          int
	}{
		"just enough":     {"", blue + "at peru red 1 weapons 9;launched", at("india", "japan"), []string{"india from peru 5", "japan from peru 2"}, 0},
		"a first strike":  {"", blue + "at peru red 1 weapons 9", at("india", "japan"), []string{"india from peru 3", "japan from peru 1"}, 0},
		"undoubled":       {"", blue + "at peru red 1 weapons 9", api.StrikeOrders{Targets: at("japan").Targets, Undoubled: true}, []string{"japan from peru 2 undoubled"}, 0},
		"yield":           {"yield=3", blue + "at peru red 1 weapons 9;launched", at("india"), []string{"india from peru 2"}, 0},
		"too few":         {"", blue + "at peru red 1 weapons 6;launched", at("india", "japan", "siam"), []string{"india from peru 5", "japan from peru 1", ""}, 2},
		"nothing to kill": {"", blue + "at peru red 1 weapons 9;wasteland siam blue open;launched", api.StrikeOrders{Targets: []order{{Target: "siam"}, {Target: "japan", Leave: 2}, {Target: "india", Leave: 3}}}, []string{"india from peru 2"}, 0},
		"what can be answered goes first, and one's own land last": {
			"", blue + "at siam blue 1 weapons 1;at peru red 1 weapons 9;at egypt red 1;launched", at("egypt", "japan", "india"),
			[]string{"india from peru 5", "japan from peru 2", "egypt from peru 1"}, 0,
		},
		"named sites are set aside": {
			"", blue + "at peru red 1 weapons 5;at egypt red 9 weapons 5;launched", api.StrikeOrders{Targets: []order{{Target: "india"}, {Target: "japan", Sites: map[string]int{"peru": 2}}}},
			[]string{"india from peru 3 egypt 2", "japan from peru 2"}, 0,
		},
		"weapons that guard an army are kept": {"", blue + "at peru red 2 weapons 9;at brazil red 30;at egypt red 3 weapons 2;launched", at("japan"), []string{"japan from egypt 2"}, 0},
		"unless they may be overrun":          {"", blue + "at peru red 2 weapons 9;at brazil red 30;at venezuela blue 9;at egypt red 3 weapons 2;launched", at("japan"), []string{"japan from peru 2"}, 0},
		"one ocean makes way for another": {
			"submarines=on", "at peru red 1 weapons 1;at japan blue 1;sea atlantic red 1;sea pacific red 1;launched", at("central-america", "brazil"),
			[]string{"central-america from pacific 1", "brazil from atlantic 1"}, 0,
		},
	} {
		if got := plan(war(c.options, c.lines), c.orders); !slices.Equal(movesOf(got), c.want) || got.Short != c.short {
			t.Errorf("%s: %q, %d short", name, movesOf(got), got.Short)
		}
	}
}

func TestAWholeStrikeIsForetold(t *testing.T) {
	s := war("", "at peru red 1 weapons 12;at india blue 5;at siam blue 3 weapons 2;at japan blue 2 weapons 1;launched")
	blue := plan(s, at()).Groups[0]
	if want := (api.TargetGroup{Seat: wire.Blue, Targets: []string{"japan", "siam", "india"}, Weapons: 10}); !reflect.DeepEqual(blue, want) {
		t.Errorf("all of blue is %+v", blue)
	}
	got := plan(s, at(blue.Targets...))
	got.Salvos, got.Groups = nil, nil
	// Siam's two cover India too, and count once.
	want := &api.StrikePlan{Assigned: 10, Stock: 12, Killed: 10, Wastelands: 3, MostStopped: 3, Falls: []api.Fall{{Seat: wire.Blue, Doomsday: 3}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAPactIsWarnedOfOnce(t *testing.T) {
	s := war("", "at peru red 1 weapons 12;at india blue 5;at japan blue 2")
	pacts := pact.Standing{Active: []pact.Pact{{Terms: pact.Terms{Kind: pact.Alliance, From: game.Red, To: game.Blue}}}}
	got := must(strike.Plan(viewOf(s), at("egypt", "india", "japan"), pacts, game.Seat.Name)).Warnings
	if len(got) != 1 || got[0].Kind != api.WarningPact {
		t.Errorf("got %+v", got)
	}
}

func TestTheOddsAfterASalvoAreThoseOfTheAttackThatFollows(t *testing.T) {
	s := war("", "at brazil red 11 weapons 11;at peru red 4;at venezuela blue 10;at central-america blue 1 weapons 1;launched")
	b := s.Rules().Board
	chanceAfter := func(moves ...string) float64 {
		trial := *s
		for _, move := range moves {
			must(trial.Apply(must(notation.ParseMove(b, trial.Awaited(), move)), nil, nil))
		}
		return advice.Preview(viewOf(&trial), must(notation.ParseMove(b, game.Red, "blitz brazil venezuela"))).Battle.Win
	}
	orders := api.StrikeOrders{Targets: []api.TargetOrder{{Target: "venezuela", Weapons: 3}}}
	salvo := plan(s, orders).Salvos[0]
	want := &api.FollowUp{
		From: "brazil", Before: chanceAfter(),
		After: new(chanceAfter(salvo.Move, "intercept none")), Opposed: new(chanceAfter(salvo.Move, "intercept central-america 1")),
	}
	if !reflect.DeepEqual(salvo.Attack, want) || math.Abs(want.Before-0.568) > 0.001 {
		t.Errorf("got %+v, want %+v", salvo.Attack, want)
	}
	if orders.AttackFrom = "peru"; plan(s, orders).Salvos[0].Attack.From != "peru" {
		t.Error("the player's own choice of source is passed over")
	}
	if salvos := plan(s, at("venezuela", "india")).Salvos; salvos[0].Attack.After != nil || salvos[1].Attack != nil {
		t.Errorf("a wasteland, or a far territory, can be attacked: %+v", salvos)
	}
}

func TestBadOrdersAreRefused(t *testing.T) {
	v := viewOf(war("", "at peru red 1 weapons 3;at japan blue 1"))
	for words, targets := range map[string][]api.TargetOrder{
		`no territory "atlantis"`: {{Target: "atlantis"}},
		"Japan is named twice":    {{Target: "japan"}, {Target: "japan"}},
		"from 0 to":               {{Target: "japan", Weapons: -1}},
		"numbers are":             {{Target: "japan", Sites: map[string]int{"peru": math.MaxInt}}},
		`or ocean "moon"`:         {{Target: "japan", Sites: map[string]int{"moon": 1}}},
	} {
		if _, err := strike.Plan(v, api.StrikeOrders{Targets: targets}, pact.Standing{}, game.Seat.Name); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
	if _, err := strike.Plan(viewOf(war("moratorium=9", "at peru red 1 weapons 3;at japan blue 1")), at("japan"), pact.Standing{}, game.Seat.Name); err == nil {
		t.Error("a strike is planned in the moratorium")
	}
}

func TestFogLeaksNothing(t *testing.T) {
	const seen = "at brazil red 9 weapons 20;at venezuela blue 3;launched;"
	everywhere := at(board.World().IDs(board.World().All.Minus(war("", seen+"at japan blue 1").Owned(game.Red)))...)
	slices.SortStableFunc(everywhere.Targets, func(a, b api.TargetOrder) int { return strings.Compare(b.Target, a.Target) })
	first := plan(war("fog=on submarines=on", seen+"at japan green 1"), everywhere)
	if first.Falls != nil || first.Killed == 0 {
		t.Errorf("in fog the plan foretells %+v, and %d killed", first.Falls, first.Killed)
	}
	for _, secret := range []string{"at japan blue 40", "at central-america blue 1 weapons 5", "at ural green 7 weapons 2", "sea pacific blue 3"} {
		if got := plan(war("fog=on submarines=on", seen+secret), everywhere); !reflect.DeepEqual(got, first) {
			t.Errorf("%q shows in the plan", secret)
		}
		if reflect.DeepEqual(plan(war("submarines=on", seen+secret), everywhere), plan(war("submarines=on", seen+"at japan green 1"), everywhere)) && !strings.HasPrefix(secret, "sea") {
			t.Errorf("%q would not show without fog either", secret)
		}
	}
}

// Under any rules, a plan's salvos are legal one after another, and do what it says if nobody intercepts.
func TestPlansComeTrue(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	plans, falls := 0, 0
	for i := 0; plans < 1500; i++ {
		rules := gametest.AnyRules(rng, "moratorium", "0", "weapon-cost", "1")
		if !rules.Weapons || len(rules.Board.Territories) > 65 {
			continue
		}
		chance, player := game.Seeded(fmt.Sprint(i)), random.New(uint64(i))
		s, _ := game.New(rules, chance, nil)
		for moves := 0; moves < 600 && !s.Over(); moves++ {
			if v := viewOf(s); len(v.Legal().Launch) > 0 {
				if groups := plan(s, at()).Groups; len(groups) > 0 {
					p := plan(s, at(groups[rng.IntN(len(groups))].Targets...))
					plans, falls = plans+1, falls+len(p.Falls)
					carryOut(t, *s, p)
				}
			}
			must(s.Apply(player.Move(viewOf(s)), chance, nil))
		}
	}
	if falls < 10 {
		t.Errorf("only %d players fell", falls)
	}
}

func carryOut(t *testing.T, s game.State, p *api.StrikePlan) {
	seat, step, chance, fog := s.Awaited(), s.Step(), game.Seeded("trial"), s.Foggy()
	var events []game.Event
	for _, salvo := range p.Salvos {
		if salvo.Move == "" {
			continue
		} else if s.Awaited() != seat || s.Step() != step {
			return // a conquest, a doomsday or the end has come between
		}
		events = must(s.Apply(must(notation.ParseMove(s.Rules().Board, seat, salvo.Move)), chance, events))
		if s.Step() == game.StepIntercept {
			events = must(s.Apply(s.Awaited().Intercept(), chance, events))
		}
	}
	fired, killed := 0, 0
	for _, e := range events {
		switch fall := (api.Fall{Seat: wire.SeatOf(e.Seat), Doomsday: int(e.Weapons)}); {
		case e.Kind == game.Launched:
			fired += int(e.Weapons)
		case e.Kind == game.Struck:
			killed += int(e.N)
		case e.Kind == game.DoomsdayBegan && step == game.StepCombat && !fog && !slices.Contains(p.Falls, fall):
			t.Fatalf("%+v was not foretold in %+v", fall, p)
		}
	}
	if fired != p.Assigned || killed < p.Killed || killed > p.Killed && !fog {
		t.Fatalf("%d killed %d, in %+v", fired, killed, p)
	}
	for _, fall := range p.Falls {
		if !s.Held(fall.Seat.InGame()).Empty() {
			t.Fatalf("%s has not fallen, in %+v", fall.Seat, p)
		}
	}
}

// BenchmarkPlan aims at all 170 of two rivals' territories on a map of 255, from 85 sites.
func BenchmarkPlan(b *testing.B) {
	world := boardtest.Random(board.MaxTerritories, 1)
	text := "rules thermonuclear\nplayers red blue green\n" + notation.FormatMap(world) + "round 5\nlaunched\n"
	var targets []string
	for t := range world.All.All() {
		text += fmt.Sprintf("at %s %s %d weapons %d\n", world.ID(t), []string{"red", "blue", "green"}[t%3], 2+t%7, []int{12, 1, 1}[t%3])
		if t%3 != 0 {
			targets = append(targets, world.ID(t))
		}
	}
	s, orders := must(notation.Read([]byte(text+"turn red combat\n"))).State(), at(targets...)
	for b.Loop() {
		if p := plan(s, orders); len(p.Falls) != 2 {
			b.Fatalf("%d fall", len(p.Falls))
		}
	}
}
