package game

import "nukerisk/internal/rules/board"

// Ballistics is the arithmetic of a salvo (T6, T8, T9, H4, H5). The rules,
// the previews and the bots all ask it.
type Ballistics struct {
	Power  int // armies that a weapon kills if it gets through
	Shield int // weapons that an interceptor destroys
}

// Stopped returns how many of a salvo's weapons so many interceptors destroy.
func (b Ballistics) Stopped(weapons, interceptors int) int {
	return min(weapons, interceptors*b.Shield)
}

// Kills returns how many armies a salvo kills, if there are as many.
func (b Ballistics) Kills(weapons, interceptors int) int {
	return (weapons - b.Stopped(weapons, interceptors)) * b.Power
}

// WeaponsToKill returns the smallest salvo that kills so many armies, past so many interceptors.
func (b Ballistics) WeaponsToKill(armies, interceptors int) int {
	return divideUp(armies, b.Power) + interceptors*b.Shield
}

// Bearable returns the most weapons that can land on so many armies and leave one alive.
func (b Ballistics) Bearable(armies int) int { return (armies - 1) / b.Power }

// InterceptorsToStop returns the fewest interceptors that destroy so many weapons.
func (b Ballistics) InterceptorsToStop(weapons int) int { return divideUp(max(0, weapons), b.Shield) }

// MostInterceptors returns how many weapons may be spent on a salvo at a target with so much cover (T6, H5).
func (b Ballistics) MostInterceptors(weapons, cover int) int {
	return min(cover, b.InterceptorsToStop(weapons))
}

// Ballistics returns the arithmetic of a salvo in this game.
func (p *Position) Ballistics(salvo Salvo) Ballistics { return p.rules.Ballistics(salvo.Doubled) }

// MostInterceptors returns how many weapons may be spent on a salvo (T6, T7, H5).
func (p *Position) MostInterceptors(salvo Salvo) int {
	if p.owner[salvo.Target] == salvo.Launcher {
		return 0
	}
	return p.Ballistics(salvo).MostInterceptors(salvo.Weapons, p.Cover(salvo.Target))
}

// FewestToSave counts the interceptors that would leave one army in a salvo's target.
func (p *Position) FewestToSave(salvo Salvo) int {
	b := p.Ballistics(salvo)
	return b.InterceptorsToStop(salvo.Weapons - b.Bearable(p.Armies(salvo.Target)))
}

// An Impact is what a salvo does after a given interception.
type Impact struct {
	Stopped           int // weapons
	Killed, Survivors int
	// With no survivors it is one or the other (T11).
	Wasteland, Conquest bool
	Eliminates          bool // the owner loses his last army
	Doomsday            int  // the weapons that he would then fire (T18)
}

// Impact foretells a salvo, in the air or about to be launched, that meets so
// many interceptors. In fog it tells only what the viewer can know: of a hidden
// target, only how many weapons are stopped.
func (p *Position) Impact(salvo Salvo, interceptors int) Impact {
	b, target := p.Ballistics(salvo), salvo.Target
	victim, armies := p.owner[target], p.Armies(target)
	impact := Impact{Stopped: b.Stopped(salvo.Weapons, interceptors), Killed: min(armies, b.Kills(salvo.Weapons, interceptors))}
	if impact.Survivors = armies - impact.Killed; impact.Survivors > 0 || victim == Unknown {
		return impact
	}
	_, impact.Conquest = p.SalvoConquest(target)
	impact.Wasteland = !impact.Conquest
	impact.Eliminates = p.LastStand(target)
	if impact.Eliminates && !p.LostToDice(victim) {
		spent := min(interceptors, p.weaponsIn(p.Interceptors(target).And(p.owned[victim]))) // a teammate lends the rest
		if victim == salvo.Launcher {
			spent = salvo.Weapons // never in the air, so not yet gone (T6)
		}
		impact.Doomsday = p.TotalWeapons(victim) - spent
	}
	return impact
}

// LastStand reports whether a territory is known to hold all of a player's armies (B16).
func (p *Position) LastStand(t board.Territory) bool {
	owner := p.owner[t]
	return p.In(owner) && p.Knows(owner) && p.Held(owner) == board.SetOf(t)
}
