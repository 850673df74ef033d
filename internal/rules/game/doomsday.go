package game

import "slices"

// doomsday is the players who have yet to finish firing, in order of death (T18).
type doomsday struct {
	queue   [MaxPlayers]Seat
	waiting uint8
	begun   bool // the first in the queue has been told that he may fire
}

func (d *doomsday) raging() bool { return d.waiting > 0 }

// LostToDice reports whether seat has lost an army to a comparison of dice
// this turn, which costs him his doomsday (T18).
func (p *Position) LostToDice(seat Seat) bool { return p.turn.battles.lostToDice.Has(seat) }

// queueDoomsday lets the victim of a salvo fire back, if weapons alone have
// wiped him out and he has any.
func (g *play) queueDoomsday(victim Seat) {
	if !g.Held(victim).Empty() || g.LostToDice(victim) || g.TotalWeapons(victim) == 0 {
		return
	}
	d := &g.turn.doomsday
	d.queue[d.waiting] = victim
	d.waiting++
}

// afterSalvo awaits the doomsday that is due. Only when none is left are the fallen counted.
func (g *play) afterSalvo() {
	d := &g.turn.doomsday
	if !d.raging() {
		g.afterFighting()
		return
	}
	seat := d.queue[0]
	left := g.TotalWeapons(seat)
	if left == 0 {
		g.endDoomsday()
		return
	}
	if !d.begun {
		d.begun = true
		g.emit(Event{Kind: DoomsdayBegan, Seat: seat, Weapons: int32(left)})
	}
	g.await(seat, StepDoomsday)
}

func (g *play) endDoomsday() {
	d := &g.turn.doomsday
	if d.begun { // else he lent all his weapons while he waited (S4)
		g.emit(Event{Kind: DoomsdayEnded, Seat: d.queue[0]})
	}
	d.waiting = uint8(len(slices.Delete(d.queue[:d.waiting], 0, 1)))
	d.begun = false
	g.afterSalvo()
}
