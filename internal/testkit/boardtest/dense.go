package boardtest

import (
	"fmt"

	"nukerisk/internal/rules/board"
)

// Dense returns a map of so many territories that all touch, in continents of five.
func Dense(size int) *board.Board {
	m, err := board.NewBuilder(fmt.Sprint("dense-", size))
	must(err)
	for t := range size {
		continent := fmt.Sprint("continent-", t/5)
		if t%5 == 0 {
			must(m.Continent(continent, 2, ""))
		}
		must(m.Territory(id(t), continent, board.Symbol(t%3), ""))
		for other := range t {
			must(m.Join(board.Land, id(t), id(other)))
		}
	}
	b, err := m.Build()
	must(err)
	return b
}
