package game

import "math"

// An Ending is the way in which a game came to its end.
type Ending uint8

// The endings.
const (
	NotEnded      Ending = iota
	ByElimination        // at most one side has armies left
	ByRoundLimit
	ByShare
	ByCapitals
	ByMission
)

var endings = [...]struct{ id, rule string }{
	NotEnded: {"", "B18"}, ByElimination: {"conquest", "B18"}, ByRoundLimit: {"round-limit", "B19"},
	ByShare: {"share", "G2"}, ByCapitals: {"capitals", "G3"}, ByMission: {"mission", "G4"},
}

func (e Ending) String() string { return endings[e].id }

// Rule returns the id of the rule that ended the game.
func (e Ending) Rule() string { return endings[e].rule }

// Over reports whether the game has ended.
func (p *Position) Over() bool { return p.step == StepOver }

// Winners returns the side that won, fallen members included (S6): none in a draw, or before the end.
func (p *Position) Winners() Seats { return p.winners }

// Winner returns the first of the winners in order of play, or Nobody.
func (p *Position) Winner() Seat { return p.rules.FirstOf(p.winners) }

// Ending returns how the game ended.
func (p *Position) Ending() Ending { return p.ending }

// Strength counts seat's armies and weapons, which break a tie under B19.
func (p *Position) Strength(seat Seat) int { return p.TotalArmies(seat) + p.TotalWeapons(seat) }

// Leaders returns the side that would win if the game were stopped now: none if it would be drawn (B19, S6).
func (p *Position) Leaders() Seats {
	widest := p.best(p.in, func(seat Seat) int { return p.SideOccupied(seat).Len() })
	strongest := p.best(widest, func(seat Seat) (strength int) {
		for member := range p.rules.Side(seat).All() {
			strength += p.Strength(member)
		}
		return strength
	})
	if side := p.rules.Side(strongest.First()); strongest&^side == 0 {
		return side
	}
	return 0
}

// best returns the seats tied for the highest score. It scores each once, from the first seat on.
func (p *Position) best(among Seats, score func(Seat) int) Seats {
	var best Seats
	highest := math.MinInt
	for seat := range p.rules.InOrder(among) {
		n := score(seat)
		if n > highest {
			highest, best = n, 0
		}
		if n == highest {
			best = best.With(seat)
		}
	}
	return best
}

// countTheFallen applies B16, B18, G1 and B17 to all who have lost their last
// army. It reports whether the turn goes on; if not, the game has ended or the
// next turn has begun.
func (g *play) countTheFallen() bool {
	mover, cardsWon := g.turn.mover, 0
	for _, seat := range g.rules.Players {
		if g.In(seat) && g.Occupied(seat).Empty() && g.fallout.held[seat].Empty() {
			cardsWon += g.eliminate(seat)
		}
	}
	if side, over := g.lastSide(); over {
		g.endGame(side, ByElimination)
		return false
	}
	if !g.In(mover) {
		g.passPlay()
		return false
	}
	if cardsWon > 0 && g.handOverflows() {
		g.turn.tradingDown = true
	}
	return !g.winByGoal()
}

// eliminate puts a player out, and returns how many of his cards the mover wins (B16).
func (g *play) eliminate(seat Seat) int {
	mover, cards := g.turn.mover, g.hands[seat]
	g.in, g.turn.ousted = g.in.Without(seat), g.turn.ousted.With(seat)
	g.setHand(seat, Cards{})
	g.disarm(seat)
	g.emit(Event{Kind: Eliminated, Seat: seat, Other: mover})
	switch n := cards.Len(); {
	case n == 0:
		return 0
	case g.Held(mover).Empty():
		g.traded = g.traded.plus(cards)
		g.emit(Event{Kind: CardsForfeit, Seat: seat, N: int32(n)})
		return 0
	default:
		g.setHand(mover, g.hands[mover].plus(cards))
		g.emit(Event{Kind: CardsWon, Seat: mover, Other: seat, N: int32(n)})
		return n
	}
}

func (g *play) endGame(winners Seats, how Ending) {
	g.winners, g.ending = winners, how
	g.turn = turn{mover: g.turn.mover, ousted: g.turn.ousted}
	g.await(Nobody, StepOver)
	g.showMissions()
	g.emit(Event{Kind: GameEnded, Seat: g.Winner(), Winners: winners, N: int32(how)})
}
