package character

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// duties are the tactics by which every character keeps its promises: a teammate's request, its own
// warning, and a coalition.
var duties = doctrine{
	builds:  []tactic{reprisalByCard, supplyAttack, supplyHold, armForReprisal},
	opening: []tactic{reprisalBySalvo, attackAsAsked},
	closing: []tactic{reprisalByDice, pressEnemies},
}

func (p *Player) hasDuties(v *game.View) bool {
	return p.Reprisals(v)|p.Enemies(v.Viewer) != 0 || !p.Asked(v, pact.Attack).Or(p.Asked(v, pact.Hold)).Empty()
}

// supplyAttack builds the armies that are still needed for an attack that a teammate has asked for.
func supplyAttack(p *Player) (field.Order, bool) {
	const margin, spare = 1.5, 4
	f := &p.f
	for t := range p.Asked(f.View, pact.Attack).And(f.Targets()).All() {
		if staging := f.Inbound[t].And(f.Mine()); !staging.Empty() {
			from := f.Largest(staging)
			if n := min(p.spendable(), int(float64(margin*f.Armies[t])+spare-f.Armies[from])); n > 0 {
				return field.Order{Kind: field.Place, To: from, N: n}, true
			}
		}
	}
	return field.Order{}, false
}

func attackAsAsked(p *Player) (field.Order, bool) {
	f := &p.f
	asked := p.Asked(f.View, pact.Attack).And(f.Targets())
	for t := range asked.All() {
		if staging := f.Inbound[t].And(f.Mine()); !staging.Empty() && !p.AlwaysSpared(f).Nukes.Has(t) {
			if n := f.Support(f.Largest(staging), t); n > 0 {
				return field.Order{Kind: field.Launch, To: t, N: n}, true
			}
		}
	}
	return p.bestAttack(asked, 0.5)
}

// supplyHold builds on the most threatened of the territories that a teammate has asked Me to hold.
// It builds what the territory lacks, and at least a third of the builds (S3).
func supplyHold(p *Player) (field.Order, bool) {
	f := &p.f
	posts := p.Asked(f.View, pact.Hold).And(f.Friendly())
	if posts.Empty() {
		return field.Order{}, false
	}
	t := field.Best(posts, p.shortfall)
	n := min(p.spendable(), max(int(p.shortfall(t)), (f.Builds+2)/3))
	return field.Order{Kind: field.Place, To: t, N: n}, n > 0
}

// shortfall is the armies that a territory lacks against the largest stack beside it.
func (p *Player) shortfall(t board.Territory) float64 {
	const newArmies = 3
	return p.f.Most(p.f.Inbound[t].And(p.f.Hostile())) + newArmies - p.f.Armies[t]
}

func reprisalByCard(p *Player) (field.Order, bool) {
	return p.bestCard(p.landOf(p.Reprisals(p.f.View)), 0)
}

func armForReprisal(p *Player) (field.Order, bool) {
	if p.Reprisals(p.f.View) == 0 || !p.f.MayLaunch || p.f.TotalWeapons(p.f.Me) > 0 {
		return field.Order{}, false
	}
	return p.arm(0.5)
}

func reprisalBySalvo(p *Player) (field.Order, bool) {
	return p.bestSalvo(p.landOf(p.Reprisals(p.f.View)), p.f.TotalWeapons(p.f.Me))
}

func reprisalByDice(p *Player) (field.Order, bool) {
	return p.bestAttack(p.landOf(p.Reprisals(p.f.View)), 0.6)
}

// pressEnemies strikes a coalition's enemy once in every round, if it can.
func pressEnemies(p *Player) (field.Order, bool) {
	land := p.landOf(p.Enemies(p.f.Me) &^ p.hitThisRound())
	if o, ok := p.bestAttack(land, 0.75); ok {
		return o, true
	}
	return p.bestSalvo(land.Minus(p.AlwaysSpared(&p.f).Nukes), p.f.TotalWeapons(p.f.Me))
}
