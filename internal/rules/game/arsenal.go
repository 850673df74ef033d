package game

import (
	"iter"

	"nukerisk/internal/rules/board"
)

// MaxAtSea is how many weapons one player may have in one ocean (T20).
const MaxAtSea = 3

// arsenal is the weapons. Those on land belong to the territory's owner.
//
// The variant meets the base game at destroy, disarm, openWastelands,
// enterWasteland, rollForLead and beginSwaps, and adds the moves arm, launch
// and intercept.
type arsenal struct {
	armed        board.Set // where land is not zero
	land         [board.Slots]int32
	sea          [Owners][board.MaxOceans]uint8
	launched     bool
	firstStriker Seat
}

// add puts n of seat's weapons at a site; a negative n removes them.
func (a *arsenal) add(seat Seat, site Site, n int) {
	if site.AtSea() {
		a.sea[seat][site.Ocean()] += uint8(n)
		return
	}
	t := site.Territory()
	a.land[t] += int32(n)
	a.armed = a.armed.With(t)
	if a.land[t] == 0 {
		a.armed = a.armed.Without(t)
	}
}

// destroy removes the weapons in a territory, and returns how many there were.
func (a *arsenal) destroy(t board.Territory) int32 {
	n := a.land[t]
	a.land[t], a.armed = 0, a.armed.Without(t)
	return n
}

// Weapons counts the weapons in a territory, which are its owner's.
func (p *Position) Weapons(t board.Territory) int { return int(p.arsenal.land[t]) }

// Armed returns the territories in which seat has weapons.
func (p *Position) Armed(seat Seat) board.Set { return p.arsenal.armed.And(p.owned[seat]) }

// WeaponsOf counts seat's weapons at a site.
func (p *Position) WeaponsOf(seat Seat, site Site) int {
	switch {
	case site.AtSea():
		return int(p.arsenal.sea[seat][site.Ocean()])
	case p.owner[site] == seat:
		return int(p.arsenal.land[site])
	}
	return 0
}

// keeper returns whose weapons stand at a site that seat uses: on land they may be a teammate's (S3, S4).
func (p *Position) keeper(seat Seat, site Site) Seat {
	if !site.AtSea() && p.rules.Side(seat).Has(p.owner[site]) {
		return p.owner[site]
	}
	return seat
}

func (p *Position) weaponsIn(territories board.Set) int { return territories.Sum(&p.arsenal.land) }

// Arsenal yields each site at which seat has weapons, land first, and how many.
func (p *Position) Arsenal(seat Seat) iter.Seq2[Site, int] {
	return func(yield func(Site, int) bool) {
		for t := range p.Armed(seat).All() {
			if !yield(LandSite(t), p.Weapons(t)) {
				return
			}
		}
		if !p.rules.Submarines {
			return
		}
		for o, n := range p.arsenal.sea[seat] {
			if n > 0 && !yield(SeaSite(board.Ocean(o)), int(n)) {
				return
			}
		}
	}
}

// TotalWeapons counts seat's weapons, on land and at sea.
func (p *Position) TotalWeapons(seat Seat) int {
	total := 0
	for _, n := range p.Arsenal(seat) {
		total += n
	}
	return total
}

// MayArm reports whether the builds now being spent may be weapons (T2).
func (p *Position) MayArm() bool {
	return p.rules.Weapons && p.step == StepBuild && !p.turn.tradingDown
}

// RoomAtSea counts the weapons that seat could still add to an ocean (T20).
func (p *Position) RoomAtSea(seat Seat, o board.Ocean) int {
	if !p.rules.Submarines {
		return 0
	}
	return MaxAtSea - p.WeaponsOf(seat, SeaSite(o))
}

func (p *Position) checkArm(m *Move) error {
	switch {
	case !p.rules.Weapons:
		return refuse("T2", "Weapons are built only in Thermonuclear and Armageddon")
	case !p.MayArm():
		return refuse("T2", "Builds from a trade in combat must be armies, not weapons")
	case !m.Site.on(p.rules.Board):
		return refuse("T2", "That site is not on the board")
	}
	if cost := p.rules.WeaponCost; cost > 1 && !p.MustTrade() && m.Weapons > p.rules.Affordable(p.turn.builds) {
		return refuse("H3", "A weapon costs %d builds, and %s has only %d left", cost, m.Seat, p.turn.builds)
	}
	if err := p.checkSpend(m.Seat, m.Weapons); err != nil {
		return err
	}
	if m.Site.AtSea() {
		return p.checkArmAtSea(m)
	}
	if err := p.checkBuildOn(m.Seat, m.Site.Territory()); err != nil {
		return err
	}
	return checkRoom("T2", p.Weapons(m.Site.Territory())+m.Weapons)
}

func (p *Position) checkArmAtSea(m *Move) error {
	switch {
	case !p.rules.Submarines:
		return refuse("T20", "This game has no submarines")
	case m.Weapons > p.RoomAtSea(m.Seat, m.Site.Ocean()):
		return refuse("T20", "An ocean holds three weapons for each player, and %s has %d in %s",
			m.Seat, p.WeaponsOf(m.Seat, m.Site), m.Site.Name(p.rules.Board))
	}
	return nil
}

func (g *play) arm(site Site, n int) {
	g.arsenal.add(g.turn.mover, site, n)
	g.emit(Event{Kind: Armed, Seat: g.turn.mover, Other: g.keeper(g.turn.mover, site), Site: site, Weapons: int32(n)})
	g.spend(n * g.rules.WeaponCost)
}

// disarm takes the weapons and the wastelands of a player who is out (T19).
func (p *Position) disarm(seat Seat) {
	for t := range p.owned[seat].All() {
		p.arsenal.destroy(t)
		p.setOwner(t, Nobody)
	}
	clear(p.arsenal.sea[seat][:])
}

// onlyWeapons writes a stock that is too small.
func onlyWeapons(n int) string {
	if n == 0 {
		return "no weapons"
	}
	return "only " + weapons(n)
}
