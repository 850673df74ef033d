package general

import "nukerisk/internal/rules/board"

// A Budget counts positions, but to judge one costs more on a larger map, and on one where
// everything touches there are also far more to judge. These ceilings count that cost, in borders.
const (
	territoryCost = 10
	worldPosition = 600 // about what a position costs on the world
	// mostPerSearch holds until a turn has cost mostPerTurn, and lastPerSearch after that.
	mostPerSearch, mostPerTurn, lastPerSearch = 60_000_000, 240_000_000, 3_000_000
	// A map is crowded if its territories have more neighbours than this on average. Every search
	// there reaches its ceiling, so it is charged several times over.
	crowdedNeighbours, crowdedCharge = 16, 4
)

// An effort holds a turn's searches to the ceilings, and ends them when their answer is no longer wanted.
type effort struct {
	board    *board.Board
	position int  // the cost of judging one
	crowded  bool // only the strongest source of an attack or a march is worth trying

	turn, search, allowed int
	unwanted              <-chan struct{}
}

func (e *effort) measure(b *board.Board) {
	if e.board != b {
		borders, territories := b.BorderCount(), b.All.Len()
		e.board, e.position, e.crowded = b, borders+territoryCost*territories, borders > crowdedNeighbours*territories
		if e.crowded {
			e.position *= crowdedCharge
		}
	}
}

func (e *effort) beginSearch() {
	if e.search, e.allowed = 0, mostPerSearch; e.turn > mostPerTurn {
		e.allowed = lastPerSearch
	}
}

func (e *effort) spend(positions int) {
	e.search += positions * e.position
	e.turn += positions * e.position
}

// isSpent reports whether the search must make do with what it has found.
func (e *effort) isSpent() bool { return e.isUnwanted() || e.search >= e.allowed }

func (e *effort) isUnwanted() bool {
	select {
	case <-e.unwanted:
		return true
	default:
		return false
	}
}

// isHalfSpent ends the long routes, so that single attacks get their share.
func (e *effort) isHalfSpent() bool { return e.isSpent() || 2*e.search >= e.allowed }

// StopWhen has every search end early once done is closed.
func (p *Player) StopWhen(done <-chan struct{}) { p.search.effort.unwanted = done }
