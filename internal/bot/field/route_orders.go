package field

import (
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// ample is the surplus, in standard deviations, past which a tree needs no more help.
const ample = 2.0

func (r *Route) margin(root board.Territory) float64 {
	return r.nodes[root].surplus / math.Sqrt(r.nodes[root].spread)
}

func (r *Route) neediest(roots board.Set) board.Territory {
	return Best(roots, func(t board.Territory) float64 { return -r.margin(t) })
}

// reinforce gives the builds to the trees, always to the one that is likeliest to fail.
func (r *Route) reinforce() {
	roots := r.roots.Minus(r.f.Craters) // F7
	if roots.Empty() {
		if r.Unused > 0 {
			r.Base = r.f.Largest(r.f.Mine())
		}
		return
	}
	for batch := 1 + r.Unused/24; r.Unused > 0; {
		root := r.neediest(roots)
		if r.margin(root) >= ample {
			break
		}
		n := min(batch, r.Unused)
		r.nodes[root].builds += n
		r.nodes[root].surplus += float64(n)
		r.Unused -= n
	}
	r.Base = Best(roots, func(t board.Territory) float64 { return r.nodes[t].spread })
}

// soften spends the weapons in stock on the largest stacks in the way of trees that are still short.
func (r *Route) soften() {
	f := r.f
	for targets := r.Taken.Minus(r.wasted).Minus(f.Truce.Nukes); r.stock > 0 && !targets.Empty(); {
		t := f.Largest(targets)
		targets = targets.Without(t)
		n, cover := &r.nodes[t], f.Cover(t)
		root := &r.nodes[n.root]
		short := (float64(ample/2*math.Sqrt(root.spread)) - root.surplus) / odds.LossPerDefender
		hits := min(int(short+1)/f.Power, f.Bearable(f.Defenders(t)), min(r.stock, r.firepower(t))-f.WeaponsToKill(0, cover))
		if hits <= 0 {
			continue
		}
		kills := f.Kills(hits, 0)
		before, spreadBefore := odds.Price(f.Defenders(t))
		after, spreadAfter := odds.Price(f.Defenders(t) - kills)
		n.salvo, n.need = f.WeaponsToKill(kills, cover), after+1
		root.surplus += before - after
		root.spread += spreadAfter - spreadBefore
		r.stock -= n.salvo
		r.Loss += float64(n.salvo) - before + after
	}
}

func (r *Route) write() {
	r.Chance = 1
	if r.arming > 0 {
		r.Orders = append(r.Orders, Order{Kind: Arm, Site: game.LandSite(r.f.BestWeaponSite()), N: r.arming})
	}
	for root := range r.roots.All() {
		r.Chance *= odds.Normal(r.margin(root))
		if n := r.nodes[root].builds; n > 0 {
			r.Orders = append(r.Orders, Order{Kind: Place, To: root, N: n})
		}
	}
	// The likeliest failure comes first, when giving up costs least.
	for roots := r.roots; !roots.Empty(); {
		root := r.neediest(roots)
		roots = roots.Without(root)
		r.total(root)
		r.writeTree(root)
	}
	for t := range r.wasted.All() {
		o := Order{Kind: Launch, To: t, N: r.nodes[t].salvo}
		if r.goal.Raze {
			o = Order{Kind: Raze, To: t}
		}
		r.Orders = append(r.Orders, o)
	}
}

// total adds to each node's need that of its subtree.
func (r *Route) total(t board.Territory) float64 {
	n := &r.nodes[t]
	for child := range n.children.All() {
		n.need += r.total(child)
	}
	if n.children.Empty() {
		n.need += branchSlack
	}
	return n.need
}

// writeTree sends a detachment down each short branch, and the rest down the longest.
func (r *Route) writeTree(from board.Territory) {
	waiting := 0.0
	for child := range r.nodes[from].children.All() {
		waiting += r.nodes[child].need
	}
	for children := r.nodes[from].children; !children.Empty(); {
		to := Best(children, func(t board.Territory) float64 { return -r.nodes[t].need })
		n := &r.nodes[to]
		children, waiting = children.Without(to), waiting-n.need
		share := 1.0
		if !children.Empty() {
			onward := 0.0
			for child := range n.children.All() {
				onward += r.nodes[child].need
			}
			share = (onward + 1) / (onward + 1 + waiting)
			if onward == 0 {
				share = 0
			}
		}
		if n.salvo > 0 {
			r.Orders = append(r.Orders, Order{Kind: Launch, To: to, N: n.salvo})
		}
		r.Orders = append(r.Orders, Order{Kind: Attack, From: from, To: to, Share: share})
		r.writeTree(to)
	}
}
