package game

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/text/names"
)

// Builds is a player's income, and where it comes from (B5).
type Builds struct {
	Territories int // for the number of territories owned
	Continents  int
	Total       int
}

// Income returns the builds that seat would get if his turn began now.
func (p *Position) Income(seat Seat) Builds {
	return p.rules.IncomeOf(&p.owned[seat], &p.fallout.craters, !p.Occupied(seat).Empty())
}

// OwnsContinent reports whether seat owns all of a continent but its craters,
// and something of it (B5, F9, T12).
func (p *Position) OwnsContinent(seat Seat, c *board.Continent) bool {
	return c.Territories.Meets(p.owned[seat]) && NeededForBonus(c, p.fallout.craters).Within(p.owned[seat])
}

// BuildsLeft counts the builds that the mover has yet to spend.
func (p *Position) BuildsLeft() int { return p.turn.builds }

func (p *Position) checkPlace(m *Move) error {
	if err := p.checkSpend(m.Seat, m.N); err != nil {
		return err
	}
	if err := p.checkBuildOn(m.Seat, m.To); err != nil {
		return err
	}
	return checkRoom("B6", p.Armies(m.To)+m.N)
}

func (p *Position) checkSpend(seat Seat, n int) error {
	switch {
	case p.MustTrade() && p.turn.tradingDown:
		return refuse("B17", "%s holds %d cards, and must first trade down to four or fewer", seat, p.handSize[seat])
	case p.MustTrade():
		return refuse("B7", "%s holds %d cards, and must trade a set before spending anything", seat, p.handSize[seat])
	case n < 1:
		return refuse("B6", "At least one build must be spent")
	case n > p.turn.builds:
		return refuse("B6", "%s has only %s left", seat, names.Count(p.turn.builds, "build", "builds"))
	}
	return nil
}

func (p *Position) checkBuildOn(seat Seat, t board.Territory) error {
	switch {
	case p.SideOccupied(seat).Has(t):
		return nil
	case p.fallout.craters.Has(t):
		return refuse("F7", "%s is a crater: builds cannot be spent there", p.name(t))
	case p.wastelands.all.Has(t):
		return refuse("T12", "%s is a wasteland: nothing can be built there", p.name(t))
	}
	return refuse("B6", "%s is %s: builds go on one's own territories", p.name(t), p.whose(seat, t))
}

func (g *play) place(t board.Territory, n int) {
	g.addArmies(g.turn.mover, t, n)
	g.emit(Event{Kind: Placed, Seat: g.turn.mover, Other: g.owner[t], To: t, N: int32(n)})
	g.spend(n)
}

// spend uses up builds; combat begins, or goes on, with the last one (B6, B17).
func (g *play) spend(n int) {
	if g.turn.builds -= n; g.turn.builds == 0 {
		g.turn.tradingDown = false
		g.await(g.turn.mover, StepCombat)
	}
	g.winByGoal()
}
