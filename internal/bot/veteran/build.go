package veteran

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

func (p *Player) build() game.Move {
	f := &p.f
	if m, ok := p.cardStrike(); ok {
		return m
	}
	if len(p.plan) > 0 && p.plan[0].Prepares() && f.Possible(p.plan[0]) {
		return p.next()
	}
	if f.MustTrade() || f.HasSet && f.View.MayTrade() && p.wantsTrade() {
		p.plan = nil
		return f.Me.Trade(f.BestSet())
	}
	if o, ok := p.arm(); ok {
		return f.Move(o, nil)
	}
	p.choose()
	p.orders = p.garrison(p.orders[:len(p.plan)])
	p.plan = p.orders
	return p.next()
}

// wantsTrade holds a set while its value rises, unless it is needed: for a
// kill or a continent, or because the cards make Me worth killing.
func (p *Player) wantsTrade() bool {
	f := &p.f
	strongest := 0.0
	for rival := range f.Rivals {
		strongest = max(strongest, f.Sum(f.Land(rival))+f.CardsWorth(f.Cards[rival]))
	}
	if f.Rules().FixedCards || f.In.Len() == 2 || f.Sum(f.Mine()) < p.style.Hoard*strongest {
		return true
	}
	p.choose()
	without, before := p.aim, *f
	f.Do(field.Order{Kind: field.Trade})
	p.chooseAfresh()
	*f = before
	return p.aim.profit > without.profit+3
}

// garrison puts in front of a plan the builds that it leaves over: on the
// borders of its continents as far as they are threatened, and the rest on one stack.
func (p *Player) garrison(plan []field.Order) []field.Order {
	f, left := &p.f, p.aim.unused
	place := func(t board.Territory, n int) {
		if n > 0 {
			plan, left = slices.Insert(plan, 0, field.Order{Kind: field.Place, To: t, N: n}), left-n
		}
	}
	if p.aim.kill {
		place(p.aim.base, left)
	}
	for posts := borders(f); !posts.Empty() && left > 0; {
		t := field.Best(posts, p.shortfall)
		place(t, min(left, int(p.shortfall(t))))
		posts = posts.Without(t)
	}
	if left > 0 {
		place(p.Base(f), left)
	}
	return plan
}

// borders returns the territories through which Me's continents and capitals can be attacked.
func borders(f *field.Field) board.Set {
	posts := f.View.Capitals().And(f.Mine())
	continents := f.Rules().Board.Continents
	for i := range continents {
		if c := &continents[i]; f.Holder(c) == f.Me {
			posts = posts.Or(c.Territories)
		}
	}
	if posts.Empty() {
		return board.Set{}
	}
	// An outpost that alone shields a border guards it as well.
	front := f.Front(f.Hostile().Minus(f.Owned[game.Neutral]))
	return posts.And(front).Or(f.Links.Around(posts.Minus(front)).And(front))
}

// shortfall is the armies that a border lacks.
func (p *Player) shortfall(t board.Territory) float64 {
	const newArmies = 4
	f := &p.f
	return float64(p.style.Guard*(f.Most(f.Inbound[t].And(f.Hostile()))+newArmies)) - f.Armies[t]
}

// stackUsefulness says how useful a stack would be in a place: 0 if no enemy is beside it.
func (p *Player) stackUsefulness(t board.Territory) float64 {
	f := &p.f
	near := f.Links[t].And(f.Hostile())
	if near.Empty() || f.Craters.Has(t) {
		return 0
	}
	use := 2 + float64(near.Len())/2 + float64(near.And(p.home()).Len())
	if borders(f).Has(t) {
		use += 5 + f.Most(near)/2
	}
	if f.Rules().Fallout && !f.Exposed().Has(t) {
		use += 2
	}
	return use
}

// Base returns where to gather armies: in the largest stack on the front or,
// with no front, on a teammate's or on the way to one. In Fallout a stack whose card is unseen
// grows only so far. Me occupies something.
func (p *Player) Base(f *field.Field) board.Territory {
	front := f.Front(f.Targets())
	if front.Empty() && f.View.Round() > 0 {
		front = f.Inbound.Around(f.Targets()).And(f.Friendly())
	}
	if front.Empty() {
		roads := f.RoadsTo(enemyToApproach(f))
		return field.Best(f.Mine(), func(t board.Territory) float64 {
			return f.Armies[t] - float64(int(roads.Length[t])*game.MaxPieces)
		})
	}
	exposed := f.Exposed()
	return field.Best(front, func(t board.Territory) float64 {
		switch {
		case p.overfull(f, t, f.Armies[t]):
			return 1 / f.Armies[t]
		case !exposed.Has(t) && p.style.Pile < 1:
			return 2*f.Armies[t] + 4
		}
		return f.Armies[t]
	})
}

// overfull reports whether so many armies in a territory would be too much to lose to one nuke (F1, F4).
func (p *Player) overfull(f *field.Field, t board.Territory, armies float64) bool {
	return f.Exposed().Has(t) && armies > p.style.Pile*(f.Sum(f.Mine())+float64(f.View.Reserve(f.Me)))
}

// cardStrike plays a card when that kills more than a few turns would build, or wins a hand of cards (F4).
func (p *Player) cardStrike() (game.Move, bool) {
	f := &p.f
	targets := f.Hand.Territories.And(f.Hostile()).Minus(f.Owned[game.Neutral]).Minus(f.Truce.Nukes)
	if !f.View.MayNuke() || targets.Empty() {
		return game.Move{}, false
	}
	p.weighRivals()
	worth := func(t board.Territory) float64 {
		victim := f.Owner[t]
		worth := float64((f.Armies[t] + float64(f.Weapons[t])) * (0.7 + max(0, p.killWorth[victim])))
		if f.Land(victim).Len() == 1 && f.InCraters[victim] == 0 {
			worth += float64(p.style.Strike * p.eliminationWorth(victim))
		}
		return worth
	}
	target := field.Best(targets, worth)
	turn := float64(f.Builds) + f.CardsWorth(1)
	if !f.Front(f.Targets()).Empty() {
		p.choose()
		turn, p.plan = turn+p.aim.profit, nil
	}
	return f.Me.Nuke(game.Card(target)), worth(target) > p.style.Strike*turn
}
