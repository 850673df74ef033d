package draw

import (
	"cmp"
	"math"
	"slices"

	"nukerisk/internal/maps/atlas"
)

// A curve is a quadratic Bézier curve.
type curve struct{ from, control, to vec }

// bowed returns the curve whose control point stands aside by a share of its length.
func bowed(from, to vec, bow float64) curve {
	along := to.minus(from)
	return curve{from, from.towards(to, 0.5).plus(vec{along.Y, -along.X}.times(bow)), to}
}

func (c curve) at(k float64) vec {
	return c.from.towards(c.control, k).towards(c.control.towards(c.to, k), k)
}
func (c curve) String() string {
	return "M" + c.from.String() + "Q" + c.control.String() + " " + c.to.String()
}
func (c curve) length() float64 { return c.from.distance(c.at(0.5)) + c.at(0.5).distance(c.to) }

// routingEffort is how many pairs of ports are tried for all of a map's lanes together.
const routingEffort = 24_000

// route draws a line for each join, the shortest first.
func (s *sheet) route(p *Plan, joins []Join) []atlas.DrawnLane {
	span := func(j Join) float64 { return s.shapes[j.From].centre.distance(s.shapes[j.To].centre) }
	slices.SortStableFunc(joins, func(a, b Join) int { return cmp.Compare(span(a), span(b)) })
	tries := max(1, min(300, routingEffort/(len(joins)+1)))
	lanes := []atlas.DrawnLane{}
	for _, j := range joins {
		lane := atlas.DrawnLane{From: p.Territories[j.From].ID, To: p.Territories[j.To].ID, Extra: j.Extra, Land: j.Land}
		curves := s.wrapping(j, tries)
		if curves == nil {
			curves = []curve{s.bestCurve(j, tries)}
		} else {
			lane.Exits = []atlas.Exit{s.exit(curves[0].to, p.Territories[j.To].Name), s.exit(curves[1].from, p.Territories[j.From].Name)}
		}
		first, last := curves[0], curves[len(curves)-1]
		lane.Ports = []atlas.Point{first.from.point(), last.to.point()}
		for _, c := range curves {
			lane.Path += c.String()
			steps := math.Ceil(c.length() / sheetCell)
			for step := 0.0; step <= steps && tries > 1; step++ {
				s.take(around(c.at(step/steps), 2, 2), faint)
			}
		}
		if j.OneWay {
			head := arrowhead(last.at(0.55), last.at(0.6).minus(last.at(0.5)))
			lane.OneWay = &head
		}
		s.take(around(first.from, 8, 8), faint)
		s.take(around(last.to, 8, 8), faint)
		lanes = append(lanes, lane)
	}
	return lanes
}

// ports returns where a line may leave a territory: its coast, if it has one.
func (sh shape) ports(most int) []vec {
	if len(sh.coast) == 0 {
		return sample(sh.edge, most)
	}
	return sample(sh.coast, most)
}

func (s *sheet) bestCurve(j Join, tries int) curve {
	type pair struct {
		from, to vec
		cost     float64
	}
	from, to := s.shapes[j.From], s.shapes[j.To]
	var pairs []pair
	for _, a := range from.ports(4 + tries/3) {
		for _, b := range to.ports(4 + tries/3) {
			// A line too short to show its dots is worse than a longer one.
			const legible = 24
			length := a.distance(b)
			pairs = append(pairs, pair{a, b, max(length, 3*legible-2*length) + 0.15*(a.distance(from.centre)+b.distance(to.centre))})
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(a.cost, b.cost) })
	near := min(len(pairs), (tries+1)/2)
	usual := 0.1 // a lane bows a little, and a road runs straight
	if j.Land {
		usual = 0
	}
	best, least := bowed(pairs[0].from, pairs[0].to, usual), math.Inf(1)
	if tries == 1 {
		return best
	}
	for _, p := range append(pairs[:near:near], sample(pairs[near:], tries/2)...) {
		for _, bow := range []float64{0.1, -0.1, 0, 0.25, -0.25, 0.45, -0.45, 0.7, -0.7} {
			c := bowed(p.from, p.to, bow)
			cost := p.cost + 1.5*(c.length()-p.from.distance(p.to)) + 20*math.Abs(math.Abs(bow)-usual)
			if cost += s.obstacles(c, j, least-cost); cost < least {
				best, least = c, cost
			}
		}
	}
	return best
}

// obstacles adds up what a curve runs over, and stops counting at limit.
func (s *sheet) obstacles(c curve, j Join, limit float64) (cost float64) {
	length := c.length()
	steps := math.Ceil(min(length/sheetCell, 120)) + 1
	for step := 0.0; step <= steps && cost < limit; step++ {
		owner, depth, taken := s.under(c.at(step / steps))
		penalty := 1.5 * float64(min(taken, solid))
		switch {
		case owner == j.From || owner == j.To:
			penalty += 2
		case owner >= 0:
			penalty += 4 + depth/4
			if c.at(step/steps).distance(s.shapes[owner].centre) < 2*badgeRadius {
				penalty += 10
			}
		case owner == Scenery:
			penalty++
		default: // open water is better than a shore
			penalty += max(0, 12-depth) / 10
		}
		cost += penalty * length / steps
	}
	return cost
}

// wrapping returns the two halves of a line that is much shorter round the back of the map, or nil.
func (s *sheet) wrapping(j Join, tries int) []curve {
	// Swapping the axes makes top and bottom the same case as left and right.
	for _, turn := range []func(vec) vec{func(v vec) vec { return v }, func(v vec) vec { return vec{v.Y, v.X} }} {
		width := turn(s.size).X
		gap := math.Abs(turn(s.shapes[j.From].centre).X - turn(s.shapes[j.To].centre).X)
		if gap < 0.58*width {
			continue
		}
		across := func(a, b vec) int { return cmp.Compare(turn(a).X, turn(b).X) }
		from, to := s.shapes[j.From].ports(400), s.shapes[j.To].ports(400)
		a, b, exit := turn(slices.MinFunc(from, across)), turn(slices.MaxFunc(to, across)), 0.0
		if across(from[0], to[0]) > 0 {
			a, b, exit = turn(slices.MaxFunc(from, across)), turn(slices.MinFunc(to, across)), width
		}
		out, in := math.Abs(a.X-exit), math.Abs(b.X-(width-exit))
		level := func(own, other, share float64) float64 { return own + max(-30, min(30, (other-own)*share)) }
		leaves, enters := vec{exit, level(a.Y, b.Y, out/(out+in))}, vec{width - exit, level(b.Y, a.Y, in/(out+in))}
		halves := []curve{
			{turn(a), turn(vec{(a.X + leaves.X) / 2, leaves.Y}), turn(leaves)},
			{turn(enters), turn(vec{(b.X + enters.X) / 2, enters.Y}), turn(b)},
		}
		round := out + in + 200
		for _, half := range halves {
			round += s.obstacles(half, j, math.Inf(1))
		}
		direct := s.bestCurve(j, min(tries, 20))
		if round < direct.length()+s.obstacles(direct, j, math.Inf(1)) {
			return halves
		}
	}
	return nil
}

// exit finds room beside an exit for the words that say where its line leads.
func (s *sheet) exit(at vec, name string) atlas.Exit {
	size, inward := vec{TextWidth("to "+name) * 12, 14}, math.Copysign(1, s.size.X/2-at.X)
	start := vec{at.X + 6*inward, at.Y}
	var best vec
	least := math.Inf(1)
	for _, rise := range []float64{-12, 14, -28, 30, -44, 46, -60, 62} {
		under := s.coverage(around(start.plus(vec{inward * size.X / 2, rise}), size.X, size.Y), Sea)
		if cost := math.Abs(rise) + 100*under.taken + 200*under.others; cost < least {
			best, least = start.plus(vec{0, rise}), cost
		}
	}
	s.take(around(best.plus(vec{inward * size.X / 2, 0}), size.X, size.Y), solid)
	return atlas.Exit{At: at.point(), Caption: best.plus(vec{0, 4}).point()}
}
