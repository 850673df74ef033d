package mapfile

import "nukerisk/internal/rules/board"

// openDeadEnds makes a one-way border run both ways if there is no other way back, as M3 demands.
func (f *file) openDeadEnds(p *Plan) {
	out := make([][]int, len(p.Territories))
	for i, t := range p.Territories {
		out[i] = t.Attacks
	}
	reached := make([][]bool, len(out))
	for i := range out {
		reached[i] = reach(out, i)
	}
	for from, neighbours := range out {
		for _, to := range neighbours {
			if end := &p.Territories[to]; !reached[to][from] {
				f.warn(end.Line, "there is no way back from %q to %q, so that border now runs both ways", end.Name, p.Territories[from].Name)
				end.Attacks = append(end.Attacks, from)
			}
		}
	}
}

// checkReach refuses a map that is too small (M1) or in pieces (M3). Dead ends must have been opened.
func (f *file) checkReach(p *Plan) error {
	out := make([][]int, len(p.Territories))
	for i, t := range p.Territories {
		if out[i] = t.Attacks; len(t.Attacks) == 0 {
			return f.fault(t.Line, "%q has no way in or out: it borders no other territory", t.Name)
		}
	}
	if len(out) < board.MinTerritories {
		at := max(f.start("territories"), f.start("countries"))
		return f.fault(at, "the map has %d territories, and needs at least %d", len(out), board.MinTerritories)
	}
	start := inLargestPiece(out)
	for i, reached := range reach(out, start) {
		if t := p.Territories[i]; !reached {
			return f.fault(t.Line, "there is no way to %q from %q: every territory must be able to reach every other", t.Name, p.Territories[start].Name)
		}
	}
	return nil
}

// inLargestPiece returns a territory that reaches the most others, so that a refusal blames the smaller piece.
func inLargestPiece(out [][]int) (best int) {
	most := 0
	for t := range out {
		size := 0
		for _, reached := range reach(out, t) {
			if reached {
				size++
			}
		}
		if size > most {
			best, most = t, size
		}
	}
	return best
}

// reach marks the territories to which there is a way from one.
func reach(next [][]int, from int) []bool {
	seen := make([]bool, len(next))
	seen[from] = true
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, to := range next[queue[0]] {
			if !seen[to] {
				seen[to] = true
				queue = append(queue, to)
			}
		}
	}
	return seen
}
