package field

import (
	"fmt"
	"math"
	"testing"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// Blue is in three pieces: one forks, one lies beyond green, and one needs the builds.
const scattered = `rules classic
players red blue green
rest green 1
at siam red 24
at china blue 2
at india blue 1
at mongolia blue 2
at siberia blue 1
at egypt blue 1
at brazil red 3
at peru blue 4
at ontario green 9
turn red
`

// TestRouteKeepsItsWord follows a route blindly through the real engine.
func TestRouteKeepsItsWord(t *testing.T) {
	const games = 400
	var route Route
	kills := 0
	for n := range games {
		record, err := notation.Read([]byte(scattered))
		if err != nil {
			t.Fatal(err)
		}
		s, chance := record.State(), game.Seeded(fmt.Sprint(n))
		var v game.View
		var f Field
		play := func(move game.Move) {
			if _, err := s.Apply(move, chance, nil); err != nil {
				t.Fatal(err)
			}
			s.View(game.Red, &v)
			f.Load(&v)
		}
		s.View(game.Red, &v)
		f.Load(&v)
		if goal, ok := f.Kill(game.Blue, 0.2); !ok || !route.Plan(&f, goal) {
			t.Fatal("no route")
		}
		for _, o := range route.Orders {
			for f.Possible(o) && s.In(game.Blue) {
				play(f.Move(o, nil))
				if s.Step() == game.StepOccupy {
					play(f.MoveIn(o.Share))
				}
			}
		}
		if !s.In(game.Blue) {
			kills++
		}
	}
	if got := float64(kills) / games; got < 0.5 || math.Abs(got-route.Chance) > 0.1 {
		t.Errorf("a route with a chance of %.2f succeeded in %.2f of games: %+v", route.Chance, got, route.Orders)
	}
}
