package wire

import (
	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

const maxOutcomes = 100

func interceptionOf(p *game.Position) *Interception {
	salvo := p.Salvo()
	interception := &Interception{Sites: InterceptorsOf(p, salvo.Target), Max: min(salvo.Weapons, p.Cover(salvo.Target))}
	if saves := FewestToSave(p, salvo); saves <= interception.Max {
		interception.Saves = &saves
	}
	for n := range min(interception.Max, maxOutcomes) + 1 {
		interception.Outcomes = append(interception.Outcomes, ImpactOf(p, salvo, n))
	}
	return interception
}

// InterceptorsOf counts the weapons at each site that can defend a target (T7).
func InterceptorsOf(p *game.Position, target board.Territory) (sites map[string]int) {
	for t := range p.Interceptors(target).All() {
		put(&sites, p.Rules().Board.ID(t), p.Weapons(t))
	}
	return sites
}

// FewestToSave counts the interceptors that would leave one army in the target.
func FewestToSave(p *game.Position, salvo game.Salvo) int {
	bearable := (p.Armies(salvo.Target) - 1) / salvo.Power()
	return max(0, salvo.Weapons-bearable)
}

// ImpactOf foretells what a salvo, in the air or about to be launched, does if
// so many of it are intercepted (T8, T11, T18).
func ImpactOf(p *game.Position, salvo game.Salvo, intercepted int) Impact {
	victim, armies := p.Owner(salvo.Target), p.Armies(salvo.Target)
	killed := min(armies, (salvo.Weapons-intercepted)*salvo.Power())
	impact := Impact{Intercepted: intercepted, Killed: killed, Survivors: armies - killed}
	if impact.Survivors > 0 {
		return impact
	}
	_, impact.Conquest = p.SalvoConquest(salvo.Target)
	impact.Wasteland = !impact.Conquest
	impact.Eliminates = victim != game.Neutral && p.Held(victim) == board.SetOf(salvo.Target)
	if impact.Eliminates && !p.LostToDice(victim) {
		impact.Doomsday = p.TotalWeapons(victim) - intercepted
		if victim == salvo.Launcher { // never in the air, so not yet spent (T6)
			impact.Doomsday -= salvo.Weapons
		}
	}
	return impact
}
