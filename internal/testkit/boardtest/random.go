// Package boardtest makes maps for tests and benchmarks.
package boardtest

import (
	"fmt"
	"math"
	"math/rand/v2"

	"nukerisk/internal/rules/board"
)

// Random returns a map of so many territories, the same for a seed. They lie on
// a grid, so that each has a few neighbours as on a real map. It has lanes of
// both kinds, one-way borders, oceans and missions.
func Random(size int, seed uint64) *board.Board {
	m, err := board.NewBuilder(fmt.Sprint("random-", size))
	must(err)
	g := grid{m, rand.New(rand.NewPCG(seed, 0)), size, int(math.Ceil(math.Sqrt(float64(size))))}
	g.addMissions(g.addTerritories())
	g.addBorders()
	for o := range 1 + g.rng.IntN(board.MaxOceans) {
		coast := make([]string, 1+g.rng.IntN(size/2))
		for i := range coast {
			coast[i] = id(g.rng.IntN(size))
		}
		must(m.Ocean(fmt.Sprint("sea-", o), coast...))
	}
	b, err := m.Build()
	must(err)
	return b
}

type grid struct {
	m           *board.Builder
	rng         *rand.Rand
	size, width int
}

func id(t int) string { return fmt.Sprint("t", t) }

// addTerritories makes a continent of each block of three by three, or of two by two on a small map.
func (g grid) addTerritories() (continents []string) {
	block, seen := min(3, g.width-1), map[string]bool{}
	for t := range g.size {
		continent := fmt.Sprintf("c%d-%d", t/g.width/block, t%g.width/block)
		if !seen[continent] {
			seen[continent], continents = true, append(continents, continent)
			must(g.m.Continent(continent, g.rng.IntN(6), ""))
		}
		must(g.m.Territory(id(t), continent, board.Symbol(t%3), ""))
	}
	return continents
}

func (g grid) addMissions(continents []string) {
	must(g.m.Mission(continents[0] + "+any"))
	for i := 1; i < min(len(continents), 6); i++ {
		must(g.m.Mission(continents[i-1] + "+" + continents[i]))
	}
}

// addBorders joins each row, and the rows' first territories, both ways. That keeps to M3 whatever else is one-way.
func (g grid) addBorders() {
	kinds := []board.Border{board.Land, board.Land, board.Land, board.Land, board.Lane, board.Extra}
	for t := range g.size {
		switch below := t + g.width; {
		case below >= g.size:
		case t%g.width == 0:
			must(g.m.Join(board.Land, id(t), id(below)))
		default:
			must(g.m.Join(kinds[g.rng.IntN(len(kinds))], id(t), id(below)))
			if ends := [2]string{id(t), id(below)}; g.rng.IntN(4) == 0 {
				from := g.rng.IntN(2)
				must(g.m.OneWay(ends[from], ends[1-from]))
			}
		}
		if t%g.width != 0 {
			must(g.m.Join(kinds[g.rng.IntN(len(kinds)-1)], id(t-1), id(t)))
		}
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
