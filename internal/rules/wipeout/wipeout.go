// Package wipeout counts the weapons that it takes to kill all of one player's armies.
// The warnings that players are shown and the bots' plans both ask it.
package wipeout

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Defence is what stands in the way. A bot changes a copy of one to try out attacks.
type Defence struct {
	Rules *game.Rules
	Land  board.Set
	// ToKill is the weapons that must land on each territory of Land.
	ToKill [board.Slots]int32
	// Sites are where his side has weapons, and Weapons how many in each.
	Sites   board.Set
	Weapons [board.Slots]int32
}

// DefenceOf returns seat's defence against weapons of some power.
func DefenceOf(p *game.Position, seat game.Seat, b game.Ballistics) *Defence {
	d := &Defence{Rules: p.Rules(), Land: p.Occupied(seat)}
	for t := range d.Land.All() {
		d.ToKill[t], d.Sites = int32(b.WeaponsToKill(p.Armies(t), 0)), d.Sites.Or(p.Interceptors(t))
	}
	for t := range d.Sites.All() {
		d.Weapons[t] = int32(p.Weapons(t))
	}
	return d
}

// Needed counts the weapons that kill every army. Whatever the shield is, an interceptor stops only one
// weapon if they come one at a time (H5), which is the attacker's best play.
func (d *Defence) Needed() int { return d.Land.Sum(&d.ToKill) + d.Cover(d.Land) }

// Cover counts the weapons that can defend any of some territories (T7). Each is spent only once.
func (d *Defence) Cover(targets board.Set) (weapons int) {
	for site := range d.Sites.All() {
		if d.Rules.InterceptionRange(site).Meets(targets) {
			weapons += int(d.Weapons[site])
		}
	}
	return weapons
}

// UseOf counts the weapons at sea that can be put to use, each on its own ocean's coast (T21). Whether
// they also draw off interceptors is the victim's choice, so only a warning to him assumes that they do.
//
// It is a maximum flow, found as the least cut: for some oceans count what their coasts can absorb, and for the rest their weapons.
func (d *Defence) UseOf(atSea [board.MaxOceans]int, drawsFire bool) int {
	if atSea == [board.MaxOceans]int{} {
		return 0
	}
	var least func(ocean int, coasts board.Set) int
	least = func(ocean int, coasts board.Set) int {
		switch {
		case ocean == len(atSea) && drawsFire:
			return coasts.Sum(&d.ToKill) + d.Cover(coasts)
		case ocean == len(atSea):
			return coasts.Sum(&d.ToKill)
		case atSea[ocean] == 0:
			return least(ocean+1, coasts)
		}
		coast := d.Rules.RangeFromSea(board.Ocean(ocean)).And(d.Land)
		return min(atSea[ocean]+least(ocean+1, coasts), least(ocean+1, coasts.Or(coast)))
	}
	return least(0, board.Set{})
}
