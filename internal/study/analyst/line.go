package analyst

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// A line is a way to play a turn, or the rest of one. It is noted from moves that were made on some
// dice, and can be followed on others.
type line []step

// A step is one move, or all the rolls of a battle in a row, with what its maker saw as he chose it.
type step struct {
	move    game.Move // a battle's last
	craters board.Set
	armies  int // all his own
	builds  int
	// least and most bound the armies that could move. For a salvo, most is the target's armies.
	least, most int
	battle      battle
}

// A battle is how far its attacker showed that he would go.
type battle struct {
	rolls int
	won   bool
	// opening is his chance of winning it as he began, worst the least at which he went on, and
	// closing that at which he stopped.
	opening, worst, closing float64
	fewerDice               bool // than he could have rolled
}

func isBattle(m game.Move) bool { return m.Kind == game.MoveAttack || m.Kind == game.MoveBlitz }

// chanceToTake is the chance that an attack would succeed if it were fought to the end.
func chanceToTake(p *game.Position, m game.Move) float64 {
	if !p.AttackTargets(m.Seat, m.From).Has(m.To) {
		return 0
	}
	return odds.Lookup(p.Spare(m.Seat, m.From), p.Armies(m.To)).Win
}

// decides reports whether the mover is awaited for a part of his own turn, and not to answer a salvo.
func decides(p *game.Position) bool {
	return p.Step() == game.StepBuild || p.Step() == game.StepCombat || p.Step() == game.StepOccupy
}

// continues reports whether a move is one more roll of the line's last battle.
func (l line) continues(m game.Move) bool {
	if len(l) == 0 {
		return false
	}
	last := l[len(l)-1].move
	return isBattle(m) && isBattle(last) && last.From == m.From && last.To == m.To
}

// with adds a move, given what its maker saw before and after it.
func (l line) with(before, after *game.Position, m game.Move, events []game.Event) line {
	if m.Volleys = slices.Clone(m.Volleys); !l.continues(m) {
		l = append(l, stepAt(before, m))
	}
	if s := &l[len(l)-1]; isBattle(m) {
		b := &s.battle
		s.move, b.worst, b.closing = m, min(b.worst, chanceToTake(before, m)), chanceToTake(after, m)
		b.fewerDice = m.Kind == game.MoveAttack && m.N < before.AttackDice(m.Seat, m.From)
		for i := range events {
			if b.won = b.won || events[i].Kind == game.Conquered; events[i].Kind == game.Rolled {
				b.rolls++
			}
		}
	}
	return l
}

func stepAt(p *game.Position, m game.Move) step {
	s := step{move: m, craters: p.Craters(), armies: p.TotalArmies(m.Seat), builds: p.BuildsLeft()}
	switch m.Kind {
	case game.MoveAttack, game.MoveBlitz:
		s.battle.opening, s.battle.worst = chanceToTake(p, m), 1
	case game.MoveOccupy:
		s.least, s.most = p.Conquest().Least, p.Conquest().Most
	case game.MoveStrategic:
		s.most = p.MostMoved(m.Seat, m.From, m.To)
	case game.MoveLaunch:
		s.most = p.Armies(m.To)
	}
	return s
}

// moves returns the line as one would tell it: a battle that is fought out is one blitz.
func (l line) moves() (moves []game.Move) {
	for _, s := range l {
		switch m, b := s.move, s.battle; {
		case m.Kind != game.MoveAttack:
			moves = append(moves, m)
		case b.won || b.closing == 0:
			moves = append(moves, m.Seat.Blitz(m.From, m.To))
		default:
			moves = append(moves, slices.Repeat([]game.Move{m}, b.rolls)...)
		}
	}
	return moves
}
