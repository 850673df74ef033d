package main

import (
	"errors"
	"image"
	"maps"
	"math"
	"slices"

	"nukerisk/internal/maps/draw"
	"nukerisk/internal/rules/board"
)

// rulesOf reads the land borders and the coasts off the grid, so that rules and drawing cannot disagree.
func rulesOf(s *source, g *draw.Grid) (*board.Board, error) {
	// A bonus depends on the borders, so the board is built twice.
	b, err := boardOf(s, g, make([]int, len(s.continents)))
	if err != nil {
		return nil, err
	}
	var bonuses []int
	for _, c := range b.Continents {
		bonuses = append(bonuses, fairBonus(b, c))
	}
	return boardOf(s, g, bonuses)
}

// fairBonus pays for each territory, and again for each that must be guarded. It is within one of each of the world's.
func fairBonus(b *board.Board, c board.Continent) int {
	exposed := b.Plain.Out.Around(b.All.Minus(c.Territories)).And(c.Territories)
	return int(math.Round(float64(c.Territories.Len()+exposed.Len()) / 2.6))
}

func boardOf(s *source, g *draw.Grid, bonuses []int) (*board.Board, error) {
	m, err := board.NewBuilder(s.id)
	if err != nil {
		return nil, err
	}
	id := func(t int) string { return idOf(s.territories[t].name) }
	var errs []error
	for c, name := range s.continents {
		errs = append(errs, m.Continent(idOf(name), bonuses[c], name))
	}
	for i, t := range s.territories {
		errs = append(errs, m.Territory(id(i), idOf(s.continents[t.continent]), board.Symbol(i%3), t.name))
	}
	for _, pair := range sortedPairs(g.Touching()) {
		errs = append(errs, m.Join(board.Land, id(pair[0]), id(pair[1])))
	}
	for o, coast := range coasts(s, g) {
		var ids []string
		for _, t := range coast {
			ids = append(ids, id(t))
		}
		errs = append(errs, m.Ocean(s.oceans[o].id, ids...))
	}
	for _, line := range s.lines {
		errs = append(errs, m.Add(line))
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return m.Build()
}

func sortedPairs(pairs map[[2]int]bool) [][2]int {
	return slices.SortedFunc(maps.Keys(pairs), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
}

// coasts floods the sea from every ocean's seeds at once, and returns the territories that each reaches.
func coasts(s *source, g *draw.Grid) [][]int {
	const shortest = 22 // a shorter coast would be overlooked
	waters := draw.NewGrid(g.Width, g.Height)
	var flood []image.Point
	for o, ocean := range s.oceans {
		for _, seed := range ocean.seeds {
			if at := image.Pt(int(seed.x), int(seed.y)); g.At(at.X, at.Y) == draw.Sea {
				waters.Set(at.X, at.Y, o)
				flood = append(flood, at)
			}
		}
	}
	lengths := map[[2]int]int{}
	for next := 0; next < len(flood); next++ {
		o := waters.At(flood[next].X, flood[next].Y)
		for _, side := range sides {
			to := flood[next].Add(side)
			if owner := g.At(to.X, to.Y); owner != draw.Sea {
				lengths[[2]int{o, owner}]++
			} else if to.In(image.Rect(0, 0, g.Width, g.Height)) && waters.At(to.X, to.Y) == draw.Sea {
				waters.Set(to.X, to.Y, o)
				flood = append(flood, to)
			}
		}
	}
	coasts := make([][]int, len(s.oceans))
	for o := range coasts {
		for t := range s.territories {
			if lengths[[2]int{o, t}] >= shortest {
				coasts[o] = append(coasts[o], t)
			}
		}
	}
	return coasts
}
