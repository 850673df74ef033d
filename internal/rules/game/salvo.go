package game

import (
	"cmp"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/text/names"
)

// A Salvo is weapons in flight (T5).
type Salvo struct {
	Launcher Seat
	Target   board.Territory
	Doubled  bool // T9
	Weapons  int
}

// Salvo returns the salvo that awaits its answer at StepIntercept.
func (p *Position) Salvo() Salvo { return p.turn.salvo }

// InMoratorium reports whether it is too early in the game to launch (T4).
func (p *Position) InMoratorium() bool { return p.rules.InMoratorium(p.round) }

// InMoratorium reports whether a round is too early to launch in (T4).
func (o *Options) InMoratorium(round int) bool { return round <= o.Moratorium }

// MayLaunch reports whether the awaited seat may launch now, if he has weapons (T4, T5, T18).
func (p *Position) MayLaunch() bool {
	return p.rules.Weapons && !p.InMoratorium() && (p.step == StepCombat || p.step == StepDoomsday)
}

// Launched reports whether the game's first weapon has been launched.
func (p *Position) Launched() bool { return p.arsenal.launched }

// FirstStriker returns who launched the game's first weapon: Nobody before
// that, or if it was before the position that the game began from.
func (p *Position) FirstStriker() Seat { return p.arsenal.firstStriker }

// MayDouble reports whether the next salvo of this turn may be doubled (T9, T18).
func (p *Position) MayDouble() bool {
	return p.rules.FirstStrike && (!p.arsenal.launched || p.turn.firstStrike) && !p.turn.doomsday.raging()
}

// SalvoTargets returns what seat's weapons at a site can be launched at (T5, T21, S2).
func (p *Position) SalvoTargets(seat Seat, site Site) board.Set {
	targets := p.OccupiedByAnyone().Minus(p.TeammatesOwn(seat))
	if site.AtSea() {
		return targets.And(p.rules.RangeFromSea(site.Ocean()))
	}
	return targets
}

// SalvoOf returns the salvo that a launch makes (T9).
func (p *Position) SalvoOf(m *Move) Salvo {
	return Salvo{Launcher: m.Seat, Target: m.To, Doubled: p.MayDouble() && !m.Undoubled, Weapons: m.Fired()}
}

// Interceptors returns the territories whose weapons can defend a target (T7, S4).
func (p *Position) Interceptors(target board.Territory) board.Set {
	return p.rules.InterceptionRange(target).And(p.arsenal.armed).And(p.SideOwned(p.owner[target]))
}

// InterceptorSites appends to sites the weapons that can defend a target.
func (p *Position) InterceptorSites(target board.Territory, sites []Volley) []Volley {
	for t := range p.Interceptors(target).All() {
		sites = append(sites, Volley{LandSite(t), p.Weapons(t)})
	}
	return sites
}

// LaunchSites appends to sites seat's weapons that can reach a target.
func (p *Position) LaunchSites(seat Seat, target board.Territory, sites []Volley) []Volley {
	for site, n := range p.Arsenal(seat) {
		if p.SalvoTargets(seat, site).Has(target) {
			sites = append(sites, Volley{site, n})
		}
	}
	return sites
}

// Cover counts the weapons that can defend a target (T7, S4).
func (p *Position) Cover(target board.Territory) int { return p.weaponsIn(p.Interceptors(target)) }

// SalvoConquest reports whether a salvo that killed the target's last army
// would conquer it, and from where an army would move in (T11).
func (p *Position) SalvoConquest(target board.Territory) (from board.Territory, ok bool) {
	mover, b := p.turn.mover, &p.turn.battles
	from = b.lastSource[target]
	return from, p.rules.SalvoConquers && !p.turn.doomsday.raging() &&
		b.bloodied.Has(target) && p.owner[target] != mover && p.Spare(mover, from) > 0
}

func (p *Position) checkLaunch(m *Move) error {
	switch {
	case !p.rules.Weapons:
		return refuse("T5", "Weapons are launched only in Thermonuclear and Armageddon")
	case p.InMoratorium():
		return refuse("T4", "No weapon may be launched before round %d", p.rules.Moratorium+1)
	case p.fallout.craters.Has(m.To):
		return refuse("A3", "%s is a crater: it cannot be a salvo's target", p.name(m.To))
	case !p.OccupiedByAnyone().Has(m.To):
		return refuse("T8", "%s has no armies, so it cannot be a target", p.name(m.To))
	case len(m.Volleys) == 0:
		return refuse("T5", "A salvo needs at least one weapon")
	}
	if err := cmp.Or(p.checkNotTeammate(m.Seat, m.To), p.checkVolleys("T5", m)); err != nil {
		return err
	}
	for _, v := range m.Volleys {
		if !p.SalvoTargets(m.Seat, v.Site).Has(m.To) {
			return refuse("T21", "%s has no coast on %s, so weapons there cannot reach it", p.name(m.To), v.Site.Name(p.rules.Board))
		}
	}
	return nil
}

// checkVolleys refuses weapons that the seat does not have or, to intercept, cannot borrow (S4).
func (p *Position) checkVolleys(rule string, m *Move) error {
	b := p.rules.Board
	for i, v := range m.Volleys {
		if !v.Site.on(b) {
			return refuse(rule, "That site is not on the board")
		}
		keeper := m.Seat
		if m.Kind == MoveIntercept {
			keeper = p.keeper(m.Seat, v.Site)
		}
		switch stock := p.WeaponsOf(keeper, v.Site); {
		case slices.ContainsFunc(m.Volleys[:i], func(earlier Volley) bool { return earlier.Site == v.Site }):
			return refuse(rule, "Each site is named once, and %s is named twice", v.Site.Name(b))
		case v.Weapons < 1:
			return refuse(rule, "At least one weapon must be fired from %s, if it is named", v.Site.Name(b))
		case v.Weapons > stock:
			return refuse(rule, "%s has %s in %s", keeper, onlyWeapons(stock), v.Site.Name(b))
		}
	}
	return nil
}

func (g *play) launch(m *Move) {
	salvo := g.SalvoOf(m)
	if !g.arsenal.launched {
		g.arsenal.launched, g.arsenal.firstStriker, g.turn.firstStrike = true, m.Seat, true
		if g.rules.FirstStrike {
			g.emit(Event{Kind: FirstStrike, Seat: m.Seat})
		}
	}
	defender := g.owner[m.To]
	g.fire(m, m.To)
	g.emit(Event{Kind: Launched, Seat: m.Seat, Other: defender, To: m.To, Doubled: salvo.Doubled, Weapons: int32(salvo.Weapons)})
	if defender == m.Seat || g.Interceptors(m.To).Empty() { // T6, T7
		g.strike(salvo, 0)
		return
	}
	g.turn.salvo = salvo
	g.await(defender, StepIntercept)
}

// fire spends the weapons of a launch or an interception.
func (g *play) fire(m *Move, target board.Territory) {
	for _, v := range m.Volleys {
		g.arsenal.add(m.Seat, v.Site, -v.Weapons)
		g.emit(Event{Kind: Fired, Seat: m.Seat, Other: g.keeper(m.Seat, v.Site), Site: v.Site, To: target, Weapons: int32(v.Weapons)})
	}
}

func (p *Position) checkIntercept(m *Move) error {
	if err := p.checkVolleys("T6", m); err != nil {
		return err
	}
	salvo := p.turn.salvo
	for _, v := range m.Volleys {
		switch {
		case v.Site.AtSea():
			return refuse("T21", "Weapons at sea cannot intercept")
		case !p.Interceptors(salvo.Target).Has(v.Site.Territory()):
			return refuse("T7", "%s shares no land border with %s, so its weapons are out of range", p.name(v.Site.Territory()), p.name(salvo.Target))
		}
	}
	switch most := p.Ballistics(salvo).InterceptorsToStop(salvo.Weapons); {
	case m.Fired() > most && p.rules.Shield > 1:
		return refuse("H5", "%s would stop the whole salvo, and no more can be spent on it", names.Count(most, "interceptor", "interceptors"))
	case m.Fired() > most:
		return refuse("T6", "The salvo is only %s, and no more can be spent on it", weapons(salvo.Weapons))
	}
	return nil
}

func (g *play) intercept(m *Move) {
	salvo := g.turn.salvo
	g.turn.salvo = Salvo{}
	g.fire(m, salvo.Target)
	stopped := g.Ballistics(salvo).Stopped(salvo.Weapons, m.Fired())
	g.emit(Event{Kind: Intercepted, Seat: m.Seat, Other: salvo.Launcher, To: salvo.Target, N: int32(m.Fired()), Weapons: int32(stopped)})
	g.strike(salvo, m.Fired())
}

// strike lands the weapons that get past so many interceptors (T8, T10, T11).
func (g *play) strike(salvo Salvo, interceptors int) {
	target, b := salvo.Target, g.Ballistics(salvo)
	victim, killed := g.owner[target], min(b.Kills(salvo.Weapons, interceptors), g.Armies(target))
	g.armies[target] -= int32(killed)
	if killed > 0 {
		landed := salvo.Weapons - b.Stopped(salvo.Weapons, interceptors)
		g.emit(Event{Kind: Struck, Seat: salvo.Launcher, Other: victim, To: target, N: int32(killed), Weapons: int32(landed)})
	}
	if g.armies[target] == 0 {
		if from, ok := g.SalvoConquest(target); ok {
			g.conquer(from, target, 1)
		} else {
			g.layWaste(target)
		}
		g.queueDoomsday(victim)
	}
	g.afterSalvo()
}
