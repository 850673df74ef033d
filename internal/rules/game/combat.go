package game

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/text/names"
)

// A Conquest is a territory just taken, and how many armies may go there in all (B12).
type Conquest struct {
	From, To    board.Territory
	Least, Most int
}

// battles is what the dice have done this turn.
type battles struct {
	lostToDice Seats                        // T18
	bloodied   board.Set                    // T11: territories that have lost a defender
	lastSource [board.Slots]board.Territory // T11: from where each was last attacked
}

// note remembers a Rolled event.
func (b *battles) note(e *Event) {
	b.lastSource[e.To] = e.From
	if e.Roll.AttackerLoss > 0 {
		b.lostToDice = b.lostToDice.With(e.Seat)
	}
	if e.Roll.DefenderLoss > 0 {
		b.lostToDice = b.lostToDice.With(e.Other)
		b.bloodied = b.bloodied.With(e.To)
	}
}

// Conquest returns the conquest that awaits its armies at StepOccupy.
func (p *Position) Conquest() Conquest { return p.turn.conquest }

// AttackTargets returns what seat may attack from a place, in his combat (B10, F6, S2).
func (p *Position) AttackTargets(seat Seat, from board.Territory) board.Set {
	if p.Spare(seat, from) == 0 {
		return board.Set{}
	}
	return p.rules.Ways.Out[from].And(p.Hostile(seat))
}

// AttackDice returns the most dice that seat may roll from a place (B10, F6).
func (p *Position) AttackDice(seat Seat, from board.Territory) int {
	return min(MaxAttackDice, p.Spare(seat, from))
}

func (p *Position) checkBattle(m *Move) error {
	from, to := m.From, m.To
	switch {
	case p.rules.Ways.Out[from].Has(to) && p.armies[to] > 0 && !p.rules.Side(m.Seat).Has(p.owner[to]) && p.Spare(m.Seat, from) > 0:
		return nil // what AttackTargets has, without the cost of its sets
	case !p.Held(m.Seat).Has(from):
		return refuse("B10", "%s has no armies in %s to attack with", m.Seat, p.name(from))
	case p.fallout.craters.Has(to):
		return refuse("F7", "%s is a crater: armies there cannot be attacked", p.name(to))
	case p.wastelands.all.Has(to):
		return refuse("T14", "%s is a wasteland: it cannot be attacked, only entered by the strategic move", p.name(to))
	case p.owner[to] == m.Seat:
		return refuse("B10", "%s is %s's own territory", p.name(to), m.Seat)
	case p.TeammatesOwn(m.Seat).Has(to):
		return p.checkNotTeammate(m.Seat, to)
	case !p.rules.Ways.Out[from].Has(to):
		return p.refuseNoWay("B10", from, to)
	}
	return refuse("B10", "%s has only one army, and it must stay there", p.name(from))
}

// refuseNoWay says why armies cannot go straight from one territory to another.
func (p *Position) refuseNoWay(rule string, from, to board.Territory) error {
	if p.rules.Ways.In[from].Has(to) {
		return refuse("M3", "The border is crossed only from %s to %s", p.name(to), p.name(from))
	}
	return refuse(rule, "%s does not border %s", p.name(from), p.name(to))
}

func (p *Position) checkAttack(m *Move) error {
	if err := p.checkBattle(m); err != nil {
		return err
	}
	if m.N < 1 || m.N > MaxAttackDice {
		return refuse("B10", "An attack rolls one to three dice")
	}
	if most := p.AttackDice(m.Seat, m.From); m.N > most {
		return refuse("B10", "With %s in %s, %s may roll only %s",
			armies(p.ArmiesOf(m.Seat, m.From)), p.name(m.From), m.Seat, names.Count(most, "die", "dice"))
	}
	return nil
}

// keep returns how many armies a blitz holds back; unstated, as few as it may (B14).
func (p *Position) keep(m *Move) int {
	if m.Stated {
		return m.N
	}
	return p.Garrison(m.From)
}

func (p *Position) checkBlitz(m *Move) error {
	if err := p.checkBattle(m); err != nil {
		return err
	}
	switch keep, there := p.keep(m), p.ArmiesOf(m.Seat, m.From); {
	case keep < p.Garrison(m.From):
		return refuse("B14", "A blitz must keep at least %s in %s", armies(p.Garrison(m.From)), p.name(m.From))
	case keep >= there:
		return refuse("B14", "%s has %s: keeping %d leaves none to attack with", p.name(m.From), armies(there), keep)
	}
	return nil
}

func (g *play) attack(from, to board.Territory, dice int) {
	g.roll(from, to, dice)
	g.afterFighting()
}

func (g *play) blitz(from, to board.Territory, keep int) {
	for {
		dice := min(MaxAttackDice, g.ArmiesOf(g.turn.mover, from)-keep)
		if dice <= 0 || !g.roll(from, to, dice) {
			break
		}
	}
	g.afterFighting()
}

// roll fights one round of dice, and reports whether a blitz would go on.
func (g *play) roll(from, to board.Territory, dice int) bool {
	attacker := g.turn.mover
	e := g.emitAt(Rolled, attacker, g.owner[to], from, to)
	r := &e.Roll
	r.throw(g.chance, dice, min(MaxDefendDice, g.Armies(to)))
	if r.Void = g.rules.Voids(r); !r.Void {
		r.Compare()
	}
	g.turn.battles.note(e)
	if r.Void {
		g.nukeTopCard()
		return false
	}
	g.addArmies(attacker, from, -int(r.AttackerLoss))
	g.armies[to] -= int32(r.DefenderLoss)
	if g.armies[to] > 0 {
		return true
	}
	g.conquer(from, to, dice)
	return false
}

// conquer gives the mover a territory whose last defender has died (B12, T17).
func (g *play) conquer(from, to board.Territory, movingIn int) {
	mover := g.turn.mover
	e := g.emitAt(Conquered, mover, g.owner[to], from, to)
	e.N, e.Weapons = int32(movingIn), g.arsenal.destroy(to)
	g.setOwner(to, mover)
	g.march(mover, from, to, movingIn)
	g.turn.earnedCard = true
	g.turn.conquest = Conquest{From: from, To: to, Least: movingIn, Most: movingIn + g.Spare(mover, from)}
}

// afterFighting settles who has fallen, and goes on with the turn if it can.
func (g *play) afterFighting() {
	if g.countTheFallen() {
		g.resumeTurn()
	}
}

func (p *Position) checkOccupy(m *Move) error {
	if c := p.turn.conquest; m.N < c.Least || m.N > c.Most {
		return refuse("B12", "From %d to %d armies in all may move into %s", c.Least, c.Most, p.name(c.To))
	}
	return nil
}

func (g *play) occupy(total int) {
	c, mover := g.turn.conquest, g.turn.mover
	g.march(mover, c.From, c.To, total-c.Least)
	g.emit(Event{Kind: MovedIn, Seat: mover, From: c.From, To: c.To, N: int32(total - c.Least)})
	g.turn.conquest = Conquest{}
	if !g.winByGoal() {
		g.resumeTurn()
	}
}
