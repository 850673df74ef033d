package luck

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Tally counts how often a plan's attacks would succeed with real dice. Rolls in
// a row at one target are one battle, which has to kill as many as it did. What a
// stack might have lost in one battle is carried into its next, so a line of
// attack has its exact odds. Triples are rolled again.
//
// The zero Tally has fought nothing. Assignment copies one.
type Tally struct {
	failure float64 // the chance that a battle before the open one was lost
	rolled  bool    // so that no rounding makes a battle certain
	stacks  []stack // replaced, and never changed in place
	open    battle
	// conquest is the survivors of a battle, until it is known how many move in.
	conquest stack
	// Work counts the states of battles that have been weighed.
	Work int
}

// A stack is how many more armies a territory would have with real dice than it shows.
type stack struct {
	at      board.Territory
	least   int       // the difference that the first chance is for
	chances []float64 // they add up to 1
}

type battle struct {
	from, to             board.Territory
	attackers, defenders int // as it began
	lost, killed         int
	triples              bool
}

// Follow takes in a move of the mover's, or an answer to one: its events, and the position after it.
func (t *Tally) Follow(events []game.Event, p *game.Position) {
	var rolled battle
	movedIn, conquered := 0, false
	for i := range events {
		switch e := &events[i]; e.Kind {
		case game.Rolled:
			rolled.from, rolled.to, rolled.attackers = e.From, e.To, p.Spare(e.Seat, e.From)
			rolled.lost += int(e.Roll.AttackerLoss)
			rolled.killed += int(e.Roll.DefenderLoss)
		case game.Conquered:
			rolled.from, rolled.to, rolled.attackers = e.From, e.To, p.Spare(e.Seat, e.From)
			movedIn, conquered = int(e.N), true
		case game.MovedIn:
			t.divide(e.From, e.To, p)
		case game.TurnEnded:
			t.Close()
			t.stacks = nil
		}
	}
	if rolled.lost+rolled.killed == 0 && !conquered {
		t.Close()
		return
	}
	if t.open.attackers == 0 || t.open.from != rolled.from || t.open.to != rolled.to {
		t.Close()
		t.open = battle{from: rolled.from, to: rolled.to, attackers: rolled.attackers + rolled.lost + movedIn, defenders: rolled.killed, triples: p.Rules().Fallout}
		if !conquered {
			t.open.defenders += p.Armies(rolled.to)
		}
	}
	t.open.lost += rolled.lost
	t.open.killed += rolled.killed
	if conquered {
		t.fight() // even a salvo's conquest needs an army left to walk in (T11)
		if t.conquest = t.stackAt(rolled.from); p.Step() != game.StepOccupy {
			t.divide(rolled.from, rolled.to, p)
		}
	}
}

// Percent is the plan's chance so far, in hundredths and to the nearest. Only a certainty is 100.
func (t Tally) Percent() int {
	if t.Close(); !t.rolled {
		return 100
	}
	return min(99, int(float64(100*(1-t.failure))+0.5))
}

// Close ends the battle under way, so that its odds are worked out only once.
func (t *Tally) Close() {
	if t.open.killed > 0 {
		t.fight()
	}
	t.open = battle{}
}

func (t *Tally) fight() {
	b := t.open
	t.open, t.rolled = battle{}, t.rolled || b.killed > 0
	survivors := b.survivors(t.stackAt(b.from))
	t.Work += len(survivors) * b.killed
	won := 0.0
	for _, chance := range survivors {
		won += chance
	}
	if t.failure = 1 - float64((1-t.failure)*won); won == 0 {
		return
	}
	for n := range survivors {
		survivors[n] /= won
	}
	t.put(stack{b.from, b.lost - b.attackers, survivors})
}

// survivors returns the chance of killing as many as the battle did, by the attackers that are then left.
func (b *battle) survivors(start stack) []float64 {
	most := max(0, b.attackers+start.least+len(start.chances)-1)
	// A roll kills two at most, so three rows, by the number killed, are enough.
	cells := make([]float64, 4*(most+1))
	row := func(killed int) []float64 {
		i := killed % 3
		if killed >= b.killed {
			i = 3
		}
		return cells[i*(most+1):][:most+1]
	}
	for i, chance := range start.chances {
		if n := b.attackers + start.least + i; n > 0 {
			row(0)[n] = chance
		}
	}
	table := &throws[0]
	if b.triples {
		table = &throws[1]
	}
	for killed := range b.killed {
		rows := [...][]float64{row(killed), row(killed + 1), row(killed + 2)}
		for n := most; n > 0; n-- {
			throw := &table[min(game.MaxAttackDice, n)][min(game.MaxDefendDice, b.defenders-killed)]
			for lost := range throw.Pairs + 1 {
				// The conversion forbids a fused multiply-add, so that every platform agrees.
				rows[throw.Pairs-lost][n-lost] += float64(rows[0][n] * throw.AttackerLoss[lost])
			}
		}
		clear(rows[0])
	}
	return row(b.killed)
}

// divide shares a conquest's luck between its two territories. The smaller part
// is made up first, and so falls short only when the larger has nothing to give.
func (t *Tally) divide(from, to board.Territory, p *game.Position) {
	large := t.conquest
	if t.conquest = (stack{}); large.chances == nil {
		return // the conquest came before the tally began
	}
	small, mover := stack{at: from}, p.Owner(to)
	if large.at = to; p.Spare(mover, from) > p.Spare(mover, to) {
		large.at, small.at = from, to
	}
	small.least = min(0, large.least+p.Spare(mover, large.at))
	small.chances = make([]float64, 1-small.least)
	for i, chance := range large.chances {
		small.chances[min(0, large.least+i+p.Spare(mover, large.at))-small.least] += chance
	}
	t.put(large, small)
}

var certain = []float64{1}

func (t *Tally) stackAt(at board.Territory) stack {
	for _, s := range slices.Backward(t.stacks) {
		if s.at == at {
			return s
		}
	}
	return stack{at: at, chances: certain}
}

// put adds stacks, which hide any earlier ones in the same places.
func (t *Tally) put(stacks ...stack) { t.stacks = slices.Concat(t.stacks, stacks) }
