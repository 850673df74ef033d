package recruit

import (
	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

// cardStrike plays a card at a stack worth well more than the turn that it costs (F4).
func (r *recruit) cardStrike() (game.Move, bool) {
	v := r.v
	targets := v.Hand.Territories.And(r.hostile).Minus(v.Owned(game.Neutral))
	if !v.MayNuke() || targets.Empty() {
		return game.Move{}, false
	}
	target := highest(targets, v.Armies)
	return r.me.Nuke(game.Card(target)), v.Armies(target) >= 2*v.Income(r.me).Total+6
}

// weaponsToBuild makes a quarter of a turn's builds weapons, from the round before they can fly.
func (r *recruit) weaponsToBuild() int {
	v := r.v
	if !v.MayArm() || v.Round() < v.Rules().Moratorium {
		return 0
	}
	return (v.BuildsLeft()+1)/4 - v.TotalWeapons(r.me)
}

// salvo thins out the largest stack that it faces, for the dice to finish.
// With no enemy beside it, it fires at the largest anywhere.
func (r *recruit) salvo() (game.Move, bool) {
	v := r.v
	if !v.MayLaunch() || v.Armed(r.me).Empty() || r.hostile.Empty() {
		return game.Move{}, false
	}
	targets, survivors := r.links.Around(v.Held(r.me)).And(r.hostile), 1
	if targets.Empty() {
		targets, survivors = r.hostile, 0
	}
	target := highest(targets, v.Armies)
	return r.launch(target, v.Armies(target)-survivors)
}

// doomsday fires at the largest stack of the player whose turn it is, or of anybody.
func (r *recruit) doomsday() game.Move {
	targets := r.v.Occupied(r.v.Mover())
	if targets.Empty() {
		targets = r.hostile
	}
	if targets.Empty() {
		return r.me.End()
	}
	target := highest(targets, r.v.Armies)
	if m, ok := r.launch(target, r.v.Armies(target)); ok {
		return m
	}
	return r.me.End()
}

// launch fires enough weapons, or as many as it has, to kill so many armies if none is shot down.
func (r *recruit) launch(target board.Territory, kill int) (game.Move, bool) {
	if r.v.MayDouble() {
		kill /= 2
	}
	volleys := r.gather(kill, func(site game.Site) bool { return r.v.SalvoTargets(site).Has(target) })
	return r.me.Launch(target, volleys...), len(volleys) > 0
}

// intercept shoots down all that it can.
func (r *recruit) intercept() game.Move {
	salvo := r.v.Salvo()
	inRange := r.v.Interceptors(salvo.Target)
	return r.me.Intercept(r.gather(salvo.Weapons, func(site game.Site) bool { return !site.AtSea() && inRange.Has(site.Territory()) })...)
}

// gather takes up to n weapons from the usable sites.
func (r *recruit) gather(n int, usable func(game.Site) bool) []game.Volley {
	r.volleys = r.volleys[:0]
	for site, stock := range r.v.Arsenal(r.me) {
		if n > 0 && usable(site) {
			r.volleys = append(r.volleys, game.Volley{Site: site, Weapons: min(n, stock)})
			n -= stock
		}
	}
	return r.volleys
}
