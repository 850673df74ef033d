package game_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/random"
	"nukerisk/internal/bot/recruit"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/testkit/gametest"
)

// A pair is two games that differ only in a secret, and the viewer from whom it is kept.
type pair struct {
	secret     string
	viewer     game.Seat
	real, twin game.State
	move       game.Move // the next in the real game
}

// pairs plays random games, most of them in fog, and yields a pair before each move after set-up, and some before.
func pairs(yield func(*pair) bool) {
	const games, moves = 100, 150
	for n := range uint64(games) {
		rng := rand.New(rand.NewPCG(n, 1))
		rules := gametest.AnyRules(rng, "fog", []string{"on", "on", "on", "off"}[n%4], "round-limit", "0", "moratorium", "0")
		chance, players := game.Seeded(strconv.FormatUint(n, 10)), []bot.Bot{random.New(n), random.New(n + 1), recruit.New()}
		s, _ := game.New(rules, chance, nil)
		viewers := append(slices.Clone(rules.Players), game.Nobody)
		for v, made := new(game.View), 0; made < moves && !s.Over(); {
			s.Glance(s.Awaited(), v)
			move := players[int(s.Awaited())%len(players)].Move(v)
			if s.Round() > 0 || rng.IntN(20) == 0 {
				made++
				secret := game.Secrets[rng.IntN(len(game.Secrets))]
				p := pair{secret.Name, viewers[rng.IntN(len(viewers))], *s, *s, move}
				if secret.Change(&p.twin, p.viewer, rng) && !p.twin.Same(s) && !yield(&p) {
					return
				}
			}
			if _, err := s.Apply(move, chance, nil); err != nil {
				panic(err)
			}
		}
	}
}

// viewsDiffer makes both views, each with a leak if one is given.
func (p *pair) viewsDiffer(leak func(*game.State, *game.View)) bool {
	var real, twin game.View
	p.real.View(p.viewer, &real)
	p.twin.View(p.viewer, &twin)
	if leak != nil {
		leak(&p.real, &real)
		leak(&p.twin, &twin)
	}
	return !real.Same(&twin)
}

// play makes the move in one game, and returns what the viewer is told, and what he then sees.
func (p *pair) play(s game.State, dice string) (told []game.Event, view *game.View, err error) {
	before, view := s.SightOf(p.viewer), new(game.View)
	events, err := s.Apply(p.move, game.Seeded(dice), nil)
	s.View(p.viewer, view)
	return game.Redact(nil, events, before, s.SightOf(p.viewer)), view, err
}

func TestASecretChangesNothingThatAViewerIsTold(t *testing.T) {
	tried := map[string]int{}
	for p := range pairs {
		tried[p.secret]++
		if p.viewsDiffer(nil) {
			t.Fatalf("%s shows in %s's view", p.secret, p.viewer)
		}
		told, view, err := p.play(p.real, "alike")
		twinTold, twinView, twinErr := p.play(p.twin, "alike")
		if p.viewer == p.move.Seat && fmt.Sprint(err) != fmt.Sprint(twinErr) {
			t.Fatalf("%s changes the answer to %+v: %v, %v", p.secret, p.move, err, twinErr)
		}
		// A move may bring the secret to light. If it has not, its events may not give it away either.
		opened := slices.ContainsFunc(told, func(e game.Event) bool { return e.Kind == game.WastelandOpened }) // which shows whose seal it was
		if twinErr == nil && view.Same(twinView) && !view.Over() && !opened && !slices.Equal(told, twinTold) && !differOnlyInTargetsOwner(told, twinTold) {
			t.Fatalf("%s shows in the events told to %s:\n%+v\n%+v", p.secret, p.viewer, told, twinTold)
		}
	}
	for _, secret := range game.Secrets {
		if tried[secret.Name] < 5 {
			t.Errorf("%s was tried only %d times", secret.Name, tried[secret.Name])
		}
	}
}

// differOnlyInTargetsOwner reports whether two tellings differ only in whose territory a salvo was aimed at, which V3 makes public.
func differOnlyInTargetsOwner(told, twinTold []game.Event) bool {
	return slices.EqualFunc(told, twinTold, func(a, b game.Event) bool {
		if a.Kind == game.Launched || a.Kind == game.Wasted {
			a.Other = b.Other
		}
		return a == b
	})
}

func TestABattleOutOfSightTellsOnlyItsChanges(t *testing.T) {
	battles, halfSeen := 0, 0
	for p := range pairs {
		sight := p.real.SightOf(p.viewer)
		if p.move.Kind != game.MoveBlitz || sight.Sees(p.move.From) && sight.Sees(p.move.To) {
			continue
		}
		told, view, _ := p.play(p.real, "some dice")
		otherTold, otherView, _ := p.play(p.real, "other dice")
		if !view.Same(otherView) || view.SightOf(p.viewer) != sight || view.Craters() != p.real.Craters() {
			continue
		}
		if battles++; len(told) > 0 {
			halfSeen++
		}
		if !slices.Equal(told, otherTold) {
			t.Fatalf("%s can tell the dice apart:\n%+v\n%+v", p.viewer, told, otherTold)
		}
	}
	if battles < 50 || halfSeen < 5 {
		t.Errorf("only %d battles were compared, %d of them half seen", battles, halfSeen)
	}
}

func TestAPlantedLeakIsCaught(t *testing.T) {
	caught := map[string]bool{}
	for p := range pairs {
		for name, leak := range game.Leaks {
			caught[name] = caught[name] || p.viewsDiffer(leak)
		}
		if !slices.Contains(slices.Collect(maps.Values(caught)), false) {
			return
		}
	}
	t.Errorf("caught only %v", caught)
}
