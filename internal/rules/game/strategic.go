package game

import (
	"cmp"

	"nukerisk/internal/rules/board"
)

// MoveTargets returns where seat's strategic move may take armies from a
// place (B15, F5, F6, T14, S3).
func (p *Position) MoveTargets(seat Seat, from board.Territory) board.Set {
	spare := p.Spare(seat, from)
	if spare == 0 {
		return board.Set{}
	}
	friendly := p.SideOccupied(seat)
	if spare == 1 && p.fallout.craters.Has(from) && p.TotalArmies(seat) == 1 {
		friendly = board.Set{} // his last army, in a crater
	}
	return p.routes(seat, from).And(friendly.Or(p.fallout.craters).Or(p.OpenWastelands()))
}

// MostMoved returns the most armies that seat's strategic move may take to one of its targets (B15, S3).
func (p *Position) MostMoved(seat Seat, from, to board.Territory) int {
	spare := p.Spare(seat, from)
	if p.givesAll(seat, to, spare) {
		return spare - 1
	}
	return spare
}

// WeaponTargets returns where seat's strategic move may take weapons from a
// place with no army beside them (T3, T16). With armies, they may also enter
// an open wasteland.
func (p *Position) WeaponTargets(seat Seat, from board.Territory) board.Set {
	if p.WeaponsOf(seat, LandSite(from)) == 0 || p.wastelands.sealed.Has(from) {
		return board.Set{}
	}
	return p.routes(seat, from).And(p.SideOccupied(seat))
}

// routes returns the places that a strategic move can get to, whatever they hold.
func (p *Position) routes(seat Seat, from board.Territory) board.Set {
	if !p.rules.PathMoves {
		return p.rules.Ways.Out[from]
	}
	return p.rules.Ways.Out.Reach(board.SetOf(from), p.SideOccupied(seat)).Without(from)
}

func (p *Position) checkStrategic(m *Move) error {
	if err := p.checkDeparture(m); err != nil {
		return err
	}
	if err := p.checkArrival(m); err != nil {
		return err
	}
	switch {
	case m.From == m.To:
		return refuse("B15", "A strategic move goes from one territory to another")
	case p.routes(m.Seat, m.From).Has(m.To):
		there := max(p.Armies(m.To), p.ArmiesOf(m.Seat, m.To))
		return cmp.Or(p.checkGift(m), checkRoom("B15", max(there+m.N, p.Weapons(m.To)+m.Weapons)))
	case p.rules.PathMoves:
		return refuse("B15", "No chain of territories that %s occupies joins %s to %s", m.Seat, p.name(m.From), p.name(m.To))
	}
	return p.refuseNoWay("B15", m.From, m.To)
}

func (p *Position) checkDeparture(m *Move) error {
	from, there := m.From, p.ArmiesOf(m.Seat, m.From)
	switch stock := p.WeaponsOf(m.Seat, LandSite(from)); {
	case m.N < 0 || m.Weapons < 0 || m.N == 0 && m.Weapons == 0:
		return refuse("B15", "A strategic move must move something")
	case m.Stated && m.Weapons == 0:
		return refuse("T3", "A move that names weapons must take at least one")
	case p.wastelands.sealed.Has(from):
		return refuse("T13", "%s is a sealed wasteland: nothing leaves it", p.name(from))
	case m.N > 0 && there == 0:
		return refuse("B15", "%s has no armies in %s", m.Seat, p.name(from))
	case m.N > there:
		return refuse("B15", "%s has only %s in %s", m.Seat, armies(there), p.name(from))
	case m.N > p.Spare(m.Seat, from):
		return refuse("B15", "One army must stay in %s", p.name(from))
	case m.Weapons > stock:
		return refuse("T3", "%s has %s in %s", m.Seat, onlyWeapons(stock), p.name(from))
	}
	return nil
}

func (p *Position) checkArrival(m *Move) error {
	switch to := m.To; {
	case p.fallout.craters.Has(to):
		return p.checkEnterCrater(m)
	case p.wastelands.all.Has(to):
		return p.checkEnterWasteland(m)
	case !p.rules.Side(m.Seat).Has(p.owner[to]):
		return refuse("B15", "%s is %s: a strategic move cannot go there", p.name(to), p.whose(m.Seat, to))
	}
	return nil
}

func (g *play) strategicMove(m *Move) {
	g.emit(Event{Kind: Moved, Seat: m.Seat, Other: g.receiver(m.Seat, m.To), From: m.From, To: m.To, N: int32(m.N), Weapons: int32(m.Weapons)})
	g.enterWasteland(m.To)
	g.march(m.Seat, m.From, m.To, m.N)
	g.arsenal.add(m.Seat, LandSite(m.From), -m.Weapons)
	g.arsenal.add(m.Seat, LandSite(m.To), m.Weapons)
	g.endTurn()
}
