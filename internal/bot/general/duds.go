package general

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
)

// duds are the attacks that this turn's search has found clearly worse than none. Most
// attacks are, and stay so whatever happens elsewhere, so they are not weighed again.
type duds [board.Slots]setting

// A setting is what matters most to an attack on some territory.
type setting struct {
	from               board.Territory
	spare, defenders   int32
	foothold, rivals   uint8 // Me's territories in its continent; the players who are in
	earned, remembered bool
}

func settingOf(f *field.Field, from, to board.Territory) setting {
	foothold := f.Rules().Board.ContinentOf(to).Territories.And(f.Owned[f.Me]).Len()
	return setting{from, int32(f.Spare(from)), int32(f.Defenders(to)), uint8(foothold), uint8(f.In), f.Earned, true}
}

func (d *duds) add(f *field.Field, from, to board.Territory) { d[to] = settingOf(f, from, to) }

// has reports whether an attack is one of them, even with a card to earn.
func (d *duds) has(f *field.Field, from, to board.Territory) bool {
	const lastFew = 3
	was, now := d[to], settingOf(f, from, to)
	if now.spare != was.spare || was.earned && !now.earned || f.Land(f.Owner[to]).Len() <= lastFew {
		return false
	}
	now.earned = was.earned
	return now == was
}
