package analyst

import (
	"flag"
	"fmt"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

var (
	seed     = flag.Int("seed", 5, "the first game of a measurement; the thresholds were chosen on games below 3000")
	blunders = flag.Int("blunders", 2, "how many blunders of each kind are planted")
)

var ruleSets = []string{"classic", "fallout", "thermonuclear", "armageddon"}

// A blunder is a bad way to play a turn, and the harm by which a position is known to suit it.
type blunder struct {
	name     string
	ruleSets []string
	players  []string
	maker    func() bot.Bot
	// suits is a quick test of a position.
	suits func(*game.State) bool
	// harmed is asked after the turn, and may play on.
	harmed func(before *game.State, after *match) bool
}

type botFunc func(*game.View) game.Move

func (f botFunc) Move(v *game.View) game.Move { return f(v) }

// stopsShort plays as a general, but ends its turn rather than attack a rival's last territory.
func stopsShort() bot.Bot {
	sound := botNamed("general")
	return botFunc(func(v *game.View) game.Move {
		m := sound.Move(v)
		if (isBattle(m) || m.Kind == game.MoveLaunch) && v.Occupied(v.Owner(m.To)).Len() == 1 {
			return v.Viewer.End()
		}
		return m
	})
}

// idles puts its builds on its smallest stack, and attacks nothing.
func idles() bot.Bot {
	return botFunc(func(v *game.View) game.Move {
		var f field.Field
		switch f.Load(v); {
		case v.MustTrade():
			return v.Viewer.Trade(f.BestSet())
		case v.Step() == game.StepBuild:
			return v.Viewer.Place(f.Smallest(f.Mine()), v.BuildsLeft())
		}
		return v.Viewer.End()
	})
}

// rampages builds as a veteran, and then throws its largest stack at its largest neighbour, twice.
func rampages() bot.Bot {
	sound, attacks := botNamed("veteran"), 0
	return botFunc(func(v *game.View) game.Move {
		if v.Step() != game.StepCombat {
			return sound.Move(v)
		}
		var f field.Field
		f.Load(v)
		sources := f.Front(f.Hostile()).And(v.Stacks(v.Viewer, 2))
		if attacks++; sources.Empty() || attacks > 2 {
			return v.Viewer.End()
		}
		from := f.Largest(sources)
		return v.Viewer.Blitz(from, f.Largest(v.AttackTargets(v.Viewer, from)))
	})
}

// overkills spends all its weapons, and the first strike, on the smallest stack that it can find.
func overkills() bot.Bot {
	sound := botNamed("general")
	return botFunc(func(v *game.View) game.Move {
		if v.Step() != game.StepCombat || v.Launched() {
			return sound.Move(v)
		}
		var f field.Field
		f.Load(v)
		target := f.Smallest(f.Hostile())
		return v.Viewer.Launch(target, v.LaunchSites(v.Viewer, target, nil)...)
	})
}

func someoneIsWeak(s *game.State) bool {
	for rival := range s.Survivors().Without(s.Mover()).All() {
		if s.TotalArmies(rival) < s.TotalArmies(s.Mover()) {
			return s.Round() > 4
		}
	}
	return false
}

// answered lets the others have a turn each, and returns who went out meanwhile.
func answered(before *game.State, m *match) game.Seats {
	in := m.state.Survivors()
	for !m.state.Over() && m.state.In(before.Mover()) && m.state.Mover() != before.Mover() {
		m.playTurn(nil)
	}
	return in &^ m.state.Survivors()
}

func hasNotWon(before *game.State, m *match) bool { return !m.state.Winners().Has(before.Mover()) }

func mayWin(s *game.State) bool { return s.Survivors().Len() <= 3 && someoneIsWeak(s) }

var blunderKinds = []blunder{
	{name: "a win stopped short", maker: stopsShort, suits: mayWin, harmed: hasNotWon},
	{name: "a win not tried", maker: idles, suits: mayWin, harmed: hasNotWon},
	{
		name: "a fatal exposure", maker: rampages,
		suits:  func(s *game.State) bool { return s.Round() > 4 },
		harmed: func(before *game.State, m *match) bool { return answered(before, m).Has(before.Mover()) },
	},
	{
		name: "a kill left to the next player", maker: stopsShort,
		suits: func(s *game.State) bool { return s.Survivors().Len() > 2 && someoneIsWeak(s) },
		harmed: func(before *game.State, m *match) bool {
			return m.state.Survivors() == before.Survivors() && answered(before, m).Without(before.Mover()) != 0
		},
	},
	{
		name: "a wasted first strike", maker: overkills, ruleSets: ruleSets[2:], players: []string{"veteran/hawk", "veteran/sentinel", "veteran"},
		suits: func(s *game.State) bool {
			return !s.InMoratorium() && !s.Launched() && s.TotalWeapons(s.Mover()) >= 8
		},
		harmed: func(before *game.State, m *match) bool {
			return m.state.Launched() && m.salvoKills < before.TotalWeapons(before.Mover())/2
		},
	},
}

// harms reports whether the blunder does its harm on at least four dice of five, and a general's turn on at most one.
func (b *blunder) harms(s *game.State) bool {
	mostly := func(maker func() bot.Bot, harm bool) bool {
		for dice, misses := 0, 0; dice < 5; dice++ {
			m := matchFrom(s, dice, "veteran")
			if m.playTurn(maker()); b.harmed(s, m) != harm {
				if misses++; misses > 1 {
					return false
				}
			}
		}
		return true
	}
	return mostly(b.maker, true) && mostly(func() bot.Bot { return botNamed("general") }, false)
}

// cost plays whole games between veterans, after the blunder and after a general's turn, and returns the difference in wins.
func (b *blunder) cost(s *game.State, games int) (cost float64) {
	for dice := range games {
		for i, mover := range []bot.Bot{botNamed("general"), b.maker()} {
			m := matchFrom(s, dice, "veteran")
			m.playTurn(mover)
			m.playToRound(s.Round() + 40)
			cost += float64(1-2*i) * oneIf(m.state.Winners().Has(s.Mover())) / float64(games)
		}
	}
	return cost
}

// plant returns the first position of a game that suits the blunder, or nil.
func (b *blunder) plant(tb testing.TB, on *board.Board, number int) *game.State {
	sets, players := ruleSets, []string{"veteran"}
	if b.players != nil {
		sets, players = b.ruleSets, b.players
	}
	m := newMatch(rulesOf(tb, on, sets[number%len(sets)], 3+number/4%3), number, players...)
	for m.playToRound(1); !m.state.Over() && m.state.Round() < 25; m.playTurn(nil) {
		if s := &m.state; s.Step() == game.StepBuild && b.suits(s) && b.harms(s) {
			return s
		}
	}
	return nil
}

// With -seed 3000 -blunders 40 this is the measurement in docs/review.md.
func TestPlantedBlundersAreFound(t *testing.T) {
	missed := 0
	for _, b := range blunderKinds {
		t.Run(b.name, func(t *testing.T) {
			planted, found, faults := 0, 0, map[FaultKind]int{}
			for number := *seed; planted < *blunders; number++ {
				s := b.plant(t, board.World(), number)
				if s == nil {
					continue
				}
				m := matchFrom(s, "played", "veteran")
				turns := m.collect(s.Mover())
				if m.playTurn(b.maker()); !b.harmed(s, m) {
					continue // on these dice it came to nothing
				}
				planted++
				if v := judge(t, turns.All()[0]); v.Grade == api.GradeMistake {
					found++
					faults[v.Fault.Kind]++
				} else {
					t.Logf("missed in game %d, round %d: %s; in 200 whole games it costs %.2f", number, s.Round(), sketch(v), b.cost(s, 200))
				}
			}
			missed += planted - found
			if t.Logf("found %d of %d, as %v", found, planted, faults); planted >= 10 && 10*found < 9*planted {
				t.Error("that is less than 90%")
			}
		})
	}
	if planted := *blunders * len(blunderKinds); 10*missed > planted {
		t.Errorf("%d of %d were missed", missed, planted)
	}
}

func sketch(v Verdict) string {
	return fmt.Sprintf("%s, %.2f ± %.2f from %.2f, %s", v.Grade, v.Loss, v.Margin, v.Chance, v.Fault.Kind)
}
