package field_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/random"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/gametest"
)

// TestFieldFollowsTheEngine checks the bots' model of the game against the rules.
// Before each move of many games it gives a random order both to a field and to a
// copy of the game, and the two must come out alike.
func TestFieldFollowsTheEngine(t *testing.T) {
	everyOrder := []string{"trade", "place", "arm", "attack", "blitz", "launch", "nuke", "move", "intercept"}
	everyEnding := []string{"an elimination", "a win", "a goal"}
	for _, c := range []struct {
		name, fog    string
		territories  int // 0 for any map
		games, moves int
		mustSee      []string
	}{
		{"any map", "off", 0, 40, 400, slices.Concat(everyOrder, everyEnding, []string{"raze"})},
		{"fog", "on", 0, 160, 400, slices.Concat(everyOrder, everyEnding)},
		{"the largest map", "off", board.MaxTerritories, 6, 1200, everyOrder},
		{"fog on the largest map", "on", board.MaxTerritories, 6, 1200, everyOrder},
	} {
		t.Run(c.name, func(t *testing.T) {
			seen := map[string]int{}
			for n := range uint64(c.games) {
				rng := rand.New(rand.NewPCG(n, 0))
				rules := gametest.AnyRules(rng, "fog", c.fog)
				if n%4 == 3 { // or few games would come to an interception
					rules = gametest.AnyRules(rng, "fog", c.fog, "round-limit", "0", "moratorium", "0")
				}
				for c.territories > 0 && (rules.Board.All.Len() != c.territories || !rules.Weapons) {
					rules = gametest.AnyRules(rng, "fog", c.fog, "round-limit", "0", "moratorium", "1")
				}
				compareGame(comparison{t: t, rng: rng, seen: seen}, rules, n, c.moves)
			}
			for _, kind := range c.mustSee {
				if seen[kind] < 3 {
					t.Errorf("%s was compared %d times", kind, seen[kind])
				}
			}
		})
	}
}

// compareGame plays a game for so many moves after its set-up, and runs a copy of the comparison before each.
func compareGame(blank comparison, rules *game.Rules, seed uint64, moves int) {
	chance := game.Seeded(fmt.Sprint(seed))
	s, _ := game.New(rules, chance, nil)
	sound, wild := veteran.New(veteran.Sound, seed), random.New(seed)
	var v game.View
	var memories [game.MaxPlayers]field.Memory
	for i := 0; i < moves && !s.Over(); {
		s.View(s.Awaited(), &v)
		memories[v.Viewer].Note(&v)
		tries := 0
		if s.Round() > 0 {
			i, tries = i+1, 1
			if s.Hostile(v.Viewer).Len() == 1 {
				tries = 10 // wins are rare
			}
		}
		for range tries {
			c := blank
			c.name = fmt.Sprintf("game %d, move %d", seed, i)
			if i%2 == 0 { // the two ways of guessing what fog hides
				c.model.Load(&v)
			} else {
				memories[v.Viewer].Load(&c.model, &v)
			}
			c.run(&v)
		}
		player := sound.Move
		if blank.rng.IntN(4) == 0 {
			player = wild.Move
		}
		if _, err := s.Apply(player(&v), chance, nil); err != nil {
			blank.t.Fatal(err)
		}
	}
}

// A comparison is of one order's effect on a field and on a game. In fog each of
// the two guesses what is hidden in its own way, so only what is in sight is compared.
type comparison struct {
	t    *testing.T
	name string
	rng  *rand.Rand
	seen map[string]int

	model field.Field
	state game.State
}

func (c *comparison) run(v *game.View) {
	f := &c.model
	v.Guess(game.Seeded(c.name), &c.state)
	c.compareWeapons()
	if c.guessesDecideWhoIsOut() {
		return
	}
	switch v.Step() {
	case game.StepIntercept:
		n := c.rng.IntN(1 + v.MostInterceptors(v.Salvo()))
		c.apply(c.interception(v.Salvo().Target, n))
		c.seen["intercept"]++
		if f.Intercept(n); f.Land(f.Me).Empty() || c.state.Survivors() != v.Survivors() {
			return // the model stops at Me's death
		}
		c.compareLand(f.Rules().Board.All)
	case game.StepBuild, game.StepCombat:
		if from, ok := c.anyOf(f.Mine()); ok && f.Spare(from) > 0 {
			c.expect("where a strategic move can end", f.MarchTargets(from), v.MoveTargets(f.Me, from).Minus(f.Craters))
		}
		if o, ok := c.anyOrder(); ok && f.Possible(o) {
			c.follow(o)
		}
	}
}

// compareWeapons checks the cover of each target in sight, and the weapons that can reach it.
func (c *comparison) compareWeapons() {
	f, s := &c.model, &c.state
	for t := range f.Hostile().Or(f.Friendly()).Minus(f.View.Hidden()).All() {
		c.expect("the cover", f.Cover(t), s.Cover(t))
		if s.MayLaunch() && s.Mover() == f.Me && f.Hostile().Has(t) {
			launch := f.Me.Launch(t, s.LaunchSites(f.Me, t, nil)...)
			c.expect("the firepower", f.Firepower(t), launch.Fired())
		}
	}
}

// guessesDecideWhoIsOut reports whether one order could put a rival out by one guess at the fog, and not by the other.
func (c *comparison) guessesDecideWhoIsOut() bool {
	f, s := &c.model, &c.state
	for rival := range f.Rivals {
		safe := s.Held(rival).Len() > 1 && (f.Land(rival).Len() > 1 || f.InCraters[rival] > 0)
		alike := !s.Held(rival).Empty() && f.Land(rival) == s.Occupied(rival) && (f.InCraters[rival] > 0) == s.Held(rival).Meets(f.Craters)
		if !f.View.Knows(rival) && !safe && !alike {
			return true
		}
	}
	return false
}

func (c *comparison) anyOf(territories board.Set) (t board.Territory, ok bool) {
	if territories.Empty() {
		return 0, false
	}
	return territories.Nth(c.rng.IntN(territories.Len())), true
}

// anyOrder draws an order that a search might give at this step. It may not be possible.
func (c *comparison) anyOrder() (o field.Order, ok bool) {
	f, v := &c.model, c.model.View
	kinds := []field.OrderKind{field.Attack, field.Attack, field.Launch, field.Launch, field.Raze, field.March}
	if v.Step() == game.StepBuild {
		kinds = []field.OrderKind{field.Trade, field.Place, field.Arm, field.Strike}
	}
	switch o.Kind = kinds[c.rng.IntN(len(kinds))]; o.Kind {
	case field.Trade:
		return o, true
	case field.Place, field.Arm:
		o.To, ok = c.anyOf(f.Rules().Board.All)
		if o.N, o.Site = 1+c.rng.IntN(f.Builds+1), game.LandSite(o.To); f.Rules().Submarines && c.rng.IntN(2) == 0 {
			o.Site = game.SeaSite(board.Ocean(c.rng.IntN(len(f.Rules().Board.Oceans))))
		}
	case field.Strike:
		o.To, ok = c.anyOf(f.Hand.Territories.And(f.Hostile()))
	case field.Launch:
		if o.To, ok = c.anyOf(f.Hostile().Minus(v.Hidden())); ok {
			o.N = min(f.Firepower(o.To), f.SalvoFor(o.To, 1+c.rng.IntN(2*f.Defenders(o.To))))
		}
	case field.Raze:
		if o.To, ok = c.anyOf(f.Hostile().Minus(v.Hidden())); ok && !v.Foggy() { // fog could hide an interceptor
			o.N = c.rng.IntN(f.Defenders(o.To))
			return o, true
		}
		return o, false
	case field.Attack:
		if o.From, ok = c.anyOf(f.Mine().Or(f.HeldCraters)); ok {
			o.To, ok = c.anyOf(f.Links[o.From])
		}
	case field.March:
		if o.From, ok = c.anyOf(f.Mine().Or(f.HeldCraters)); ok {
			o.To, ok = c.anyOf(v.MoveTargets(f.Me, o.From))
			o.N = c.rng.IntN(1 + v.MostMoved(f.Me, o.From, o.To))
			ok = ok && o.N > 0
		}
	}
	return o, ok
}

func (c *comparison) apply(m game.Move, dice ...game.Die) {
	c.t.Helper()
	c.name += ", " + notation.FormatMove(c.state.Rules().Board, m)
	if _, err := c.state.Apply(m, &loaded{game.Seeded(c.name), dice}, nil); err != nil {
		c.t.Fatalf("%s: %v", c.name, err)
	}
}

// loaded is chance that begins with some given dice.
type loaded struct {
	game.Chance
	dice []game.Die
}

func (l *loaded) Roll() (die game.Die) {
	if len(l.dice) == 0 {
		return l.Chance.Roll()
	}
	die, l.dice = l.dice[0], l.dice[1:]
	return die
}

// interception takes the interceptors from where the model does.
func (c *comparison) interception(target board.Territory, n int) game.Move {
	scratch := c.model
	return scratch.Owner[target].Intercept(scratch.TakeWeapons(scratch.InterceptorSites(target), n, nil)...)
}

func (c *comparison) follow(o field.Order) {
	f, s, before := &c.model, &c.state, c.model
	counted := f.Rules().Board.All // where the model is exact about armies
	move := before.Move(o, nil)
	c.seen[strings.Fields(notation.FormatMove(f.Rules().Board, move))[1]]++
	if o.Kind == field.Attack {
		for counted = counted.Minus(board.SetOf(o.From, o.To)); s.Owner(o.To) != f.Me; {
			c.apply(f.Me.Attack(o.From, o.To, 1), 6, 1, 1)
		}
	} else if o.Kind == field.Raze {
		c.raze(o)
	} else {
		c.apply(move)
	}
	if s.Step() == game.StepIntercept {
		c.apply(c.interception(o.To, s.MostInterceptors(s.Salvo())))
	}
	if s.Step() == game.StepDoomsday {
		return // the model guesses where it falls
	}
	if s.Step() == game.StepOccupy {
		c.apply(f.Me.Occupy(s.Conquest().Most))
	}

	f.Do(o)
	if s.Survivors() != f.View.Survivors() {
		c.seen["an elimination"]++
	}
	if o.Kind == field.Strike || o.Kind == field.March { // the next turn has begun, with its toll and its goal
		if !s.Over() && s.Survivors() == f.In|f.Allies {
			c.compareLand(counted)
		}
		return
	}
	c.expect("the players who are in", f.In|f.Allies, s.Survivors())
	if c.expect("winning", f.Won(), s.Over()); s.Over() {
		c.noteEnding()
		return
	}
	if s.TradingDown() && !f.View.TradingDown() { // the model has already traded, and guessed the cards
		c.expect("having traded down", f.Cards[f.Me] < game.FullHand && f.Sets > s.SetsTraded(), true)
		return
	}
	c.compareLand(counted)
	c.expect("the cards in hand", f.Cards[f.Me], s.HandSize(f.Me))
	c.expect("the builds", f.Builds, s.BuildsLeft())
	c.expect("the card earned", f.Earned, s.EarnedCard())
}

// raze fires an order's salvos, and meets each with every interceptor that may be spent.
func (c *comparison) raze(o field.Order) {
	c.seen["raze"]++
	var v game.View
	var now field.Field
	for s := &c.state; s.Step() == game.StepCombat && !s.Over(); {
		s.View(c.model.Me, &v)
		if now.Load(&v); !now.Possible(o) {
			return
		}
		if c.apply(now.Move(o, nil)); s.Step() == game.StepIntercept {
			c.apply(now.Owner[o.To].Intercept(now.TakeWeapons(now.InterceptorSites(o.To), s.MostInterceptors(s.Salvo()), nil)...))
		}
	}
}

func (c *comparison) noteEnding() {
	switch c.state.Ending() {
	case game.NotEnded:
	case game.ByElimination:
		c.seen["a win"]++
	default:
		c.seen["a goal"]++
	}
}

type contents struct {
	owner   game.Seat
	armies  float64
	weapons int
}

func (c *comparison) compareLand(counted board.Set) {
	f, s := &c.model, &c.state
	c.expect("the craters", f.Craters, s.Craters())
	c.expect("the wastelands", f.Wastelands, s.Wastelands())
	for t := range s.Ground().Minus(f.View.Hidden()).All() {
		model, engine := contents{f.Owner[t], f.Armies[t], int(f.Weapons[t])}, contents{s.Owner(t), float64(s.Armies(t)), s.Weapons(t)}
		if !counted.Has(t) {
			model.armies = engine.armies
		}
		if model != engine {
			c.expect(f.Rules().Board.ID(t), model, engine)
		}
	}
	for seat := range s.Survivors().All() {
		if !f.View.Knows(seat) {
			continue
		}
		c.expect(seat.String()+"'s income", f.Income(seat), s.Income(seat).Total)
		c.expect(seat.String()+"'s weapons", f.TotalWeapons(seat), s.TotalWeapons(seat))
	}
}

func (c *comparison) expect(what string, model, engine any) {
	if model != engine {
		c.t.Fatalf("%s: %s: the field says %v, and the engine %v", c.name, what, model, engine)
	}
}
