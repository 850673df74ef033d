package draw

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"nukerisk/internal/maps/atlas"
)

// The client's sizes, in map units.
const (
	badgeRadius = 16
	// NameHeight is that of a line of a territory's name.
	NameHeight = 13
)

// TextWidth estimates a line's width in the client's typeface, as a multiple of its height.
func TextWidth(line string) (width float64) {
	for _, r := range line {
		switch {
		case strings.ContainsRune("iljtfrI .,'’-", r):
			width += 0.28
		case strings.ContainsRune("mwMW", r):
			width += 0.74
		case r >= 0x2e80: // the scripts of East Asia
			width++
		case unicode.IsUpper(r):
			width += 0.56
		default:
			width += 0.49
		}
	}
	return width
}

func widest(lines []string) (width float64) {
	for _, line := range lines {
		width = max(width, TextWidth(line))
	}
	return width
}

// longestLine is in letters. A longer one is cut short on the map, and still given whole everywhere else.
const longestLine = 24

// lineBreaks returns the ways to write a name: on one line, and on two that are as even as can be.
func lineBreaks(name string) [][]string {
	ways := [][]string{{name}}
	for i, r := range name {
		if (r == ' ' || r == '-') && i > 0 && i < len(name)-1 {
			two := []string{strings.TrimSpace(name[:i+1]), name[i+1:]}
			if widest(two) < widest(ways[len(ways)-1]) {
				ways = append(ways[:1], two)
			}
		}
	}
	for _, lines := range ways {
		for i, line := range lines {
			if letters := []rune(line); len(letters) > longestLine {
				lines[i] = string(letters[:longestLine-1]) + "…"
			}
		}
	}
	return ways
}

// A piece is a territory's badge and name.
type piece struct {
	badge, label vec
	lines        []string
	text         vec // the name's size
}

func (p piece) badgeRect() rect { return around(p.badge, 2*badgeRadius+2, 2*badgeRadius+2) }
func (p piece) tabRect() rect   { return around(p.badge.plus(vec{32, 0}), 26, 20) }
func (p piece) nameRect() rect  { return around(p.label, p.text.X, p.text.Y) }

func (s *sheet) takePiece(p piece, sign int) {
	s.take(p.badgeRect(), sign*2*solid)
	s.take(p.tabRect(), sign*2*faint)
	s.take(p.nameRect(), sign*solid)
}

// placePieces places the narrowest territories' pieces first, and repeats so that each can react to where the others went.
func (s *sheet) placePieces(p *Plan) []piece {
	pieces, order := make([]piece, len(s.shapes)), make([]int, len(s.shapes))
	for t, sh := range s.shapes {
		order[t], pieces[t] = t, piece{badge: sh.centre, label: sh.centre}
		s.takePiece(pieces[t], 1)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.shapes[a].depth, s.shapes[b].depth) })
	for range 3 {
		for _, t := range order {
			s.takePiece(pieces[t], -1)
			pieces[t] = s.bestPiece(t, lineBreaks(p.Territories[t].Name))
			s.takePiece(pieces[t], 1)
		}
	}
	return pieces
}

func (s *sheet) bestPiece(t int, ways [][]string) piece {
	sh := s.shapes[t]
	room := min(sh.depth, badgeRadius+5)
	spots := []vec{sh.centre}
	for _, at := range sh.cells {
		if _, depth, _ := s.under(at); depth >= 0.65*room && at.distance(sh.centre) < 3*sh.depth+20 {
			spots = append(spots, at)
		}
	}
	// With its name below it, a badge looks centred when it stands a little high.
	middle := mean(spots).towards(sh.centre, 0.5).minus(vec{0, 8})
	slices.SortStableFunc(spots, func(a, b vec) int { return cmp.Compare(a.distance(middle), b.distance(middle)) })
	near := min(len(spots), 20)
	spots = append(spots[:near:near], sample(spots[near:], 140)...)

	texts, positions := make([]vec, len(ways)), make([][]namePosition, len(ways))
	for i, lines := range ways {
		texts[i] = vec{widest(lines)*NameHeight + 4, float64(len(lines)) * NameHeight}
		positions[i] = namePositions(texts[i])
	}
	var best piece
	least := math.Inf(1)
	for _, at := range spots {
		p := piece{badge: at}
		_, depth, _ := s.under(at)
		cost := 2.2*max(0, room-depth) + 0.22*at.distance(middle)
		if cost >= least {
			continue
		}
		tab := s.coverage(p.tabRect(), t)
		cost += 40*s.coverage(p.badgeRect(), t).taken + 5*tab.taken + 5*tab.others
		for i, lines := range ways {
			p.lines, p.text = lines, texts[i]
			for _, position := range positions[i] {
				if cost+position.cost >= least {
					continue
				}
				p.label = at.plus(position.offset)
				under := s.coverage(p.nameRect(), t)
				// A name reads best wholly on its own land, and next best wholly off any.
				total := cost + position.cost + 3*float64(len(lines)-1) + 50*under.taken + 90*under.others +
					16*(1-under.own) + 30*under.own*(under.sea+under.scenery)
				if total < least {
					best, least = p, total
				}
			}
		}
	}
	return best
}

// A namePosition is an offset of a name from its badge, with a cost for how much worse it reads than straight below.
type namePosition struct {
	offset vec
	cost   float64
}

func namePositions(text vec) []namePosition {
	down, across := badgeRadius+4+text.Y/2, badgeRadius+5+text.X/2
	return []namePosition{
		{vec{0, down}, 0}, {vec{-9, down}, 3}, {vec{9, down}, 3},
		{vec{0, -down}, 9}, {vec{-9, -down}, 12}, {vec{9, -down}, 12}, {vec{-across, 0}, 12},
		{vec{-text.X / 2, down}, 11}, {vec{text.X / 2, down}, 11}, {vec{-text.X / 2, -down}, 16}, {vec{text.X / 2, -down}, 16},
		{vec{0, down + 14}, 14}, {vec{0, -down - 14}, 19}, {vec{-across - 14, 0}, 18}, {vec{across + 28, 0}, 20},
		{vec{-across, down}, 22}, {vec{across, down}, 22}, {vec{-across, -down}, 24}, {vec{across, -down}, 24},
	}
}

// placeOcean finds open water for an ocean's name and its submarines.
func (s *sheet) placeOcean(o Area) vec {
	var centres []vec
	for _, t := range o.Territories {
		centres = append(centres, s.shapes[t].centre)
	}
	wanted := mean(centres)
	size := vec{max(112, TextWidth(o.Name)*NameHeight+float64(len(o.Name))+8), 52}
	centre := s.placeBox(o, size, rect{wanted, wanted}, 420, func(r rect) float64 { return r.min.towards(r.max, 0.5).distance(wanted) })
	return centre.plus(vec{0, 9})
}

// placeContinent finds room for a continent's name and bonus, close to it and to no other if it can. If the
// only room is far off, a leader points the way.
func (s *sheet) placeContinent(c Area) (label atlas.Label, leader string) {
	ways := lineBreaks(strings.ToUpper(c.Name))
	lines := ways[len(ways)-1]
	const lineHeight, bonusHeight = 18, 30
	size := vec{76, float64(len(lines))*lineHeight + bonusHeight + 8}
	for _, line := range lines {
		size.X = max(size.X, TextWidth(line)*16+3*float64(len([]rune(line)))+12)
	}
	var own, foreign, centres []vec
	for t, sh := range s.shapes {
		if slices.Contains(c.Territories, t) {
			own, centres = append(own, sh.edge...), append(centres, sh.centre)
		} else {
			foreign = append(foreign, sample(sh.edge, 14)...)
		}
	}
	region, middle := bounding(own), mean(centres)
	own = sample(own, 160)
	foreign = sample(slices.DeleteFunc(foreign, func(p vec) bool { return region.distance(p) > 220 }), 300)
	remoteness := func(r rect) float64 {
		gap := nearest(r, own)
		return 1.5*math.Abs(gap-10) + 2.5*max(0, min(gap+22, 80)-nearest(r, foreign)) + 0.15*r.distance(middle)
	}
	centre := s.placeBox(c, size, region, 160, remoteness)
	const noLeaderWithin = 44
	if box := around(centre, size.X, size.Y); c.At == nil && nearest(box, own) > noLeaderWithin {
		leader = s.leader(box, c)
	}
	return atlas.Label{At: centre.plus(vec{0, size.Y/2 - bonusHeight - 2}).point(), Lines: lines}, leader
}

// leader returns a line from a label to a point well inside its continent, clear of badges and names if it can be.
// One that stopped at the frontier would seem to point at the neighbour that it had crossed.
func (s *sheet) leader(label rect, c Area) string {
	const wellInside = 14
	var ends []vec
	for _, t := range c.Territories {
		ends = append(ends, s.shapes[t].cells...)
	}
	var best curve
	least := math.Inf(1)
	for _, to := range sample(ends, 600) {
		from := vec{max(label.min.X, min(label.max.X, to.X)), max(label.min.Y, min(label.max.Y, to.Y))}
		_, depth, _ := s.under(to)
		length := from.distance(to)
		cost := length + 40*max(0, wellInside-depth) + 15*s.coverage(around(to, 8, 8), Sea).taken
		for along := 0.0; along < length && cost < least; along += sheetCell {
			_, _, taken := s.under(from.towards(to, along/length))
			cost += float64(2 * taken)
		}
		if cost < least {
			best, least = curve{from: from, to: to}, cost
		}
	}
	return "M" + best.from.String() + "L" + best.to.String()
}

func nearest(r rect, points []vec) float64 {
	least := math.Inf(1)
	for _, p := range points {
		least = lesser(least, r.distance(p))
	}
	return least
}

// placeBox reserves room for an area's label and returns its centre: the place that the map's maker chose, or else
// the best one within reach of the region.
func (s *sheet) placeBox(a Area, size vec, region rect, reach float64, remoteness func(rect) float64) vec {
	if a.At != nil {
		s.take(around(vec(*a.At), size.X, size.Y), solid)
		return vec(*a.At)
	}
	best, least := region.min, math.Inf(1)
	step := max(6, math.Sqrt((region.size().X+2*reach)*(region.size().Y+2*reach)/s.labelTries))
	for y := max(size.Y/2+4, region.min.Y-reach); y <= min(s.size.Y-size.Y/2-4, region.max.Y+reach); y += step {
		for x := max(size.X/2+4, region.min.X-reach); x <= min(s.size.X-size.X/2-4, region.max.X+reach); x += step {
			r := around(vec{x, y}, size.X, size.Y)
			cost := remoteness(r)
			if cost >= least {
				continue
			}
			under := s.coverage(r, Sea)
			if cost += 900*under.taken + 380*math.Sqrt(under.others) + 160*under.scenery*under.sea; cost < least {
				best, least = vec{x, y}, cost
			}
		}
	}
	s.take(around(best, size.X, size.Y), solid)
	return best
}
