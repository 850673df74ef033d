package threat

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A force is what one player could launch in his coming turn.
type force struct {
	seat    game.Seat
	onLand  int
	atSea   [board.MaxOceans]int
	income  int // builds in each of the turns
	turns   int // in which he builds before the viewer moves again
	sets    sets
	doubled bool
}

// bought counts the weapons that he can build. Builds are not carried from one turn to the next (B6).
func (f force) bought(rules *game.Rules, fromSets int) int {
	return rules.Affordable(f.income+fromSets) + (f.turns-1)*rules.Affordable(f.income)
}

// forceOf counts what is in sight of a player's force, and reports whether he may launch it.
func (s survey) forceOf(seat game.Seat) (f force, mayLaunch bool) {
	rules := s.Rules()
	f = force{seat: seat, turns: 1, doubled: rules.FirstStrike && !s.Launched()}
	for site, n := range s.pieces.Arsenal(seat) {
		if site.AtSea() {
			f.atSea[site.Ocean()] = n
		} else {
			f.onLand += n
		}
	}
	round := s.Round()
	if seat == s.Mover() {
		f.doubled = s.MayDouble()
		if s.MayArm() {
			f.income, f.sets = s.BuildsLeft(), s.setsOf(seat)
		}
		return f, !s.InMoratorium()
	}

	isOpen := func(round int) bool {
		return !rules.InMoratorium(round) && (rules.RoundLimit == 0 || round <= rules.RoundLimit)
	}
	switch {
	case s.hasMoved(seat):
		round++
	case rules.Initiative && !s.Launched() && s.Viewer == s.Mover() && isOpen(round+1):
		// He may win the lead, and so move twice before the viewer does (T22).
		round, f.turns = round+1, 2
	}
	// One who occupies nothing cannot build or trade (F10). In fog he is taken to occupy something.
	if !s.pieces.Occupied(seat).Empty() || !s.Knows(seat) {
		owned, craters := s.pieces.Owned(seat).Minus(s.Hidden()), s.pieces.Craters()
		f.income, f.sets = rules.IncomeOf(&owned, &craters, true).Total, s.setsOf(seat)
	}
	return f, isOpen(round)
}

// hasMoved reports whether a seat comes before the mover in this round.
func (s survey) hasMoved(seat game.Seat) bool {
	for at := s.Lead(); at != s.Mover(); at = s.Rules().After(at) {
		if at == seat {
			return true
		}
	}
	return false
}
