package field

import (
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// A Goal is territories to be taken in this turn.
type Goal struct {
	Targets   board.Set
	Waste     bool    // a wasteland will do as well as a conquest
	Raze      bool    // what is laid waste gets an order to raze it, and not one salvo
	Detour    int     // how many other territories a stack may cross to help, where a nearer one exists
	Variation uint32  // if not 0, it randomises close choices, so that each value finds another route
	Likely    bool    // it is of no use at a chance below [LikelyChance], so planning may give up early
	Sparing   bool    // a weapon in stock is worth as much as a new one, whatever ArmyPrice is
	ArmyPrice float64 // what an army already on the board is worth, beside a new one at 1
}

// LikelyChance is the least that a likely goal needs. A tree that is short by more than
// likelyMargin standard deviations cannot have it.
const LikelyChance, likelyMargin = 0.3, 0.56

// A Route is a way to a goal: a forest of attacks, each tree rooted in one of Me's stacks.
type Route struct {
	Orders []Order // builds, and then attacks and salvos
	Chance float64
	Loss   float64         // armies and weapons expected to be spent
	Taken  board.Set       // the targets, and whatever lies on the way
	Base   board.Territory // the root that could best use more armies
	Unused int             // builds that the goal does not need

	f        *Field
	goal     Goal
	left     board.Set // targets not yet attached
	sources  board.Set // Me's places, and conquests planned
	roots    board.Set
	wasted   board.Set
	shelters board.Set // where others have interceptors that no salvo has drawn
	onLand   int       // Me's weapons there, as the route began
	stock    int       // weapons not yet spoken for
	arming   int       // weapons to build
	nodes    [board.Slots]node
}

// A node is a territory in the forest, or on a bridge that may join it.
type node struct {
	root     board.Territory
	children board.Set
	price    float64 // of a target
	need     float64 // armies that its subtree will use up
	salvo    int

	// For a root: surplus is its spare armies beyond the expected need, and spread is the variance of
	// that. It also holds the builds given to the tree.
	surplus, spread float64
	builds          int

	// For a bridge, which is a path over territories that are no targets: the cost from here to a
	// target, the next step, and that target.
	toll      float64
	next, end board.Territory
}

// What a tree needs beyond its expected losses, fitted to the exact odds of short chains.
const (
	rootSlack   = -0.3
	branchSlack = 1.0
)

// Plan lays a route to a goal, and reports whether there is one.
//
//  1. Attach the targets one at a time, each time by the cheapest means: an
//     attack from the forest, a bridge over other territories, or a salvo.
//  2. Share the builds, and then the weapons, among the trees that are short.
//  3. Write the orders, tree by tree.
func (r *Route) Plan(f *Field, goal Goal) bool {
	r.f, r.goal, r.left, r.sources = f, goal, goal.Targets, f.Mine().Or(f.HeldCraters)
	r.Orders, r.Loss, r.Taken, r.Unused = r.Orders[:0], 0, board.Set{}, f.Builds
	r.roots, r.wasted, r.stock, r.arming = board.Set{}, board.Set{}, 0, 0
	if !goal.Targets.Within(f.Targets()) {
		return false
	}
	if f.MayLaunch {
		r.stock, r.onLand = f.TotalWeapons(f.Me), f.WeaponsIn(f.Owned[f.Me])
	}
	if f.MayLaunch && goal.Waste {
		r.shelters = f.Rules().Board.All.Minus(f.Owned[f.Me]).AtLeast(&f.Weapons, 1)
	}
	for t := range r.sources.All() {
		r.nodes[t] = node{root: t, surplus: f.Spare(t)}
	}
	for t := range r.left.All() {
		n := &r.nodes[t]
		n.price, n.toll, n.end = f.price(t), 0, t
	}
	for !r.left.Empty() {
		if !r.extend() || goal.Likely && r.isUnlikely() {
			return false
		}
	}
	r.reinforce()
	r.soften()
	r.write()
	return true
}

// isUnlikely reports whether the trees already lack more than the builds and the weapons could make up.
// What they lack only grows as they do.
func (r *Route) isUnlikely() bool {
	const mostSavedByKill = 1.1
	lacking := 0.0
	for root := range r.roots.All() {
		if n := &r.nodes[root]; n.surplus < 0 {
			lacking += max(0, -n.surplus-float64(likelyMargin*math.Sqrt(n.spread)))
		}
	}
	return lacking > float64(r.Unused)+float64(mostSavedByKill*float64(r.stock*r.f.Power))
}

// LeastLoss returns a floor under what any route loses in taking a territory or laying it waste.
func (f *Field) LeastLoss(t board.Territory) float64 {
	const lastDefender = 0.35 // rolls one die, and so costs less
	perArmy := odds.LossPerDefender
	if f.MayLaunch && f.Power > 1 {
		perArmy = 1 / float64(f.Power)
	}
	return float64(perArmy*float64(f.Defenders(t))) - lastDefender
}

// price returns the armies that a conquest uses up: those that die, and one that stays.
func (f *Field) price(t board.Territory) float64 {
	loss, _ := odds.Price(f.Defenders(t))
	return loss + 1
}

func (r *Route) extend() bool {
	f, beside := r.f, r.f.Inbound.Around(r.left)
	bridges, besideBridges := r.bridges(beside)
	var from, to board.Territory
	cheapest := math.Inf(1)
	inTouch := beside.Meets(r.sources)
	for source := range r.sources.And(beside.Or(besideBridges)).All() {
		steps := r.left.Or(bridges)
		if inTouch && r.nodes[r.nodes[source].root].surplus < 3 {
			steps = r.left // only a stack is worth a detour
		}
		for t := range f.Links[source].And(steps).All() {
			if cost := r.cost(source, t); cost < cheapest {
				from, to, cheapest = source, t, cost
			}
		}
	}
	if target, cost := r.cheapestSalvo(cheapest); cost < cheapest {
		r.waste(target)
		return true
	}
	if math.IsInf(cheapest, 1) {
		return false
	}
	for ; !r.left.Has(to); from, to = to, r.nodes[to].next {
		r.attach(from, to)
	}
	r.attach(from, to)
	return true
}

// bridges finds, for the other territories from which a target can be reached, the cheapest of the shortest
// ways there. It is given what lies beside the targets, and also returns what lies beside the bridges.
func (r *Route) bridges(beside board.Set) (found, besideFound board.Set) {
	f := r.f
	open := f.Targets().Minus(r.goal.Targets).Minus(r.Taken)
	reached := false
	for layer, span := r.left, 0; !layer.Empty(); span++ {
		if reached = reached || beside.Meets(r.sources); reached && span >= r.goal.Detour {
			break
		}
		outer := beside.And(open).Minus(found)
		beside = board.Set{}
		for t := range outer.All() {
			onward := f.Links[t].And(layer)
			next := onward.First()
			if span > 0 { // no target has a toll
				next = Best(onward, func(n board.Territory) float64 { return -r.nodes[n].toll })
			}
			n := &r.nodes[t]
			n.toll, n.next, n.end = r.nodes[next].toll+f.price(t), next, r.nodes[next].end
			beside = beside.Or(f.Inbound[t])
		}
		found, besideFound, layer = found.Or(outer), besideFound.Or(beside), outer
	}
	return found, besideFound
}

// cost returns what it takes to reach the next target by way of t. It leaves out what that target
// would cost in any case, to new armies that stood beside it.
func (r *Route) cost(source, t board.Territory) float64 {
	f, s, n := r.f, &r.nodes[source], &r.nodes[t]
	extra := n.toll
	if !s.children.Empty() || s.root == source {
		extra += 2 * branchSlack
	}
	price := r.nodes[n.end].price
	covered := Clamp(r.nodes[s.root].surplus, 0, extra+price)
	if (r.Unused == 0 || f.Craters.Has(s.root)) && r.stock == 0 { // nothing can make up a shortfall
		extra += 2 * (extra + price - covered)
	}
	extra += r.goal.jitter(s.root, t)
	onward := f.Links[n.end].And(r.left) // fewest first, or a dead end is left behind
	if n.toll > 0 && (!onward.Empty() || f.Links[n.end].Meets(r.Taken)) {
		extra += price / 2 // the forest may yet get there without a bridge
	}
	return extra - float64(covered*(1-r.goal.ArmyPrice)) + float64(onward.Len())/3
}

// jitter returns a repeatable pseudo-random cost, from 0 to 4 armies, for one choice under the
// goal's variation.
func (g *Goal) jitter(root, t board.Territory) float64 {
	hash := g.Variation * 0x9e3779b1 * (uint32(root)<<7 + uint32(t)<<1 + 1)
	hash = (hash ^ hash>>15) * 0x85ebca6b
	return float64(float64(hash) / (1 << 30))
}

func (r *Route) attach(from, to board.Territory) {
	loss, spread := odds.Price(r.f.Defenders(to))
	parent := &r.nodes[from]
	root, need := &r.nodes[parent.root], loss+1
	switch {
	case !r.roots.Has(parent.root):
		need, spread = need+rootSlack, spread+1
	case !parent.children.Empty():
		need, spread = need+branchSlack, spread+1
	}
	root.surplus -= need
	root.spread += spread
	parent.children = parent.children.With(to)
	n := &r.nodes[to]
	n.root, n.children, n.need, n.salvo = parent.root, board.Set{}, loss+1, 0
	r.roots, r.sources = r.roots.With(parent.root), r.sources.With(to)
	r.left, r.Taken = r.left.Without(to), r.Taken.With(to)
	r.Loss += loss
}

// cheapestSalvo returns the target that is best left to weapons, with its cost
// on the same scale as an attack's. While a victim could answer with a doomsday,
// dice must come first if they can (T18).
func (r *Route) cheapestSalvo(byDice float64) (best board.Territory, cheapest float64) {
	f := r.f
	cheapest = math.Inf(1)
	if !r.goal.Waste || !f.MayLaunch || r.stock == 0 && (!f.MayArm || r.Unused == 0) {
		return 0, cheapest
	}
	victim := f.Owner[r.left.First()]
	if r.roots.Empty() && !math.IsInf(byDice, 1) && !f.LostToDice.Has(victim) && f.TotalWeapons(victim) > r.defences(r.left) {
		return 0, cheapest
	}
	affordable := f.Rules().Affordable(r.Unused)
	for t := range r.left.Minus(f.Truce.Nukes).All() {
		salvo := r.salvoFor(t)
		stocked := min(salvo, r.stock, r.firepower(t))
		if salvo > stocked && (!f.MayArm || salvo-stocked > affordable) {
			continue
		}
		if r.goal.Sparing {
			stocked = 0
		}
		dearer := (salvo - stocked) * (f.Rules().WeaponCost - 1)
		if cost := float64(salvo+dearer) - float64(float64(stocked)*(1-r.goal.ArmyPrice)) - r.nodes[t].price + 1; cost < cheapest {
			best, cheapest = t, cost
		}
	}
	return best, cheapest
}

// firepower is [Field.Firepower] at a target that no truce protects, without counting the weapons on land again.
func (r *Route) firepower(t board.Territory) int { return r.onLand + r.f.firepowerAtSea(t) }

// defences counts the weapons that could intercept for any of targets.
func (r *Route) defences(targets board.Set) int {
	var shelters board.Set
	for t := range targets.All() {
		shelters = shelters.Or(r.f.InterceptorSites(t))
	}
	return r.f.WeaponsIn(shelters)
}

// salvoFor counts the weapons that empty a target. Each interceptor is paid for
// once, and not at all if it will have been overrun.
func (r *Route) salvoFor(t board.Territory) int {
	f := r.f
	shelter := f.Rules().InterceptionRange(t).And(r.shelters)
	if !shelter.Empty() {
		shelter = shelter.And(f.InterceptorSites(t)).Minus(r.Taken.Minus(r.wasted))
	}
	return f.WeaponsToKill(f.Defenders(t), f.WeaponsIn(shelter))
}

func (r *Route) waste(t board.Territory) {
	salvo := r.salvoFor(t)
	stocked := min(salvo, r.stock, r.firepower(t))
	r.stock -= stocked
	r.arming += salvo - stocked
	r.Unused -= (salvo - stocked) * r.f.Rules().WeaponCost
	r.nodes[t].salvo = salvo
	r.shelters = r.shelters.Minus(r.f.InterceptorSites(t))
	r.left, r.Taken, r.wasted = r.left.Without(t), r.Taken.With(t), r.wasted.With(t)
	r.Loss += float64(salvo)
}

// Kill returns the goal of putting a player out, and whether it could be done at all (B16, F7).
func (f *Field) Kill(victim game.Seat, armyPrice float64) (Goal, bool) {
	land := f.Land(victim)
	return Goal{Targets: land, Waste: true, Detour: 2, ArmyPrice: armyPrice}, f.InCraters[victim] == 0 && f.Affords(land)
}

// Affords reports whether all that Me has could be enough to take some territories.
func (f *Field) Affords(targets board.Set) bool {
	places := f.Mine().Or(f.HeldCraters)
	means := f.Sum(places) - float64(f.Mine().Len()) + float64(f.Builds)
	if f.MayLaunch {
		means = float64((means + float64(f.TotalWeapons(f.Me))) * float64(f.Power))
	}
	return !targets.Empty() && means >= 0.6*(f.Sum(targets)+float64(targets.Len()))
}
