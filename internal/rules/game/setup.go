package game

import "nukerisk/internal/rules/board"

// setup is the progress of a game before round 1.
type setup struct {
	reserve [Neutral + 1]int // starting armies not yet placed
	slot    int              // counts placings; see Rules.placing
	swaps   swaps
}

// Reserve counts the starting armies that seat, or Neutral, has yet to place.
func (p *Position) Reserve(seat Seat) int { return p.setup.reserve[seat] }

// Unclaimed returns the territories that can be claimed (B2).
func (p *Position) Unclaimed() board.Set {
	if p.step != StepClaim {
		return board.Set{}
	}
	return p.owned[Nobody]
}

// Deploying returns whose army the awaited seat places at StepDeploy: his own, or Neutral's (B3).
func (p *Position) Deploying() Seat {
	_, owner := p.rules.placing(p.setup.slot)
	return owner
}

// placing says who places in a slot of the set-up, and whose army. Slots go
// round the table (B2), and with two players each has three (B3).
func (r *Rules) placing(slot int) (placer, owner Seat) {
	if !r.HasNeutral() {
		placer = r.Players[slot%len(r.Players)]
		return placer, placer
	}
	placer = r.Players[slot/3%2]
	if slot%3 == 2 {
		return placer, Neutral
	}
	return placer, placer
}

// ClaimsTerritories reports whether the players claim their territories. If not, those are dealt (B2, B3).
func (r *Rules) ClaimsTerritories() bool { return r.Claim && !r.HasNeutral() }

// MostDealt returns the most territories that a team can start with, when a board
// is dealt or claimed round a table of three players or more (B2).
func MostDealt(b *board.Board, players, members int) int {
	territories := b.All.Len()
	return members*(territories/players) + min(members, territories%players)
}

func (g *play) beginSetup() {
	hands := g.rules.Players
	if g.rules.HasNeutral() {
		hands = []Seat{hands[0], hands[1], Neutral}
	} else {
		// B2: placing starts after the seat that gets the last territory.
		g.setup.slot = g.rules.Board.All.Len()
	}
	for _, seat := range hands {
		g.setup.reserve[seat] = g.rules.StartingArmies()
	}
	if g.rules.ClaimsTerritories() {
		g.await(hands[0], StepClaim)
	} else {
		g.deal(hands)
	}
	g.pile.stack(nil, g.cardsInGame())
}

func (g *play) deal(hands []Seat) {
	g.pile.shuffle(Cards{Territories: g.rules.Board.All}, g.chance)
	for i, card := range g.pile.list() {
		g.settle(Dealt, hands[i%len(hands)], board.Territory(card))
	}
	g.beginSwaps()
}

// settle gives a territory its first army.
func (g *play) settle(how EventKind, seat Seat, t board.Territory) {
	g.setOwner(t, seat)
	g.armies[t] = 1
	g.setup.reserve[seat]--
	g.emit(Event{Kind: how, Seat: seat, To: t})
}

func (p *Position) checkClaim(m *Move) error {
	if owner := p.owner[m.To]; owner != Nobody {
		return refuse("B2", "%s is already %s's: claim an empty territory", p.name(m.To), owner)
	}
	return nil
}

func (g *play) claim(seat Seat, t board.Territory) {
	g.settle(Claimed, seat, t)
	if !g.Unclaimed().Empty() {
		g.await(g.rules.After(seat), StepClaim)
		return
	}
	g.beginSwaps()
}

func (p *Position) checkDeploy(m *Move) error {
	switch owner := p.Deploying(); {
	case m.N != 1:
		return refuse("B2", "Starting armies are placed one at a time")
	case p.owner[m.To] == owner:
		return nil
	case owner == Neutral:
		return refuse("B3", "This army is neutral's, and %s is not a neutral territory", p.name(m.To))
	}
	return refuse("B2", "%s is not %s's: starting armies go on one's own territories", p.name(m.To), m.Seat)
}

func (g *play) deploy(t board.Territory) {
	owner := g.owner[t]
	g.armies[t]++
	g.setup.reserve[owner]--
	g.setup.slot++
	g.emitAt(Deployed, g.awaited, owner, 0, t)
	g.awaitDeploy()
}

// awaitDeploy awaits the next starting army for as long as any is left (B2, B3, M2).
func (g *play) awaitDeploy() {
	if g.setup.reserve == [len(g.setup.reserve)]int{} {
		g.setup = setup{}
		g.afterDeploying()
		return
	}
	for g.setup.reserve[g.Deploying()] == 0 {
		g.setup.slot++
	}
	placer, _ := g.rules.placing(g.setup.slot)
	g.await(placer, StepDeploy)
}

// beginPlay ends the set-up (B4).
func (g *play) beginPlay() {
	g.pile.shuffle(g.cardsInGame(), g.chance)
	g.beginRound()
	g.beginTurn(g.lead)
}
