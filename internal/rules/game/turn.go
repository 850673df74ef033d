package game

// turn is what the rules remember for the length of one turn.
type turn struct {
	mover        Seat
	acted        bool  // F4 must be the turn's first move
	hadCardBonus bool  // B9
	earnedCard   bool  // B13, T15
	tradingDown  bool  // B17
	ousted       Seats // G4: put out in this turn
	builds       int
	conquest     Conquest
	battles      battles
	salvo        Salvo
	doomsday     doomsday
	firstStrike  bool // T9: the game's first launch fell in this turn
}

// Mover returns whose turn it is: Nobody during set-up.
func (p *Position) Mover() Seat { return p.turn.mover }

// AtTurnStart reports whether the mover has yet to make his first move.
func (p *Position) AtTurnStart() bool {
	return !p.turn.acted && (p.step == StepBuild || p.step == StepCombat)
}

// EarnedCard reports whether the mover will draw a card as his turn ends (B13).
func (p *Position) EarnedCard() bool { return p.turn.earnedCard }

func (g *play) beginRound() {
	g.round++
	g.rollForLead()
	g.emit(Event{Kind: RoundBegan, Seat: g.lead, N: int32(g.round)})
}

// beginTurn takes a turn up to the mover's first decision (B5).
func (g *play) beginTurn(mover Seat) {
	g.turn = turn{mover: mover}
	g.emit(Event{Kind: TurnBegan, Seat: mover})
	g.openWastelands(mover)
	g.takeCraterToll(mover)
	if !g.countTheFallen() {
		return
	}
	g.turn.builds = g.Income(mover).Total
	if g.turn.builds == 0 { // F10
		g.await(mover, StepCombat)
		return
	}
	g.emit(Event{Kind: Income, Seat: mover, N: int32(g.turn.builds)})
	g.await(mover, StepBuild)
}

// resumeTurn gives the move back to the mover after a fight: to move in (B12),
// to trade (B17), or to go on with combat.
func (g *play) resumeTurn() {
	switch mover := g.turn.mover; {
	case g.turn.conquest.Most > g.turn.conquest.Least:
		g.await(mover, StepOccupy)
	case g.turn.tradingDown:
		g.await(mover, StepBuild)
	default:
		g.await(mover, StepCombat)
	}
}

func (g *play) endTurn() {
	if g.winByGoal() {
		return
	}
	if g.turn.earnedCard {
		g.drawCard()
	}
	g.passPlay()
}

// passPlay goes round the table to the next player who is in. A round ends
// when play comes back to its lead's seat, though the lead be out.
func (g *play) passPlay() {
	seat := g.turn.mover
	g.emit(Event{Kind: TurnEnded, Seat: seat})
	for {
		if seat = g.rules.After(seat); seat == g.lead {
			if limit := g.rules.RoundLimit; limit > 0 && g.round >= limit {
				g.endGame(g.Leaders(), ByRoundLimit)
				return
			}
			g.beginRound()
			seat = g.lead
		}
		if g.In(seat) {
			g.beginTurn(seat)
			return
		}
		g.openWastelands(seat) // T13
	}
}
