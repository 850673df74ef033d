package general

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
)

// rejectedAttacks remembers the attacks that this turn's search has found clearly worse than not
// attacking. Most attacks are, and they stay so whatever happens elsewhere, so the search does not
// evaluate them again.
type rejectedAttacks [board.Slots]attackContext

// An attackContext holds the facts that matter most to an attack on a territory. If they change,
// the attack is evaluated again.
type attackContext struct {
	from               board.Territory
	spare, defenders   int32
	foothold, rivals   uint8 // Me's territories in its continent; the players who are in
	earned, remembered bool
}

func contextOf(f *field.Field, from, to board.Territory) attackContext {
	foothold := f.Rules().Board.ContinentOf(to).Territories.And(f.Owned[f.Me]).Len()
	return attackContext{from, int32(f.Spare(from)), int32(f.Defenders(to)), uint8(foothold), uint8(f.In), f.Earned, true}
}

func (d *rejectedAttacks) add(f *field.Field, from, to board.Territory) {
	d[to] = contextOf(f, from, to)
}

// has reports whether an attack has been rejected in a context at least as favourable as the
// present one.
func (d *rejectedAttacks) has(f *field.Field, from, to board.Territory) bool {
	const lastFew = 3
	was, now := d[to], contextOf(f, from, to)
	if now.spare != was.spare || was.earned && !now.earned || f.Land(f.Owner[to]).Len() <= lastFew {
		return false
	}
	now.earned = was.earned
	return now == was
}
