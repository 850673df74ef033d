package recruit

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// cardStrike picks a card to play at a stack worth well more than the turn that it costs (F4).
func (r *recruit) cardStrike() (target board.Territory, ok bool) {
	v := r.v
	if !v.MayNuke() {
		return 0, false
	}
	targets := v.Hand.Territories.And(r.hostile).Minus(v.Owned(game.Neutral))
	if targets.Empty() {
		return 0, false
	}
	target = highest(targets, v.Armies)
	return target, v.Armies(target) >= 2*v.Income(r.me).Total+6
}

// weaponsToBuild makes a quarter of a turn's builds weapons, from the round before they can fly.
func (r *recruit) weaponsToBuild() int {
	v := r.v
	if !v.MayArm() || v.Round() < v.Rules().Moratorium {
		return 0
	}
	return v.Rules().Affordable((v.BuildsLeft()+1)/4) - v.TotalWeapons(r.me)
}

// salvo thins out the largest stack that it faces, for the dice to finish.
// With no enemy beside it, it fires at the largest anywhere.
func (r *recruit) salvo() (game.Move, bool) {
	v := r.v
	if v.Armed(r.me).Empty() || r.hostile.Empty() {
		return game.Move{}, false
	}
	faced := r.links.Around(v.Held(r.me)).And(r.hostile)
	if faced.Empty() {
		target := highest(r.hostile, v.Armies)
		return r.launch(target, r.defenders(target))
	}
	if v.ArmiesIn(faced) == faced.Len() { // a lone army is left to the dice
		return game.Move{}, false
	}
	target := highest(faced, v.Armies)
	return r.launch(target, v.Armies(target)-1)
}

// doomsday fires at the largest stack of the player whose turn it is, or of anybody.
func (r *recruit) doomsday() game.Move {
	targets := r.v.Occupied(r.v.Mover()).And(r.hostile)
	if targets.Empty() {
		targets = r.hostile
	}
	if targets.Empty() {
		return r.me.End()
	}
	target := highest(targets, r.v.Armies)
	if m, ok := r.launch(target, r.defenders(target)); ok {
		return m
	}
	return r.me.End()
}

// defenders counts the armies in a territory, or guesses them in fog.
func (r *recruit) defenders(t board.Territory) int {
	const guess = 3
	if r.v.Hidden().Has(t) {
		return guess
	}
	return r.v.Armies(t)
}

// launch fires the weapons, as far as it has them, that kill up to so many armies if none is shot down.
// It wastes none of the first strike.
func (r *recruit) launch(target board.Territory, kill int) (game.Move, bool) {
	b := r.v.Rules().Ballistics(r.v.MayDouble())
	weapons := b.Bearable(kill + 1)
	if kill >= r.defenders(target) && !r.v.MayDouble() {
		weapons = b.WeaponsToKill(kill, 0)
	}
	r.volleys = game.FirstWeapons(weapons, r.v.LaunchSites(r.me, target, r.volleys[:0]))
	return r.me.Launch(target, r.volleys...), len(r.volleys) > 0
}

// intercept shoots down all that it can.
func (r *recruit) intercept() game.Move {
	salvo := r.v.Salvo()
	r.volleys = game.FirstWeapons(r.v.MostInterceptors(salvo), r.v.InterceptorSites(salvo.Target, r.volleys[:0]))
	return r.me.Intercept(r.volleys...)
}
