package veteran

import (
	"cmp"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// setupWorth returns what owning some territories is worth at set-up. It grows steeply with the
// share held of each continent, and is greatest for continents that are easy to defend.
func (p *Player) setupWorth(owned board.Set) (worth float64) {
	b := p.f.Rules().Board
	if p.gates == nil {
		for _, c := range b.Continents {
			p.gates = append(p.gates, p.f.Links.Around(b.All.Minus(c.Territories)).And(c.Territories).Len())
		}
	}
	for i := range b.Continents {
		c := &b.Continents[i]
		share := float64(c.Territories.And(owned).Len()) / float64(c.Territories.Len())
		worth += share * share * share * float64(c.Bonus) / float64(1+p.gates[i])
	}
	return worth
}

// claim works towards a continent that nobody else has entered, and denies another his last territory of one.
func (p *Player) claim() game.Move {
	f := &p.f
	free := f.View.Unclaimed()
	return f.Me.Claim(field.Best(free, func(t board.Territory) float64 {
		ground := f.Rules().Board.ContinentOf(t).Territories
		gain := func(seat game.Seat) float64 {
			return (p.setupWorth(f.Owned[seat].With(t)) - p.setupWorth(f.Owned[seat])) / float64(1+ground.Minus(free).Minus(f.Owned[seat]).Len())
		}
		worth := gain(f.Me) + float64(f.Links[t].And(f.Mine()).Len())/1000
		for rival := range f.Rivals {
			if ground.Minus(f.Owned[rival]) == board.SetOf(t) {
				worth += gain(rival)
			}
		}
		return worth
	}))
}

// swapGain is what seat gains by giving one territory for another.
func (p *Player) swapGain(seat game.Seat, give, take board.Territory) float64 {
	f := &p.f
	return p.setupWorth(f.Owned[seat].Without(give).With(take)) - p.setupWorth(f.Owned[seat])
}

// offer proposes the swap that it gains most by, of those that the other gains by too (T23).
func (p *Player) offer() game.Move {
	f := &p.f
	best, top := f.Me.Pass(), 0.0
	for mine := range f.Mine().All() {
		for theirs := range f.View.SwapTargets(f.Me).All() {
			if gain := p.swapGain(f.Me, mine, theirs); gain > top {
				if other := p.swapGain(f.Owner[theirs], theirs, mine); fair(gain, other) && fair(other, gain) {
					best, top = f.Me.Offer(mine, theirs), gain
				}
			}
		}
	}
	return best
}

func fair(mine, theirs float64) bool { return mine > 0 && 3*mine > theirs }

func (p *Player) answer() game.Move {
	f := &p.f
	offered, asked := f.View.SwapOffer()
	if fair(p.swapGain(f.Me, asked, offered), p.swapGain(f.Owner[offered], offered, asked)) {
		return f.Me.Accept()
	}
	return f.Me.Decline()
}

// deploy gathers its armies against the continent that it can best take, and
// puts neutral's in the opponent's way (B2, B3).
func (p *Player) deploy() game.Move {
	f := &p.f
	if f.View.Deploying() == game.Neutral {
		opponent := f.Land(f.Rules().After(f.Me))
		return f.Me.Place(field.Best(f.Land(game.Neutral), func(t board.Territory) float64 {
			ground := f.Rules().Board.ContinentOf(t).Territories
			return (f.Sum(ground.And(opponent))-f.Sum(ground.And(f.Mine())))/float64(ground.Len()) - f.Armies[t]/2
		}), 1)
	}
	if posts := borders(f); !posts.Empty() {
		if t := field.Best(posts, p.shortfall); p.shortfall(t) > 0 {
			return f.Me.Place(t, 1)
		}
	}
	targets := p.home().And(f.Hostile())
	return f.Me.Place(field.Best(cmp.Or(f.Front(f.Hostile()), f.Mine()), func(t board.Territory) float64 {
		switch {
		case p.overfull(f, t, f.Armies[t]+1):
			return -f.Armies[t]
		case f.Links[t].Meets(targets):
			return 100 + f.Armies[t] + float64(f.Links[t].And(targets).Len())
		}
		return f.Armies[t] + float64(f.Links[t].Len())/8
	}), 1)
}
