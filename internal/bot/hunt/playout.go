package hunt

import (
	"math/rand/v2"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
	"nukerisk/internal/rules/wipeout"
)

// A playout is as much of a turn as decides an elimination. Its victim intercepts all that he can.
type playout struct {
	wipeout.Defence
	f *field.Field // as the hunt began

	armies  [board.Slots]int32 // in a place of Me's, only those that can leave
	stacks  board.Set          // Me's places with any such
	targets board.Set          // what may be attacked, whoever's it is
	onLand  int                // Me's weapons
	atSea   [board.MaxOceans]int
	// doomsday is what the victim could fire back, until the dice have killed an army of his (T18).
	doomsday int

	story Story
	work  int
}

func (p *playout) load(f *field.Field, victim game.Seat) {
	*p = playout{f: f, targets: f.Targets(), onLand: f.WeaponsIn(f.Owned[f.Me])}
	p.Rules, p.Land = f.Rules(), f.Land(victim)
	for t := range p.targets.Or(p.Land).All() {
		p.setDefenders(t, f.Defenders(t))
	}
	for t := range f.SideOwned(victim).All() {
		if f.Weapons[t] > 0 {
			p.Sites, p.Weapons[t] = p.Sites.With(t), f.Weapons[t]
		}
	}
	for t := range f.Mine().Or(f.HeldCraters).All() {
		p.setSpare(t, int(f.Spare(t)))
	}
	for ocean, n := range f.Sea[f.Me] {
		p.atSea[ocean] = int(n)
	}
	if !f.LostToDice.Has(victim) {
		p.doomsday = f.TotalWeapons(victim)
	}
}

func (p *playout) setDefenders(t board.Territory, n int) {
	p.armies[t], p.ToKill[t] = int32(n), int32(p.f.WeaponsToKill(n, 0))
}

func (p *playout) setSpare(t board.Territory, n int) {
	if p.armies[t], p.stacks = int32(n), p.stacks.Without(t); n > 0 {
		p.stacks = p.stacks.With(t)
	}
}

func (p *playout) build(o *option) {
	p.onLand += o.weapons
	p.setSpare(o.root, int(p.armies[o.root])+o.armies)
}

// shortfall is how many weapons Me lacks, and so how many the dice must save.
func (p *playout) shortfall() int { return p.Needed() - p.onLand - p.UseOf(p.atSea, false) }

// reach is about the most weapons that the dice could save, with luck.
func (p *playout) reach() int {
	near := p.f.Inbound.Around(p.Land)
	near = near.Or(p.f.Inbound.Around(near.And(p.targets)))
	return p.stacks.And(near).Sum(&p.armies)*5/4 + 2 + p.Cover(p.Land)
}

// play fights battles until the weapons are enough for the rest, and reports whether it came to that.
func (p *playout) play(policy policy, dice *rand.PCG) bool {
	for {
		short := p.shortfall()
		if short <= 0 && p.doomsday == 0 {
			return true
		}
		b, ok := policy.choose(p, max(1, short))
		if !ok {
			// With no blood drawn the doomsday comes, and Me has to outlive it.
			return short <= 0 && float64(p.Rules.Ballistics(false).Kills(p.doomsday, 0)) < p.f.Sum(p.f.Mine())/2
		}
		if b.salvo > 0 {
			p.soften(b.to, b.salvo)
		}
		p.fight(b.from, b.to, dice)
	}
}

// firepower counts Me's weapons that can reach a target (T21).
func (p *playout) firepower(t board.Territory) int {
	weapons := p.onLand
	for ocean, n := range p.atSea {
		if n > 0 && p.Rules.RangeFromSea(board.Ocean(ocean)).Has(t) {
			weapons += n
		}
	}
	return weapons
}

// soften lands so many weapons on a target, after drawing all its interceptors. Like a field, it fires those at sea first.
func (p *playout) soften(t board.Territory, hits int) {
	fired := hits + p.Cover(board.SetOf(t))
	for ocean, n := range p.atSea {
		if n > 0 && p.Rules.RangeFromSea(board.Ocean(ocean)).Has(t) {
			p.atSea[ocean], fired = n-min(n, fired), fired-min(n, fired)
		}
	}
	p.onLand -= fired
	p.Sites = p.Sites.Minus(p.Rules.InterceptionRange(t))
	p.setDefenders(t, int(p.armies[t])-p.f.Kills(hits, 0))
	p.story = append(p.story, Step{Order: field.Order{Kind: field.Raze, To: t, N: int(p.armies[t])}})
}

// fight attacks to the end. All the survivors move in, unless that is a dead end and they have work where they are.
func (p *playout) fight(from, to board.Territory, dice *rand.PCG) {
	const choosing = 20 // what a battle costs beside its rolls
	attackers, defenders := int(p.armies[from]), int(p.armies[to])
	for p.work += choosing; attackers > 0 && defenders > 0; p.work++ {
		throw := &throws[min(attackers, game.MaxAttackDice)][min(defenders, game.MaxDefendDice)]
		lost, luck := 0, float64(float64(dice.Uint64()>>11)/(1<<53))
		for ; lost < throw.Pairs && luck >= throw.AttackerLoss[lost]; lost++ {
			luck -= throw.AttackerLoss[lost]
		}
		attackers, defenders = attackers-lost, defenders-(throw.Pairs-lost)
	}
	if defenders < int(p.armies[to]) && p.Land.Has(to) {
		p.doomsday = 0
	}
	step := Step{field.Order{Kind: field.Attack, From: from, To: to, Share: 1}, attackers, defenders}
	if defenders > 0 {
		p.setDefenders(to, defenders)
		p.setSpare(from, 0)
	} else {
		p.Land, p.Sites, p.targets = p.Land.Without(to), p.Sites.Without(to), p.targets.Without(to)
		movingIn := attackers
		if !p.f.Links[to].Meets(p.Land) && p.f.Links[from].Meets(p.Land) {
			movingIn, step.Share = min(attackers, game.MaxAttackDice), 0
		}
		p.setSpare(from, attackers-movingIn)
		p.setSpare(to, movingIn-1)
	}
	p.story = append(p.story, step)
}

// finish adds the last salvos to the story. What the fewest submarines can reach goes first, so that none is left without a target.
func (p *playout) finish() {
	for left := p.Land; !left.Empty(); {
		t := field.Best(left, func(t board.Territory) float64 { return -float64(p.firepower(t)) })
		p.story, left = append(p.story, Step{Order: field.Order{Kind: field.Raze, To: t}}), left.Without(t)
	}
}

// throws has the chances of a roll, by the dice on each side.
var throws = func() (throws [game.MaxAttackDice + 1][game.MaxDefendDice + 1]odds.Throw) {
	for a := 1; a <= game.MaxAttackDice; a++ {
		for d := 1; d <= game.MaxDefendDice; d++ {
			throws[a][d] = odds.Roll(a, d, false)
		}
	}
	return throws
}()
