package draw

import (
	"maps"
	"math"
	"slices"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/board"
)

// Sizes in map units.
const (
	// A drawing of this size fills a desktop's screen.
	screenWidth, screenHeight = 1600, 827
	largestSide               = 4800
	margin                    = 36
	// A territory of this area holds its badge and most of its name, and one of ampleArea has room to spare.
	smallArea, ampleArea = 3000, 40000
	nameMargin           = 12 // beside a name, in its territory
	speckArea            = 40
	channel              = 7
)

// maxCells bounds the memory and time that one drawing takes.
const maxCells = 1_600_000

// Traced draws a board from a picture of it, in which every territory has a cell or more.
func Traced(b *board.Board, picture *Grid) *atlas.Drawing {
	p, land := PlanOf(b), picture.land()
	size := vec{float64(max(1, land.Dx())), float64(max(1, land.Dy()))}
	scale := p.scaleFor(size, picture.areas())
	sheet := sheetFor(size.times(scale))
	cell := cellFor(sheet)
	origin := vec{float64(land.Min.X), float64(land.Min.Y)}.plus(size.minus(sheet.times(1 / scale)).times(0.5))
	g := picture.resample(int(sheet.X/cell), int(sheet.Y/cell), origin, cell/scale, len(p.Territories))

	borders := p.landBorders()
	g.FillLakes(int(speckArea / (cell * cell)))
	g.DropSpecks(int(speckArea / (cell * cell)))
	g.Separate(int(math.Ceil(channel/cell/2)), func(a, b int) bool { return borders[pairOf(a, b)] })
	g.DropSpecks(int(speckArea / (cell * cell)))
	return p.Draw(g, cell, max(2.2, 1.4*scale, 1.4*cell))
}

// scaleFor returns the map units to a cell of a picture: enough to fill the screen, and more if that leaves over
// a tenth of the territories too small for their names, or a fifth for their badges. The areas are in cells.
func (p *Plan) scaleFor(size vec, areas map[int]int) float64 {
	fill := min((screenWidth-2*margin)/size.X, (screenHeight-2*margin)/size.Y)
	if len(areas) == 0 {
		return fill
	}
	var forNames []float64
	for t, area := range areas {
		ways := lineBreaks(p.Territories[t].Name)
		width := widest(ways[len(ways)-1])*NameHeight + nameMargin
		forNames = append(forNames, width/math.Sqrt(float64(area)))
	}
	slices.Sort(forNames)
	small := float64(slices.Sorted(maps.Values(areas))[len(areas)/5])
	least := max(math.Sqrt(smallArea/small), forNames[len(forNames)-1-len(forNames)/10])
	return min(max(min(fill, math.Sqrt(ampleArea/small)), least), largestSide/max(size.X, size.Y))
}

// sheetFor returns the size of the drawing around land of a size. Tall land gets sea at its sides, for labels.
func sheetFor(land vec) vec {
	height := land.Y + 2*margin
	return vec{max(land.X+2*margin, min(land.X+320, height*screenWidth/screenHeight)), height}
}

func cellFor(sheet vec) float64 { return max(1.25, math.Sqrt(sheet.X*sheet.Y/maxCells)) }

// Draw traces a grid as it is. cell is the width of its cells and blur the smoothing of its outlines, both in map units.
// Neighbours that do not touch in it are joined by a line.
func (p *Plan) Draw(g *Grid, cell, blur float64) *atlas.Drawing {
	arcs, s := g.trace(cell, blur), newSheet(g, cell, p)
	d := &atlas.Drawing{
		Box:     atlas.Box{Width: math.Round(s.size.X), Height: math.Round(s.size.Y)},
		Scenery: outline(arcs, func(owner int) bool { return owner == Scenery }),
		Frontiers: lines(arcs, func(left, right int) bool {
			return left >= 0 && right >= 0 && p.Territories[left].Continent != p.Territories[right].Continent
		}),
	}
	// Labels that the map's maker has placed go on the sheet first, and the others after the territories' names.
	d.Continents, d.Oceans = make([]atlas.DrawnContinent, len(p.Continents)), make([]atlas.DrawnOcean, len(p.Oceans))
	drawAreas := func(placed bool) {
		for i, o := range p.Oceans {
			if placed == (o.At != nil) {
				d.Oceans[i] = atlas.DrawnOcean{ID: o.ID, Name: o.Name, At: s.placeOcean(o).point()}
			}
		}
		for i, c := range p.Continents {
			if placed == (c.At != nil) {
				label, leader := s.placeContinent(c)
				d.Continents[i] = atlas.DrawnContinent{
					ID: c.ID, Name: c.Name, Label: label, Leader: leader,
					Outline: outline(arcs, func(owner int) bool { return owner >= 0 && p.Territories[owner].Continent == i }),
				}
			}
		}
	}
	drawAreas(true)

	touching := g.Touching()
	var apart []Join
	for _, j := range p.Joins {
		if !j.Land || !touching[pairOf(j.From, j.To)] {
			apart = append(apart, j)
		} else if j.OneWay {
			at, direction := crossing(arcs, j.From, j.To)
			d.Gates = append(d.Gates, arrowhead(at, direction))
			s.take(around(at, 16, 16), solid)
		}
	}
	d.Lanes = s.route(p, apart)

	for i, piece := range s.placePieces(p) {
		t := p.Territories[i]
		d.Territories = append(d.Territories, atlas.DrawnTerritory{
			ID: t.ID, Name: t.Name, Badge: piece.badge.point(),
			Outline: outline(arcs, func(owner int) bool { return owner == i }),
			Label:   atlas.Label{At: piece.label.point(), Lines: piece.lines},
		})
	}
	drawAreas(false)
	return d
}
