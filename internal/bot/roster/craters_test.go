package roster_test

import (
	"fmt"
	"testing"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// Blue only sits behind craters, and piles every army on his largest stack.
func TestBotsDigOutAPlayerWhoSitsBehindCraters(t *testing.T) {
	const games, rounds = 10, 300
	const australia = "at indonesia blue %d\nat new-guinea blue 1\nat western-australia blue 1\nat eastern-australia blue %d\ncrater siam\n"
	for name, hideout := range map[string]string{
		"one crater":                 fmt.Sprintf(australia, 150, 1),
		"two craters":                fmt.Sprintf(australia, 80, 1) + "crater india\ncrater china\n",
		"two, with his stack inland": fmt.Sprintf(australia, 1, 80) + "crater india\ncrater china\n",
		"three craters":              "at argentina blue 40\ncrater peru\ncrater brazil\ncrater venezuela\ncrater north-africa\ncrater central-america\ncrater egypt\ncrater east-africa\ncrater congo\ncrater western-europe\ncrater southern-europe\n",
	} {
		for _, level := range levels {
			won := 0
			for seed := range games {
				record, err := notation.Read(fmt.Appendf(nil, "rules fallout cards=fixed\nplayers red blue green\nseed %d\nrest red 1\n%sround 20\nturn red\n", seed, hideout))
				if err != nil {
					t.Fatal(err)
				}
				s, player := record.State(), newBot(t, level)
				for v := new(game.View); !s.Over() && s.Round() <= rounds; {
					s.View(s.Awaited(), v)
					move := game.Blue.End()
					if v.Viewer == game.Red {
						move = player.Move(v)
					} else if v.Step() == game.StepBuild {
						move = game.Blue.Place(largestOf(v), v.BuildsLeft())
					}
					if _, err := record.Play(move); err != nil {
						t.Fatal(err)
					}
				}
				if s.Winner() == game.Red {
					won++
				}
			}
			if 10*won < 9*games {
				t.Errorf("%s: %s wins %d of %d", name, level, won, games)
			}
		}
	}
}

func largestOf(v *game.View) board.Territory {
	return field.Best(v.Occupied(v.Viewer), func(t board.Territory) float64 { return float64(v.Armies(t)) })
}
