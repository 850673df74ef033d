package recruit

import (
	"cmp"
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

func (r *recruit) claim() game.Move {
	b := r.v.Rules().Board
	return r.me.Claim(highest(r.v.Unclaimed(), func(t board.Territory) int {
		land := b.ContinentOf(t).Territories
		return (1 + 2*land.And(r.v.Owned(r.me)).Len() - land.And(r.hostile).Len()) * 100 / land.Len()
	}))
}

func (r *recruit) answer() game.Move {
	offered, asked := r.v.SwapOffer()
	if goal := r.continent(); goal.Has(offered) && !goal.Has(asked) {
		return r.me.Accept()
	}
	return r.me.Decline()
}

// deploy spreads its own armies along the front in its continent, and puts neutral's beside the opponent.
func (r *recruit) deploy() game.Move {
	v := r.v
	if v.Deploying() == game.Neutral {
		opponent := v.Owned(v.Rules().After(r.me))
		return r.me.Place(highest(v.Occupied(game.Neutral), func(t board.Territory) int {
			return 2*r.links[t].And(opponent).Len() - 2*r.links[t].And(v.Owned(r.me)).Len() - v.Armies(t)
		}), 1)
	}
	if r.posts == nil { // no territory changes hands from here on
		targets, front := r.targets()
		for t := range cmp.Or(front, v.Occupied(r.me)).All() {
			r.posts = append(r.posts, post{t, 3 * r.links[t].And(targets).Len()})
		}
	}
	best, top := r.posts[0].at, math.MinInt
	for _, p := range r.posts {
		if need := p.armies - v.Armies(p.at); need > top {
			best, top = p.at, need
		}
	}
	return r.me.Place(best, 1)
}

// A post is a territory on the front, and the armies that it should have.
type post struct {
	at     board.Territory
	armies int
}
