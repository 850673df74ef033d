package attackline

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/testkit/boardtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func position(rules string, lines ...string) *game.State {
	text := "rules " + rules + "\nplayers red blue green\n" + strings.Join(lines, "\n") + "\nrest green 2\nat japan red 1\nat ural blue 1\nturn red combat"
	return must(notation.Read([]byte(text))).State()
}

func viewOf(s *game.State) *game.View {
	v := new(game.View)
	s.View(game.Red, v)
	return v
}

func oddsOf(s *game.State, line api.AttackLine) *api.LineOdds {
	return must(Odds(viewOf(s), line, pact.Standing{}, game.Seat.Name))
}

func fromBrazil(through ...string) api.AttackLine {
	return api.AttackLine{From: "brazil", Through: through}
}

// march blitzes along a line on the engine, and counts the territories taken, in all and before the first
// triple. After one it goes on as if the nuke had landed nowhere.
func march(s game.State, line api.AttackLine, chance game.Chance) (taken, unbroken int) {
	b := s.Rules().Board
	from, _ := b.Territory(line.From)
	blitz, broken := game.Move{Kind: game.MoveBlitz, Seat: game.Red, From: from}, false
	if line.Keep != nil {
		blitz.N, blitz.Stated = *line.Keep, true
	}
	for _, id := range line.Through {
		blitz.To, _ = b.Territory(id)
		for s.Owner(blitz.To) != game.Red {
			if s.Check(blitz) != nil {
				return taken, unbroken
			}
			before, roll := s, game.Move{Kind: game.MoveAttack, Seat: game.Red, From: blitz.From, To: blitz.To}
			roll.N = min(s.AttackDice(game.Red, blitz.From), s.ArmiesOf(game.Red, blitz.From)-blitz.N)
			if must(s.Apply(roll, chance, nil)); s.Craters() != before.Craters() {
				s, broken = before, true
			}
		}
		if c := s.Conquest(); s.Step() == game.StepOccupy {
			following := min(c.Most, c.Least+s.ArmiesOf(game.Red, c.From)-blitz.N)
			must(s.Apply(game.Move{Kind: game.MoveOccupy, Seat: game.Red, N: following}, chance, nil))
		}
		if taken++; !broken {
			unbroken++
		}
		blitz = game.Move{Kind: game.MoveBlitz, Seat: game.Red, From: blitz.To}
	}
	return taken, unbroken
}

func TestTheOddsAreThoseOfTheEngine(t *testing.T) {
	const games = 20_000
	africa := fromBrazil("north-africa", "egypt", "east-africa", "congo")
	keeping := africa
	keeping.Keep = new(4)
	for name, c := range map[string]struct {
		start *game.State
		line  api.AttackLine
	}{
		"classic":       {position("classic", "at brazil red 12", "at egypt blue 4"), africa},
		"keeping four":  {position("classic", "at brazil red 12", "at egypt blue 1"), keeping},
		"fallout":       {position("fallout", "at brazil red 14", "at egypt blue 5"), africa},
		"from a crater": {position("armageddon", "crater brazil red 7"), africa},
		"by a lane":     {position("thermonuclear", "at brazil red 9"), fromBrazil("argentina", "eastern-australia", "new-guinea")},
	} {
		legs, chance := oddsOf(c.start, c.line).Legs, game.Seeded(name)
		if len(legs) != len(c.line.Through) {
			t.Fatalf("%s has the legs %+v", name, legs)
		}
		reached := make([][2]float64, len(legs))
		for range games {
			taken, unbroken := march(*c.start, c.line, chance)
			for kind, n := range []int{taken, unbroken} {
				for i := range n {
					reached[i][kind] += 1.0 / games
				}
			}
		}
		for i, leg := range legs {
			for kind, p := range []float64{leg.Odds.Win, leg.Odds.Unbroken} {
				if got := reached[i][kind]; math.Abs(got-p) > 4*math.Sqrt(p*(1-p)/games) {
					t.Errorf("%s: %s is reached %.4f of the time, and its odds are %+v", name, leg.To, reached[i], *leg.Odds)
				}
			}
		}
	}
}

func TestALineGoesOnlyWhereAttacksCan(t *testing.T) {
	for name, c := range map[string]struct {
		start   *game.State
		through []string
	}{
		"no border":   {position("classic", "at brazil red 9"), []string{"argentina", "eastern-australia", "new-guinea"}},
		"twice":       {position("classic", "at brazil red 9"), []string{"peru", "peru"}},
		"back home":   {position("classic", "at brazil red 9"), []string{"peru", "brazil"}},
		"a crater":    {position("fallout", "at brazil red 9", "crater argentina"), []string{"peru", "argentina"}},
		"a wasteland": {position("thermonuclear", "at brazil red 9", "wasteland argentina blue open"), []string{"peru", "argentina"}},
		"a teammate":  {position("classic", "team red blue", "at brazil red 9", "at argentina blue 1"), []string{"peru", "argentina"}},
	} {
		if got := oddsOf(c.start, fromBrazil(c.through...)); len(got.Legs) != 1 || got.Blocked == nil || slices.Contains(got.Next, c.through[1]) {
			t.Errorf("%s: %+v", name, got)
		}
	}
	if got := oddsOf(position("classic", "at brazil red 9"), fromBrazil("peru", "venezuela")); !slices.Equal(got.Next, []string{"central-america"}) {
		t.Errorf("the line may go on to %v", got.Next)
	}
	if got := oddsOf(position("classic", "at brazil red 1"), fromBrazil("peru")); len(got.Legs) != 0 || !strings.Contains(got.Blocked.Text, "only one army") {
		t.Errorf("one army has the line %+v", got)
	}
}

func TestALineThatCannotBeReadIsRefused(t *testing.T) {
	v := viewOf(position("classic", "at brazil red 9"))
	for want, line := range map[string]api.AttackLine{
		"1 to 41 territories": fromBrazil(), "through 1 to": fromBrazil(make([]string, 42)...), `no territory "atlantis"`: fromBrazil("peru", "atlantis"),
	} {
		if _, err := Odds(v, line, pact.Standing{}, game.Seat.Name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFogHidesTheOddsBeyondIt(t *testing.T) {
	line := fromBrazil("north-africa", "egypt", "middle-east", "india", "china", "mongolia")
	one := oddsOf(position("classic fog=on", "at brazil red 9", "at egypt blue 30"), line)
	other := oddsOf(position("classic fog=on", "at brazil red 9"), line)
	// Mongolia is in sight, from Japan, but the way there is not.
	if !reflect.DeepEqual(one, other) || len(one.Legs) != 6 || one.Legs[0].Odds == nil || one.Legs[1].Odds != nil || one.Legs[5].Odds != nil {
		t.Errorf("the lines are %+v and %+v", one, other)
	}
}

// BenchmarkLargestMap sends 1,500 armies through the other 254 territories, of 5 armies each, in Fallout.
func BenchmarkLargestMap(b *testing.B) {
	m := boardtest.Dense(board.MaxTerritories)
	layout := game.NewLayout(must(game.NewRules(m, game.Fallout.Defaults(), game.FirstSeats(3))))
	for _, err := range []error{layout.Occupy(0, game.Red, 1500, 0), layout.OccupyRest(game.Blue, 5), layout.Turn(game.Red, true)} {
		must(0, err)
	}
	s, _ := layout.Start(game.Seeded("bench"), nil)
	line := api.AttackLine{From: m.ID(0), Through: m.IDs(m.All.Without(0))}
	for b.Loop() {
		if legs := oddsOf(s, line).Legs; len(legs) != 254 || legs[253].Odds.Approximate {
			b.Fatal("the line is not followed exactly to its end")
		}
	}
}
