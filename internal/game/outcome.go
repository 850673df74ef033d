package game

import "math"

// An Ending is the way in which a game came to its end.
type Ending uint8

// The endings.
const (
	NotEnded      Ending = iota
	ByElimination        // at most one player has armies left
	ByRoundLimit
)

// Rule returns the id of the rule that ended the game.
func (e Ending) Rule() string {
	if e == ByRoundLimit {
		return "B19"
	}
	return "B18"
}

// Over reports whether the game has ended.
func (p *Position) Over() bool { return p.step == StepOver }

// Winner returns who won: Nobody in a draw, or before the end.
func (p *Position) Winner() Seat { return p.winner }

// Ending returns how the game ended.
func (p *Position) Ending() Ending { return p.ending }

// Strength counts seat's armies and weapons, which break a tie under B19.
func (p *Position) Strength(seat Seat) int { return p.TotalArmies(seat) + p.TotalWeapons(seat) }

// Leader returns who would win if the game were stopped now, or Nobody (B19).
func (p *Position) Leader() Seat {
	widest := p.best(p.in, func(seat Seat) int { return p.Occupied(seat).Len() })
	return p.best(widest, p.Strength).only()
}

// best returns the seats tied for the highest score. It scores each once, from the first seat on.
func (p *Position) best(among Seats, score func(Seat) int) Seats {
	var best Seats
	highest := math.MinInt
	for _, seat := range p.rules.Players {
		if !among.Has(seat) {
			continue
		}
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

// countTheFallen applies B16, B18 and B17 to all who have lost their last
// army. It reports whether the turn goes on; if not, the game has ended or the
// next turn has begun.
func (g *play) countTheFallen() bool {
	mover, cardsWon := g.turn.mover, 0
	for _, seat := range g.rules.Players {
		if g.In(seat) && g.Held(seat).Empty() {
			cardsWon += g.eliminate(seat)
		}
	}
	switch {
	case g.in.Len() <= 1:
		g.endGame(g.in.only(), ByElimination)
		return false
	case !g.In(mover):
		g.passPlay()
		return false
	}
	if cardsWon > 0 && g.handSize[mover] >= OverfullHand && !g.Occupied(mover).Empty() { // B17, F10
		g.turn.tradingDown = true
	}
	return true
}

// eliminate puts a player out, and returns how many of his cards the mover wins (B16).
func (g *play) eliminate(seat Seat) int {
	mover, cards := g.turn.mover, g.hands[seat]
	g.in &^= Seats(0).With(seat)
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

func (g *play) endGame(winner Seat, how Ending) {
	g.winner, g.ending = winner, how
	g.turn = turn{mover: g.turn.mover}
	g.await(Nobody, StepOver)
	g.emit(Event{Kind: GameEnded, Seat: winner, N: int32(how)})
}
