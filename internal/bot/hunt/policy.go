package hunt

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/odds"
)

// A policy chooses the next battle of a play-out.
type policy int

const (
	frugal  policy = iota // saves the most weapons for each army that it uses up
	greedy                // saves the most weapons at once
	thrifty               // is frugal, and leaves the dice only the armies that would take a last, half-wasted weapon (H4)
	policies
)

// A battle is an attack, after so many weapons have landed on its target.
type battle struct {
	from, to board.Territory
	salvo    int
}

// choose returns the best battle when so many weapons are lacking, if any can be fought.
func (policy policy) choose(p *playout, short int) (best battle, ok bool) {
	top := 0.0
	consider := func(b battle, saved int) {
		if merit := policy.merit(p, b, saved, short); merit > top {
			best, top = b, merit
		}
	}
	for from := range p.stacks.All() {
		for to := range p.f.Links[from].And(p.targets).All() {
			if !p.Land.Has(to) {
				if merit := bridgeMerit(p, from, to); merit > top {
					best, top = battle{from, to, 0}, merit
				}
				continue
			}
			whole, overrun := int(p.ToKill[to]), 0
			if p.Sites.Has(to) {
				overrun = int(p.Weapons[to]) // T17
			}
			consider(battle{from, to, 0}, whole+overrun)
			// Weapons that have to land there anyway should land first, since fewer defenders roll fewer dice.
			salvo := whole - short
			if policy == thrifty {
				salvo = whole - 1
			}
			if salvo > 0 && salvo+p.Cover(board.SetOf(to)) <= p.firepower(to) {
				consider(battle{from, to, salvo}, whole-salvo)
			}
		}
	}
	return best, top > 0
}

// merit rates a battle that saves so many weapons if it is won.
func (policy policy) merit(p *playout, b battle, saved, short int) float64 {
	const sure, deadEnd, anyHope = 0.9, 2, 0.01
	attackers, defenders := int(p.armies[b.from]), int(p.armies[b.to])-p.f.Kills(b.salvo, 0)
	outlook := odds.Lookup(attackers, defenders)
	if saved >= short && outlook.Win >= sure {
		return float64(short) + outlook.Win // more than any other can rate
	}
	worn := min(float64(short), (float64(defenders)-outlook.Holding)/float64(p.f.Power))
	gain := float64(outlook.Win*float64(min(saved, short))) + float64((1-outlook.Win)*worn) + anyHope
	if policy == greedy {
		return gain
	}
	loss, _ := odds.Price(defenders)
	if saved < short && !p.f.Links[b.to].Meets(p.Land) {
		loss += deadEnd
	}
	return gain / (1 + min(loss, float64(attackers)))
}

// bridgeMerit rates an attack on a third player's territory that lies on the way to the victim. It is
// low, so that a stack goes round only when it has no better use.
func bridgeMerit(p *playout, from, to board.Territory) float64 {
	const detour = 0.1
	if p.armies[from] <= p.armies[to]+1 || !p.f.Links[to].Meets(p.Land) {
		return 0
	}
	return detour * odds.Lookup(int(p.armies[from]), int(p.armies[to])).Win / float64(1+p.armies[to])
}
