package game

import "nukerisk/internal/rules/board"

// The functions in this file state rules in terms of sets and numbers, without a
// Position. The engine calls them on the real game, and the bots call them on the
// positions that they imagine. Both do so in their innermost loops.

// CardBonusArmies is how many armies land on the mover's territory when he trades its card (B9).
const CardBonusArmies = 2

const leastBuilds = 3 // B5

// IncomeOf returns the builds of a player who owns these territories, of which
// he occupies some or none (B5, F10).
func (r *Rules) IncomeOf(owned, craters *board.Set, occupiesAny bool) Builds {
	if !occupiesAny {
		return Builds{}
	}
	b := Builds{Territories: max(leastBuilds, owned.Len()/3)}
	for i := range r.Board.Continents {
		if c := &r.Board.Continents[i]; c.Territories.Meets(*owned) && NeededForBonus(c, *craters).Within(*owned) {
			b.Continents += c.Bonus
		}
	}
	b.Total = b.Territories + b.Continents
	return b
}

// NeededForBonus returns what a player must own to get a continent's bonus: all
// of it but its craters (F9). Nobody gets the bonus if that leaves nothing.
func NeededForBonus(c *board.Continent, craters board.Set) board.Set {
	return c.Territories.Minus(craters)
}

// InterceptionRange returns the territories from which the side that owns a
// target can defend it with weapons (T7, S4).
func (r *Rules) InterceptionRange(target board.Territory) board.Set {
	return r.Board.Land[target].With(target)
}

// RangeFromSea returns the territories that weapons in an ocean can reach (T21).
// Weapons on land reach every territory.
func (r *Rules) RangeFromSea(o board.Ocean) board.Set { return r.Board.Oceans[o].Coast }
