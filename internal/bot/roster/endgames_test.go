package roster_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/boardtest"
)

var (
	endgames    = flag.Int("endgames", 40, "how many endgames TestAGeneralFindsEveryKill makes up")
	endgameSeed = flag.Uint64("endgame-seed", 0, "the first of their seeds")
)

func TestAGeneralWinsByAFewDiceAndEveryWeapon(t *testing.T) {
	const tries = 30
	for file, odds := range map[string]float64{"missed-win-1": 0.87, "missed-win-2": 0.83, "missed-win-3": 0.99} {
		start := readSkill(t, "testdata/"+file+".nrisk", 0).State()
		if won := winRate(t, start, tries, func() bot.Bot { return newBot(t, "general") }); won < odds-0.1 {
			t.Errorf("%s: it wins %.2f, and the plan in the file %.2f", file, won, odds)
		}
	}
}

func TestAGeneralDoesNotPutOffASureWin(t *testing.T) {
	for _, file := range []string{"sure-win-1", "sure-win-2"} {
		start := readSkill(t, "testdata/"+file+".nrisk", 0).State()
		if won := winRate(t, start, 10, func() bot.Bot { return newBot(t, "general") }); won < 0.9 {
			t.Errorf("%s: it wins %.2f", file, won)
		}
	}
}

// TestAGeneralFindsEveryKill makes up endgames round a plan, and finds the plan's odds by playing it on
// the engine. A general, who is not told the plan, has thrown the win away if it does much worse.
func TestAGeneralFindsEveryKill(t *testing.T) {
	const tries, muchWorse = 12, 0.4
	var planned, won float64
	thrown := 0
	for i := range uint64(*endgames) {
		e := makeEndgame(t, *endgameSeed+i)
		general := func() bot.Bot { return newBot(t, "general") }
		rate := winRate(t, e.start(t), tries, general)
		if rate < e.odds-muchWorse { // or it was unlucky
			rate = winRate(t, e.start(t), 4*tries, general)
		}
		if planned, won = planned+e.odds, won+rate; rate < e.odds-muchWorse {
			thrown++
			t.Errorf("seed %d: it wins %.2f, and the plan %.2f\n%s", *endgameSeed+i, rate, e.odds, e)
		}
	}
	n := float64(*endgames)
	t.Logf("the plans win %.1f%%, and general %.1f%%; it throws away %d of %d", 100*planned/n, 100*won/n, thrown, *endgames)
	if won < planned-0.03*n {
		t.Error("it wins less often than the plans")
	}
}

// An endgame is a position in which Red has exactly the weapons to win after some attacks. If he waits, Blue trades a huge set.
type endgame struct {
	rules           *game.Rules
	owner           [board.Slots]game.Seat
	armies, weapons [board.Slots]int
	sea             [board.MaxOceans]int
	silo            board.Territory
	holdsSet        bool
	firstStrike     bool

	attacks []plannedAttack
	placed  int // builds that the plan puts behind its first attack. The rest are weapons
	odds    float64
}

// A plannedAttack goes on until so many defenders are left.
type plannedAttack struct {
	from, to board.Territory
	leave    int
}

func makeEndgame(t *testing.T, seed uint64) *endgame {
	const fairOdds, plenty, tries = 0.7, 5000, 100
	for rng := rand.New(rand.NewPCG(seed, 2)); ; {
		e := anyEndgame(t, rng)
		if len(e.attacks) == 0 {
			continue
		}
		// With weapons to spare, the plan shows how many it needs when the dice do no more than it asks.
		e.weapons[e.silo] = plenty
		start, left := e.start(t), plenty+1
		for try := range 12 {
			if end := playTurn(t, start, try, e.script()); end.Winner() == game.Red {
				left = min(left, end.Weapons(e.silo))
			}
		}
		if e.weapons[e.silo] -= left; left > plenty {
			continue
		}
		if e.odds = winRate(t, e.start(t), tries, e.script); e.odds >= fairOdds {
			return e
		}
	}
}

func anyEndgame(t *testing.T, rng *rand.Rand) *endgame {
	oneOf := func(values ...int) int { return values[rng.IntN(len(values))] }
	b := board.World()
	if size := oneOf(0, 0, 0, 20, 30, 65, 130); size > 0 {
		b = boardtest.Random(size, rng.Uint64())
	}
	options := []game.RuleSet{game.Thermonuclear, game.Thermonuclear, game.Armageddon}[rng.IntN(3)].Defaults()
	options.Yield, options.Shield, options.WeaponCost = oneOf(1, 1, 1, 2, 3, 9), oneOf(1, 1, 2, 5), oneOf(1, 1, 1, 2, 3)
	options.Submarines, options.SalvoConquers = len(b.Oceans) > 0 && rng.IntN(4) == 0, rng.IntN(5) > 0
	rules, err := game.NewRules(b, options, game.FirstSeats(2))
	if err != nil {
		t.Fatal(err)
	}
	e := &endgame{rules: rules, holdsSet: rng.IntN(3) == 0, firstStrike: rng.IntN(6) == 0}
	filler, isCovered := []game.Seat{game.Nobody, game.Neutral}[rng.IntN(2)], rng.IntN(2) == 0
	largest := oneOf(3, 3, 6, 12)
	if e.holdsSet {
		largest += 8 // or the set alone would be enough
	}
	var red, blue board.Set
	for at := range b.All.All() {
		switch e.owner[at], e.armies[at] = filler, 1+rng.IntN(3); {
		case red.Empty() || !blue.Empty() && rng.IntN(4) == 0:
			e.owner[at], e.armies[at], red = game.Red, oneOf(1, 1, 1, 2), red.With(at)
		case blue.Empty() || rng.IntN(2) == 0:
			e.owner[at], e.armies[at], blue = game.Blue, oneOf(1, 1, 1+rng.IntN(largest*options.Yield)), blue.With(at)
			if isCovered && rng.IntN(4) == 0 {
				e.weapons[at] = 1 + rng.IntN(6)
			}
		}
	}
	e.silo = red.Nth(rng.IntN(red.Len()))
	if options.Submarines {
		for ocean := range b.Oceans {
			e.sea[ocean] = rng.IntN(game.MaxAtSea + 1)
		}
	}
	for range oneOf(1, 1, 2, 3) {
		if front := rules.Ways.In.Around(blue).And(red); !front.Empty() {
			from := front.Nth(rng.IntN(front.Len()))
			red, blue = red.Without(from), blue.Minus(e.addFront(rng, from, blue))
		}
	}
	e.placed = oneOf(0, 0, 0, 2)
	return e
}

// addFront plans a chain of attacks from a territory, gives it the armies for them, and returns their targets.
func (e *endgame) addFront(rng *rand.Rand, root board.Territory, targets board.Set) (attacked board.Set) {
	from, kills := root, 0
	for legs := 1 + rng.IntN(3); legs > 0; legs-- {
		next := e.rules.Ways.Out[from].And(targets).Minus(attacked)
		if next.Empty() {
			break
		}
		to := next.Nth(rng.IntN(next.Len()))
		killed := min(e.armies[to], 1+rng.IntN(5))
		e.attacks = append(e.attacks, plannedAttack{from, to, e.armies[to] - killed})
		if from, kills, attacked = to, kills+killed+1, attacked.With(to); killed < e.armies[to] {
			break
		}
	}
	e.armies[root] = kills + 2 + rng.IntN(4)
	return attacked
}

func (e *endgame) String() string {
	b := e.rules.Board
	var text strings.Builder
	record, _ := notation.New(e.rules, "endgame")
	for line := range strings.Lines(string(record.Text())) {
		if !strings.HasPrefix(line, "shuffle") && !strings.HasPrefix(line, "seed") {
			text.WriteString(line)
		}
	}
	for at := range b.All.All() {
		switch {
		case e.owner[at] == game.Nobody:
			fmt.Fprintf(&text, "wasteland %s nobody open\n", b.ID(at))
		case e.weapons[at] > 0:
			fmt.Fprintf(&text, "at %s %s %d weapons %d\n", b.ID(at), e.owner[at], e.armies[at], e.weapons[at])
		default:
			fmt.Fprintf(&text, "at %s %s %d\n", b.ID(at), e.owner[at], e.armies[at])
		}
	}
	for ocean, n := range e.sea {
		if n > 0 {
			fmt.Fprintf(&text, "sea %s red %d\n", b.Oceans[ocean].ID, n)
		}
	}
	sets := 40
	if e.holdsSet {
		sets = 9
		fmt.Fprintf(&text, "hand red %s %s wild\n", b.ID(5), b.ID(6))
	}
	fmt.Fprintf(&text, "hand blue %s %s %s %s wild\nsets %d\nround 8\n", b.ID(1), b.ID(2), b.ID(3), b.ID(4), sets)
	if !e.firstStrike {
		text.WriteString("launched\n")
	}
	for _, a := range e.attacks {
		fmt.Fprintf(&text, "# The plan attacks %s from %s, until %d are left.\n", b.ID(a.to), b.ID(a.from), a.leave)
	}
	return text.String() + "turn red\n"
}

func (e *endgame) start(t *testing.T) *game.State {
	record, err := notation.Read([]byte(e.String()))
	if err != nil {
		t.Fatal(err, e)
	}
	return record.State()
}

// A script plays an endgame's plan, and gives up when an attack fails. It knows nothing of the bots' code.
type script struct {
	*endgame
	next int // of the attacks
}

func (e *endgame) script() bot.Bot { return &script{endgame: e} }

func (s *script) Move(v *game.View) game.Move {
	switch v.Step() {
	case game.StepOccupy:
		return game.Red.Occupy(v.Conquest().Most)
	case game.StepBuild:
		for set := range v.Sets(v.Hand) {
			return game.Red.Trade(set)
		}
		if n := v.Rules().Affordable(max(0, v.BuildsLeft()-s.placed)); n > 0 && v.MayArm() {
			return game.Red.Arm(game.LandSite(s.silo), n)
		}
		return game.Red.Place(s.attacks[0].from, v.BuildsLeft())
	}
	for ; s.next < len(s.attacks); s.next++ {
		if a := s.attacks[s.next]; v.Owner(a.to) == game.Blue && v.Armies(a.to) > a.leave {
			if dice := v.AttackDice(game.Red, a.from); dice > 0 && v.Owner(a.from) == game.Red {
				return game.Red.Attack(a.from, a.to, dice)
			}
			return game.Red.End()
		}
	}
	target := v.Occupied(game.Blue).First()
	sites := v.LaunchSites(game.Red, target, nil)
	if len(sites) == 0 {
		return game.Red.End()
	}
	return game.Red.Launch(target, game.Volley{Site: sites[len(sites)-1].Site, Weapons: 1})
}

func winRate(t *testing.T, start *game.State, tries int, player func() bot.Bot) float64 {
	wins := 0
	for try := range tries {
		if playTurn(t, start, 100+try, player()).Winner() == game.Red {
			wins++
		}
	}
	return float64(wins) / float64(tries)
}

// playTurn has a player take Red's turn. Blue intercepts all that he can, unless the target would die anyway.
func playTurn(t *testing.T, start *game.State, seed int, player bot.Bot) *game.State {
	s, chance := *start, game.Seeded(fmt.Sprint(seed))
	var v game.View
	for !s.Over() && s.Mover() == game.Red {
		var move game.Move
		switch s.View(s.Awaited(), &v); {
		case v.Viewer == game.Red && v.Step() != game.StepIntercept:
			move = player.Move(&v)
		case v.Step() == game.StepIntercept && v.FewestToSave(v.Salvo()) <= v.MostInterceptors(v.Salvo()):
			move = v.Viewer.Intercept(game.FirstWeapons(v.MostInterceptors(v.Salvo()), v.InterceptorSites(v.Salvo().Target, nil))...)
		default:
			move = bystander(t, &v)
		}
		if _, err := s.Apply(move, chance, nil); err != nil {
			t.Fatalf("%s: %v", notation.FormatMove(s.Rules().Board, move), err)
		}
	}
	return &s
}
