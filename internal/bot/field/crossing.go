package field

import (
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// Impatience grows from 0 to 1 in a game that drags on, so that it comes to an end.
func (f *Field) Impatience() float64 {
	const from, over = 25, 50
	return min(1, max(0, float64(Age(f.View.Position)-from)/over))
}

// Besieges reports whether Me should gather armies behind the craters until they can win. That is so in a
// game that drags on, for the player who builds most in a turn: time is on his side, and raids only waste it.
func (f *Field) Besieges() bool {
	if f.Craters.Empty() || f.Impatience() < 0.5 {
		return false
	}
	mine := f.Income(f.Me)
	for rival := range f.Rivals {
		if theirs := f.Income(rival); theirs > mine || theirs == mine && rival < f.Me {
			return false
		}
	}
	return true
}

// MayCross reports whether a stack should enter the craters ahead (F8). It should if those who arrive can
// win. Unless Me besieges, it is enough that they can hold a landing, and as the game drags on
// ever fewer will do, since waiting only helps the besieger.
func (f *Field) MayCross(roads *Roads, from, crater board.Territory) bool {
	const landing, greatHost = 4, 60
	survivors := float64(f.Rules().AfterTolls(int(f.Spare(from)), int(roads.Craters[crater])))
	shore := f.Links.Reach(board.SetOf(crater), f.Craters.Or(f.Wastelands)).And(f.Hostile())
	switch {
	case shore.Empty():
		return survivors >= landing
	case f.Besieges():
		return survivors >= landing+f.resistance(roads, crater) || survivors >= 2*landing && f.waitsInVain(roads, from, crater)
	}
	foothold := f.Armies[f.Smallest(shore)] + landing + f.Most(shore)/2
	return survivors >= min(foothold, landing+float64(greatHost*(1.1-f.Impatience())))
}

// waitsInVain reports whether a siege has lasted long, and the craters would leave less of Me's builds than
// the enemy makes of his. Then only luck can end it: a triple may nuke him (F1).
func (f *Field) waitsInVain(roads *Roads, from, crater board.Territory) bool {
	const turns = 40
	built, owner := turns*f.Income(f.Me), f.Owner[roads.End[crater]]
	return int(f.Spare(from)) >= built && f.Rules().AfterTolls(built, int(roads.Craters[crater])) <= turns*f.Income(owner)
}

// resistance returns the armies that a landing at the end of a road has to beat: the largest stack
// that could get at it, and all that its owner builds while the craters are crossed.
func (f *Field) resistance(roads *Roads, from board.Territory) float64 {
	shore := roads.End[from]
	owner := f.Owner[shore]
	if owner == game.Neutral {
		return f.Armies[shore]
	}
	island := f.Links.Reach(board.SetOf(shore), f.Land(owner)).With(shore).And(f.Land(owner))
	return f.Most(island) + float64(f.Income(owner)*int(roads.Craters[from]))
}

// EasiestInvasion returns those of some targets that belong to one rival: the one against whom
// Me's largest stack has to set out with the fewest armies. It is empty if there is no road to any.
func (f *Field) EasiestInvasion(targets board.Set) (easiest board.Set) {
	from, least := f.Largest(f.Mine().Or(f.HeldCraters)), math.Inf(1)
	for rival := range f.Rivals {
		land := f.Land(rival).And(targets)
		roads := f.RoadsTo(land)
		if roads.Length[from] == Unreachable {
			continue
		}
		const host = 1 << 30
		if need := f.resistance(&roads, from) * host / float64(1+f.Rules().AfterTolls(host, int(roads.Craters[from]))); need < least {
			easiest, least = land, need
		}
	}
	return easiest
}

// StrandedAttack returns an attack, at any odds, for armies that have crossed to the enemy's shore when
// Me has no other front. The toll would kill them anyway, and a triple may break the deadlock (F1, F8).
func (f *Field) StrandedAttack() (Order, bool) {
	if !f.HeldCraters.Empty() && f.Front(f.Hostile()).Empty() {
		for from := range f.HeldCraters.All() {
			if near := f.Links[from].And(f.Targets()); !near.Empty() {
				return Order{Kind: Attack, From: from, To: f.Smallest(near)}, true
			}
		}
	}
	return Order{}, false
}
