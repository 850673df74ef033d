package game_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/gametest"
)

// The suite is seeded, so that it never fails by luck. To explore further:
//
//	go test ./internal/rules/game -run Properties -rapid.seed 0 -rapid.checks 5000
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

const movesInAGame = 300

func TestProperties(t *testing.T) {
	seen, endings := map[game.EventKind]bool{}, map[game.Ending]bool{}
	rapid.Check(t, func(t *rapid.T) {
		g := newTrial(t)
		for made := 0; made < movesInAGame && !g.record.State().Over(); {
			// A large map's set-up is long, and all alike.
			if g.record.State().Step() != game.StepDeploy || len(g.states)%8 == 0 {
				made++
				g.refusedMovesChangeNothing()
				g.legalAgreesWithCheck()
				g.guessFitsTheView()
				g.forkStandsAlike()
			}
			for _, e := range g.playLegalMove() {
				seen[e.Kind] = true
			}
			g.cardsAreConserved()
			g.piecesAreConserved()
		}
		g.readsBackAtEveryStep()
		endings[g.record.State().Ending()] = true
	})
	for ending := game.ByElimination; ending <= game.ByMission; ending++ {
		if !endings[ending] && !t.Failed() && !testing.Short() {
			t.Errorf("no game ended by %s: the suite has lost its reach", ending)
		}
	}
	for _, kind := range []game.EventKind{
		game.Swapped, game.RolledForLead, game.CardsWon, game.Reshuffled, game.CardPlayed, game.CraterToll,
		game.Intercepted, game.WastelandEntered, game.DoomsdayBegan, game.CapitalNamed, game.MissionShown, game.GameEnded,
	} {
		if !seen[kind] && !t.Failed() && !testing.Short() {
			t.Errorf("no game came to an event of kind %d: the suite has lost its reach", kind)
		}
	}
}

// A trial is one random game, and the account of its pieces that its events give.
type trial struct {
	*rapid.T
	rules           *game.Rules
	record          *notation.Record
	bots            map[game.Seat]bot.Bot
	heckler         bot.Bot // supplies moves that were legal at some other time
	heckles         []game.Move
	states          []game.State // at the start, and after each move
	texts           []string     // the opening text, then what each move added
	armies, weapons [game.Nobody + 1]int
}

func newTrial(t *rapid.T) *trial {
	seed := rapid.Uint64().Draw(t, "seed")
	g := &trial{T: t, rules: gametest.AnyRules(rand.New(rand.NewPCG(seed, 0))), bots: map[game.Seat]bot.Bot{}}
	newBot := func(name string, stream uint64) bot.Bot {
		kind, err := roster.Find(name)
		if err != nil {
			t.Fatal(err)
		}
		return kind.New(seed + stream)
	}
	for _, seat := range g.rules.Players {
		g.bots[seat] = newBot(rapid.SampledFrom([]string{"random", "random", "recruit"}).Draw(t, "bot"), uint64(seat))
	}
	g.heckler = newBot("random", 99)
	var events []game.Event
	g.record, events = notation.New(g.rules, strconv.FormatUint(seed, 10))
	g.account(events, g.record.Text())
	return g
}

func (g *trial) view(seat game.Seat) *game.View {
	v := new(game.View)
	g.record.State().View(seat, v)
	return v
}

// playLegalMove shows that the awaited seat has one.
func (g *trial) playLegalMove() []game.Event {
	seat := g.record.State().Awaited()
	m := g.bots[seat].Move(g.view(seat))
	played, err := g.record.Play(m)
	if err != nil {
		g.Fatalf("%s\n%s: %v", g.record.Text(), notation.FormatMove(g.rules.Board, m), err)
	}
	g.impactComesTrue(&g.states[len(g.states)-1], m, played.Events)
	g.account(played.Events, played.Text)
	return played.Events
}

func (g *trial) account(events []game.Event, text string) {
	g.states, g.texts = append(g.states, *g.record.State()), append(g.texts, text)
	for _, e := range events {
		switch n, w := int(e.N), int(e.Weapons); e.Kind {
		case game.Dealt, game.Claimed:
			g.armies[e.Seat]++
		case game.Deployed:
			g.armies[e.Other]++
		case game.Placed:
			g.armies[e.Other] += n
		case game.CardBonus:
			g.armies[e.Seat] += n
		case game.Moved:
			g.armies[e.Seat], g.weapons[e.Seat] = g.armies[e.Seat]-n, g.weapons[e.Seat]-w
			g.armies[e.Other], g.weapons[e.Other] = g.armies[e.Other]+n, g.weapons[e.Other]+w
		case game.Rolled:
			g.armies[e.Seat] -= int(e.Roll.AttackerLoss)
			g.armies[e.Other] -= int(e.Roll.DefenderLoss)
		case game.CraterToll:
			g.armies[e.Seat] -= n
		case game.Struck:
			g.armies[e.Other] -= n
		case game.Nuked:
			g.armies[e.Other] -= n
			g.weapons[e.Other] -= w
		case game.Armed:
			g.weapons[e.Other] += w
		case game.Fired:
			g.weapons[e.Other] -= w
		case game.Conquered, game.WastelandEntered:
			g.weapons[e.Other] -= w
		case game.Eliminated:
			g.weapons[e.Seat] = 0
		}
	}
}

func (g *trial) piecesAreConserved() {
	s := g.record.State()
	for seat := range game.Nobody + 1 {
		if a, w := s.TotalArmies(seat), s.TotalWeapons(seat); a != g.armies[seat] || w != g.weapons[seat] {
			g.Fatalf("%s has %d armies and %d weapons, but the events add up to %d and %d", seat, a, w, g.armies[seat], g.weapons[seat])
		}
	}
	for t := range g.rules.Board.All.All() {
		if s.OccupiedByAnyone().Has(t) != (s.Armies(t) > 0) || !s.Owned(s.Owner(t)).Has(t) {
			g.Fatalf("%s is %s's with %d armies", g.rules.Board.ID(t), s.Owner(t), s.Armies(t))
		}
	}
}

func (g *trial) cardsAreConserved() {
	s := g.record.State()
	cards := s.TradedPile().AppendTo(s.DrawPile())
	cards = game.Cards{Territories: s.Craters().Or(s.Capitals())}.AppendTo(cards)
	for _, seat := range g.rules.Players {
		cards = s.Hand(seat).AppendTo(cards)
		if s.HandSize(seat) != s.Hand(seat).Len() {
			g.Fatalf("%s is said to hold %d cards, and holds %d", seat, s.HandSize(seat), s.Hand(seat).Len())
		}
	}
	slices.Sort(cards)
	if deck := (game.Cards{Territories: g.rules.Board.All, Wilds: 2}).AppendTo(nil); !slices.Equal(cards, deck) || s.DrawPileSize() != len(s.DrawPile()) {
		g.Fatalf("the cards are %v, with %d said to be in the pile", cards, s.DrawPileSize())
	}
}

// noChance fails a test that draws on it.
type noChance struct{ *rapid.T }

func (c noChance) Roll() game.Die      { c.Fatal("a refused move rolled a die"); return 0 }
func (c noChance) Shuffle([]game.Card) { c.Fatal("a refused move shuffled") }

func (c noChance) Assign([]game.Mission, int) { c.Fatal("a refused move dealt missions") }

var refusalForm = regexp.MustCompile(`^[A-Z][^%]*[^.] \([BFTAHMGS]\d+\)$`)

// refusedMovesChangeNothing tries near misses: a legal move with one part
// spoilt, and a move that was legal earlier.
func (g *trial) refusedMovesChangeNothing() {
	s := g.record.State()
	legal := g.heckler.Move(g.view(s.Awaited()))
	g.heckles = append(g.heckles, legal)
	n := len(g.heckles) * 7919
	stale := g.heckles[n%len(g.heckles)/2]
	stale.Seat = legal.Seat
	for _, m := range []game.Move{spoil(legal, n), stale} {
		if s.Check(m) == nil {
			continue
		}
		after := *s
		events, err := after.Apply(m, noChance{g.T}, nil)
		_, typed := errors.AsType[*game.Refusal](err)
		if !typed || !refusalForm.MatchString(err.Error()) || len(events) > 0 || !after.Same(s) {
			g.Fatalf("%+v was refused with %q and %d events; unchanged: %t", m, err, len(events), after.Same(s))
		}
		if viewErr := g.view(s.Awaited()).Check(m); fmt.Sprint(viewErr) != err.Error() {
			g.Fatalf("the view says %v, the game %v", viewErr, err)
		}
	}
}

func spoil(m game.Move, n int) game.Move {
	value := n / 8
	switch n % 8 {
	case 0:
		m.Seat = game.Seat(value % 8)
	case 1:
		m.From = board.Territory(value % 70)
	case 2:
		m.To = board.Territory(value % 300)
	case 3:
		m.N += value%9 - 4
	case 4:
		m.Weapons += value%9 - 4
	case 5:
		m.Cards[0], m.Site = game.Card(value), game.Site(value%270)
	case 6:
		m.Volleys = append(slices.Clip(m.Volleys), game.Volley{Site: game.Site(value % 270), Weapons: value % 3})
	case 7:
		m.Kind = game.MoveKind(value % 19)
	}
	return m
}

// readsBackAtEveryStep walks the saved game through the same states, and
// shows that one cut short goes on with the same chance.
func (g *trial) readsBackAtEveryStep() {
	var moves []game.Move
	read, err := notation.Walk([]byte(g.record.Text()), func(m notation.Moment) {
		if m.Move != nil {
			moves = append(moves, *m.Move)
		}
		if !m.State.Same(&g.states[len(moves)]) {
			g.Fatalf("line %d reads back as another game", m.Line)
		}
	})
	if err != nil || read.Text() != g.record.Text() {
		g.Fatalf("the saved game does not read back: %v", err)
	}
	cut, text := rapid.IntRange(0, len(moves)).Draw(g.T, "cut"), []byte{}
	for _, added := range g.texts[:cut+1] {
		text = append(text, added...)
	}
	resumed, err := notation.Read(text)
	if err == nil && cut < len(moves) {
		_, err = resumed.Play(moves[cut:]...)
	}
	if err != nil || resumed.Text() != g.record.Text() {
		g.Fatalf("resumed after %d moves, the game went another way: %v", cut, err)
	}
}
