package draw

import (
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/board"
)

// A Plan is what is to be drawn: a board's parts, by their indexes, and what a map's maker has decided about them.
type Plan struct {
	Territories []Territory
	Continents  []Area
	Oceans      []Area
	Joins       []Join
}

// A Territory is one to be drawn.
type Territory struct {
	ID, Name  string
	Continent int
}

// An Area is a continent with its territories, or an ocean with its coast.
type Area struct {
	ID, Name    string
	Territories []int
	// At, if given, is the middle of its label.
	At *atlas.Point
}

// A Join is a land border or a lane between two territories.
type Join struct {
	From, To            int
	Land, Extra, OneWay bool
}

// PlanOf returns the plan of a board, with no label placed.
func PlanOf(b *board.Board) *Plan {
	p := new(Plan)
	for _, t := range b.Territories {
		p.Territories = append(p.Territories, Territory{t.ID, t.Name, t.Continent})
	}
	for _, c := range b.Continents {
		p.Continents = append(p.Continents, Area{ID: c.ID, Name: c.Name, Territories: indexes(c.Territories)})
	}
	for _, o := range b.Oceans {
		p.Oceans = append(p.Oceans, Area{ID: o.ID, Name: o.Name, Territories: indexes(o.Coast)})
	}
	for from := range b.All.All() {
		for to := range b.WithLanes.Out[from].All() {
			if oneWay := !b.WithLanes.Out[to].Has(from); oneWay || from < to {
				p.Joins = append(p.Joins, Join{int(from), int(to), b.Land[from].Has(to), !b.Plain.Out[from].Has(to), oneWay})
			}
		}
	}
	return p
}

func indexes(s board.Set) (indexes []int) {
	for t := range s.All() {
		indexes = append(indexes, int(t))
	}
	return indexes
}

// landBorders returns the pairs that share a land border.
func (p *Plan) landBorders() map[[2]int]bool {
	borders := map[[2]int]bool{}
	for _, j := range p.Joins {
		if j.Land {
			borders[pairOf(j.From, j.To)] = true
		}
	}
	return borders
}
