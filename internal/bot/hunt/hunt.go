// Package hunt plans an elimination that takes some dice and then weapons.
//
// A [field.Route] gives each territory either to the dice or to the weapons. But when the weapons fall a little
// short, any kill on any front will do, and the odds of that are no product of battles. So a hunt
// plays a simple policy out many times, on dice of its own, for each way of spending the builds.
package hunt

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Hunt is the best way that was found to put one player out. The zero value is ready to plan.
type Hunt struct {
	Chance float64
	// Success and Failure are two of the play-outs. Failure is empty if Chance is 1.
	Success, Failure Story
	// Work counts the rolls of the dice that planning took.
	Work int

	start, now playout
	dice       rand.PCG
	options    []option
}

// An option is a way to spend the builds, and a policy for the battles.
type option struct {
	weapons, armies int
	root            board.Territory // where the armies go
	policy          policy
	wins, tries     int
}

// The options are sifted in rounds. Each plays the best so many out so many times more.
var rounds = [...]struct{ options, tries int }{{1 << 10, 6}, {6, 18}, {3, 64}}

// finalTries give the best option its chance. They are fresh, since luck helped to choose it.
const finalTries = 128

// mostWork cuts the play-outs short when the armies are huge.
const mostWork = 400_000

// Plan reports whether a victim can be put out in this turn with the help of weapons, at odds worth weighing.
func (h *Hunt) Plan(f *field.Field, victim game.Seat) bool {
	const longShot = 0.15
	land := f.Land(victim)
	h.Work = 0
	if !f.MayLaunch || f.InCraters[victim] > 0 || land.Meets(f.Truce.Nukes) || !f.Affords(land) {
		return false
	}
	h.start.load(f, victim)
	if h.listOptions(f); len(h.options) == 0 {
		return false
	}
	seed := uint64(0)
	for _, round := range rounds {
		h.options = h.options[:min(len(h.options), round.options)]
		for i := range h.options {
			h.try(&h.options[i], seed, round.tries, nil)
		}
		seed += uint64(round.tries)
		slices.SortStableFunc(h.options, func(a, b option) int { return cmp.Compare(b.wins, a.wins) })
		if h.options[0].chance() < longShot {
			return false
		}
	}
	best := h.options[0]
	best.wins, best.tries, h.Success, h.Failure, h.Work = 0, 0, h.Success[:0], h.Failure[:0], min(h.Work, mostWork/2)
	h.try(&best, seed, finalTries, h.keepStory)
	h.Chance = best.chance()
	if h.Chance < longShot {
		return false
	}
	builds := best.builds(f)
	h.Success, h.Failure = slices.Insert(h.Success, 0, builds...), slices.Insert(h.Failure, 0, builds...)
	return true
}

func (o *option) chance() float64 { return float64(o.wins) / float64(max(1, o.tries)) }

func (o *option) builds(f *field.Field) (s Story) {
	if o.weapons > 0 {
		s = append(s, Step{Order: field.Order{Kind: field.Arm, Site: game.LandSite(f.BestWeaponSite()), N: o.weapons}})
	}
	if o.armies > 0 {
		s = append(s, Step{Order: field.Order{Kind: field.Place, To: o.root, N: o.armies}})
	}
	return s
}

// listOptions lists the ways to divide the builds that leave the dice a task within their reach.
func (h *Hunt) listOptions(f *field.Field) {
	h.options = h.options[:0]
	short, most := h.start.shortfall(), 0
	if f.MayArm && !f.Mine().Empty() {
		most = min(f.Rules().Affordable(f.Builds), max(0, short))
	}
	roots := likeliestRoots(f, h.start.Land)
	counts := []int{most, max(0, most-1), max(0, most-3), most / 2, 0}
	slices.SortFunc(counts, func(a, b int) int { return b - a })
	for _, weapons := range slices.Compact(counts) {
		armies := f.Builds - weapons*f.Rules().WeaponCost
		if weapons+f.TotalWeapons(f.Me) == 0 || short-weapons > h.start.reach()+armies {
			continue
		}
		for i, root := range roots {
			if i > 0 && armies == 0 {
				break
			}
			for p := range policies {
				if p != thrifty || f.Power > 1 {
					h.options = append(h.options, option{weapons: weapons, armies: armies, root: root, policy: p})
				}
				if short <= weapons {
					return // the weapons are enough
				}
			}
		}
	}
}

// likeliestRoots returns where new armies could help most: the largest stacks beside the victim.
func likeliestRoots(f *field.Field, land board.Set) (roots []board.Territory) {
	const most = 3
	places := cmp.Or(f.Front(land), f.Front(f.Targets()), f.Mine(), f.HeldCraters)
	for len(roots) < most && !places.Empty() {
		t := field.Best(places, func(t board.Territory) float64 { return f.Armies[t] + f.Sum(f.Links[t].And(land))/4 })
		roots, places = append(roots, t), places.Without(t)
	}
	return roots
}

// try plays an option out. Every option meets the same dice, so that luck does little to tell them apart.
func (h *Hunt) try(o *option, seed uint64, tries int, keep func(s Story, won bool)) {
	for i := uint64(0); i < uint64(tries) && h.Work < mostWork; i++ {
		story := h.now.story[:0]
		h.now = h.start
		h.now.story = story
		h.now.build(o)
		h.dice.Seed(seed+i, 0)
		won := h.now.play(o.policy, &h.dice)
		if o.tries++; won {
			o.wins++
		}
		if h.Work += h.now.work; keep != nil {
			if won {
				h.now.finish()
			}
			keep(h.now.story, won)
		}
	}
}

// keepStory keeps the first failure, and the success with the fewest defeats, which is the plainest to show.
func (h *Hunt) keepStory(s Story, won bool) {
	switch {
	case won && (len(h.Success) == 0 || s.defeats() < h.Success.defeats()):
		h.Success = append(h.Success[:0], s...)
	case !won && len(h.Failure) == 0:
		h.Failure = append(h.Failure, s...)
	}
}
