package threat

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A defence is what it takes to kill all of one player's armies.
type defence struct {
	position *game.Position
	land     board.Set
	// toKill is the weapons that must land on each territory.
	toKill               [board.Slots]int32
	interceptors, needed int
}

func defenceOf(p *game.Position, seat game.Seat, b game.Ballistics) *defence {
	d := &defence{position: p, land: p.Occupied(seat)}
	for t := range d.land.All() {
		d.toKill[t] = int32(b.WeaponsToKill(p.Armies(t), 0))
	}
	d.interceptors = d.cover(d.land)
	d.needed = d.land.Sum(&d.toKill) + b.WeaponsToKill(0, d.interceptors)
	return d
}

// cover counts the weapons that can defend any of some territories. Each is spent only once.
func (d *defence) cover(targets board.Set) (weapons int) {
	var sites board.Set
	for t := range targets.All() {
		sites = sites.Or(d.position.Interceptors(t))
	}
	for t := range sites.All() {
		weapons += d.position.Weapons(t)
	}
	return weapons
}

// useOf counts the weapons at sea that can be put to use, each on its own ocean's coast (T21). Whether
// they also draw off interceptors is the victim's choice, so only a warning to him assumes that they do.
//
// It is a maximum flow, found as the least cut: for some oceans count what their coasts can absorb, and for the rest their weapons.
func (d *defence) useOf(atSea [board.MaxOceans]int, drawsFire bool) int {
	var least func(ocean int, coasts board.Set) int
	least = func(ocean int, coasts board.Set) int {
		switch {
		case ocean == len(atSea) && drawsFire:
			return coasts.Sum(&d.toKill) + d.cover(coasts)
		case ocean == len(atSea):
			return coasts.Sum(&d.toKill)
		case atSea[ocean] == 0:
			return least(ocean+1, coasts)
		}
		coast := d.position.Rules().RangeFromSea(board.Ocean(ocean)).And(d.land)
		return min(atSea[ocean]+least(ocean+1, coasts), least(ocean+1, coasts.Or(coast)))
	}
	return least(0, board.Set{})
}
