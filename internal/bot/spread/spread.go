// Package spread shares a player's starting armies out over his territories (B2). It serves the
// characters, and people who have theirs placed for them.
package spread

import (
	"cmp"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Doctrine says where starting armies are wanted. It reads only who owns the viewer's
// territories and their neighbours, so fog does not hinder it, and what others place does not change it.
type Doctrine struct {
	// Shares are the sizes of the stacks, in proportion, from the best territory down.
	Shares []int

	// A territory on the front is rated by adding up these.
	Home   int // if it lies in or beside the continent that is easiest to take, and again for each target there
	Gate   int // if it guards a continent that is wholly his
	Target int // for each hostile territory that it can attack
	Threat int // for each rival who can attack it
}

// Balanced goes for one continent, and keeps a few stacks elsewhere, so that no one nuke is a disaster.
var Balanced = Doctrine{Shares: []int{7, 6, 5, 4, 3}, Home: 4, Gate: 10, Target: 1}

// Plan returns how many of the viewer's reserve go to each territory.
func (d Doctrine) Plan(v *game.View) map[board.Territory]int {
	posts, plan := d.posts(v), map[board.Territory]int{}
	for range v.Reserve(v.Viewer) {
		i := neediest(posts)
		posts[i].armies++
		plan[posts[i].at]++
	}
	return plan
}

// Next returns where the viewer's next army goes.
func (d Doctrine) Next(v *game.View) board.Territory {
	posts := d.posts(v)
	return posts[neediest(posts)].at
}

type post struct {
	at                    board.Territory
	rating, share, armies int
}

// neediest returns the post that is furthest below its share, by D'Hondt's method.
func neediest(posts []post) (best int) {
	for i, p := range posts {
		if p.share*posts[best].armies > posts[best].share*p.armies {
			best = i
		}
	}
	return best
}

// posts returns the territories that get a share, the best first.
func (d Doctrine) posts(v *game.View) (posts []post) {
	rules, own := v.Rules(), v.Owned(v.Viewer)
	hostile := rules.Board.All.Minus(own).Minus(v.TeammatesOwn(v.Viewer))
	home := easiestContinent(rules, own, hostile)
	for t := range cmp.Or(rules.Ways.In.Around(hostile).And(own), own).All() {
		targets := rules.Ways.Out[t].And(hostile)
		rating := d.Target*targets.Len() + d.Home*targets.And(home).Len()
		if home.Has(t) || targets.Meets(home) {
			rating += d.Home
		}
		if rules.Board.ContinentOf(t).Territories.Within(own) {
			rating += d.Gate
		}
		for _, rival := range rules.Players {
			if rules.Ways.In[t].And(hostile).Meets(v.Owned(rival)) {
				rating += d.Threat
			}
		}
		posts = append(posts, post{at: t, rating: rating, armies: v.Armies(t)})
	}
	slices.SortStableFunc(posts, func(a, b post) int { return b.rating - a.rating })
	// A larger map has more armies to place, and so more stacks of each size.
	const usualHolding = 10
	each := max(1, own.Len()/usualHolding)
	posts = posts[:min(len(posts), each*len(d.Shares))]
	for i := range posts {
		posts[i].share = d.Shares[i/each]
	}
	return posts
}

// easiestContinent returns, of those that he has a part of, the one with least left to take and to guard.
func easiestContinent(rules *game.Rules, own, hostile board.Set) (best board.Set) {
	bestHeld, bestCost := 0, 1
	for _, c := range rules.Board.Continents {
		gates := rules.Ways.Out.Around(rules.Board.All.Minus(c.Territories)).And(c.Territories)
		held, left := c.Territories.And(own).Len(), c.Territories.And(hostile).Len()
		if cost := left*left + gates.Len(); left > 0 && held*bestCost > bestHeld*cost {
			best, bestHeld, bestCost = c.Territories, held, cost
		}
	}
	return best
}
