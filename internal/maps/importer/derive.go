package importer

import (
	"cmp"
	"math"
	"slices"

	"nukerisk/internal/maps/importer/mapfile"
	"nukerisk/internal/rules/board"
)

// symbols gives each territory its card's symbol, and one without a card whichever is then the rarest.
func symbols(plan *mapfile.Plan, deck mapfile.Deck) []board.Symbol {
	var counts [3]int
	for _, symbol := range deck.Symbols {
		counts[symbol]++
	}
	all := make([]board.Symbol, len(plan.Territories))
	for t := range all {
		symbol, given := deck.Symbols[t]
		if !given {
			symbol = board.Symbol(slices.Index(counts[:], slices.Min(counts[:])))
			counts[symbol]++
		}
		all[t] = symbol
	}
	return all
}

// The world's own missions each take 31% to 43% of its territories, so made-up ones stay near that (G4).
const (
	leastShare, mostShare = 0.3, 0.48
	derivedMissions       = 6
	mostContinents        = 5
)

// deriveMissions makes missions that use each continent about as often.
// A map whose continents add up to no fair share gets none.
func deriveMissions(plan *mapfile.Plan) (missions []mapfile.Mission) {
	shares, uses := make([]float64, len(plan.Continents)), make([]int, len(plan.Continents))
	order := make([]int, len(plan.Continents))
	for _, t := range plan.Territories {
		shares[t.Continent] += 1 / float64(len(plan.Territories))
		order[t.Continent] = t.Continent
	}
	for first := 0; first < len(order) && len(missions) < derivedMissions; {
		slices.SortFunc(order, func(a, b int) int {
			return cmp.Or(cmp.Compare(uses[a], uses[b]), cmp.Compare(shares[b], shares[a]), cmp.Compare(a, b))
		})
		m, fair := missionFrom(append(slices.Clone(order[first:]), order[:first]...), shares)
		if !fair || slices.ContainsFunc(missions, m.Equal) {
			first++
			continue
		}
		for _, c := range m.Continents {
			uses[c]++
		}
		missions, first = append(missions, m), 0
	}
	return missions
}

// missionFrom adds continents in the given order until they hold leastShare of the territories. It skips any
// that would bring them over mostShare.
func missionFrom(order []int, shares []float64) (m mapfile.Mission, fair bool) {
	total := 0.0
	for _, c := range order {
		if total < leastShare && total+shares[c] <= mostShare && len(m.Continents) < mostContinents {
			m.Continents, total = append(m.Continents, c), total+shares[c]
		}
	}
	slices.Sort(m.Continents)
	return m, total >= leastShare
}

// guessLand tells which borders of a map without a picture are land, so that interception (T7) still has some:
// those inside a continent, and those between continents that are not much longer than the usual border.
func guessLand(plan *mapfile.Plan) map[[2]int]bool {
	length := func(a, b mapfile.Territory) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }
	var lengths []float64
	for _, t := range plan.Territories {
		for _, to := range t.Attacks {
			lengths = append(lengths, length(t, plan.Territories[to]))
		}
	}
	slices.Sort(lengths)
	usual, land := lengths[len(lengths)/2], map[[2]int]bool{}
	for from, t := range plan.Territories {
		for _, to := range t.Attacks {
			other := plan.Territories[to]
			land[[2]int{min(from, to), max(from, to)}] = t.Continent == other.Continent || length(t, other) < 1.5*usual
		}
	}
	return land
}
