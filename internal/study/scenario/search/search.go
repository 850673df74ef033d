// Package search looks ahead in a scenario, on the real engine and with the
// scenario's dice. It finds the rivals' defence, and the player's solutions.
//
// The player needs one way to his goal, and the rivals, who act together, one way
// to stop him. Only moves that bear on the goal are tried. Work is counted in
// moves, never in time, so every platform finds the same.
package search

import (
	"context"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/scenario/goal"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/study/scenario/luck"
)

// A Result is what a search has found, for the player.
type Result uint8

// The results. Unknown means that the budget ran out.
const (
	Unknown Result = iota
	Succeeds
	Fails
)

// A Search is one look ahead. It remembers the positions that it has settled, so it serves one task and one Ban.
type Search struct {
	// Budget is how many more moves may be tried.
	Budget int
	// Ban, if it is set, rules out moves of the player's.
	Ban func(*game.Position, *game.Move) bool

	settled map[uint64]Result
	spare   []*node
	events  []game.Event
	dice    thrown
}

// A node is an attempt at some point.
type node struct {
	state game.State
	judge judge.Judge
	// spearhead is a territory just taken only because it was in the way. The attack must go on
	// from there, which spares the search every other order of the same moves.
	spearhead board.Set
}

// Solve reports whether the player can reach his goal against every defence.
func (s *Search) Solve(state *game.State, j judge.Judge) Result {
	return s.value(&node{state: *state, judge: j})
}

// First returns the first moves with which the awaited seat gets his way, or nil.
func (s *Search) First(state *game.State, j judge.Judge) []game.Move {
	n := &node{state: *state, judge: j}
	th := theatreOf(n)
	for _, o := range th.options() {
		if s.try(n, th, o) == n.wish() {
			return o
		}
	}
	return nil
}

// Choose returns moves with which the awaited seat gets his way, if it finds any. Each option
// gets a small share of the budget first, so that a hard one cannot hide an easy one behind it.
func (s *Search) Choose(ctx context.Context, state *game.State, j judge.Judge) (moves []game.Move, found bool) {
	n := &node{state: *state, judge: j}
	th := theatreOf(n)
	open, left := th.options(), s.Budget
	defer func() { s.Budget = left }()
	for share := 100; len(open) > 0; share *= 4 {
		var unsettled []option
		for i, o := range open {
			if left <= 0 || ctx.Err() != nil {
				return append(unsettled, open[i:]...)[0], false
			}
			given := min(share, left)
			s.Budget = given
			result := s.try(n, th, o)
			if left -= given - s.Budget; result == n.wish() {
				return o, true
			} else if result == Unknown {
				unsettled = append(unsettled, o)
			}
		}
		open = unsettled
	}
	return nil, false
}

// wish is the result that the awaited seat plays for.
func (n *node) wish() Result {
	if n.state.Rules().Side(n.judge.Seat).Has(n.state.Awaited()) {
		return Succeeds
	}
	return Fails
}

func (r Result) opposite() Result { return Succeeds + Fails - r }

func (s *Search) value(n *node) Result {
	switch status := n.judge.Status(); {
	case status == judge.Solved, status == judge.Failed && n.deterred(), status == judge.UnderWay && n.hidden():
		return Succeeds
	case status == judge.Failed:
		return Fails
	}
	key := n.key()
	if result, ok := s.settled[key]; ok {
		return result
	}
	result := n.wish().opposite()
	th := theatreOf(n)
	all := th.options()
	s.Budget -= len(all) / optionsPerMove
	for _, o := range all {
		if r := s.try(n, th, o); r == Unknown {
			return Unknown
		} else if r == n.wish() {
			result = r
			break
		}
	}
	if s.settled == nil {
		s.settled = map[uint64]Result{}
	}
	s.settled[key] = result
	return result
}

// deterred reports whether the rival who put the player out has died of his doomsday. No rival pays that price.
func (n *node) deterred() bool {
	p := &n.state.Position
	return n.judge.Killer != game.Nobody && n.judge.Killer != n.judge.Seat && !p.In(n.judge.Killer)
}

// hidden reports whether all that is left to do is to survive, and he is sure to in a crater (F7, F8).
func (n *node) hidden() bool {
	p, j := &n.state.Position, &n.judge
	if j.TurnsLeft > 0 || len(j.Goals) > 1 || j.Goals[0].Kind != goal.Survive || p.Rules().Goal != game.GoalConquest || p.Rules().RoundLimit > 0 {
		return false
	}
	for t := range p.Held(j.Seat).And(p.Craters()).All() {
		if armies := p.ArmiesOf(j.Seat, t); armies > p.Rules().Toll(armies) {
			return true
		}
	}
	return false
}

// What else costs about as much as trying a move.
const (
	battleStatesPerMove = 200
	optionsPerMove      = 8
)

// try returns the value of an option. One that may not be played is as bad as can be for its maker.
func (s *Search) try(n *node, th *theatre, o option) Result {
	if s.Budget <= 0 {
		return Unknown
	}
	if len(s.spare) == 0 {
		s.spare = append(s.spare, new(node))
	}
	next := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	defer func() { s.spare = append(s.spare, next) }()
	*next = *n
	for i := range o {
		if !s.play(next, &o[i]) {
			return n.wish().opposite()
		}
	}
	switch last := &o[len(o)-1]; {
	case next.state.Mover() != n.state.Mover():
		next.spearhead = board.Set{}
	case next.state.Owner(last.To) != n.state.Owner(last.To):
		next.spearhead = board.SetOf(last.To).Minus(th.within[0])
	}
	return s.value(next)
}

func (s *Search) play(n *node, m *game.Move) (allowed bool) {
	s.Budget--
	p, j := &n.state.Position, &n.judge
	if j.Ended() {
		return true
	} else if s.Ban != nil && m.Seat == j.Seat && s.Ban(p, m) {
		return false
	}
	s.dice.next, s.dice.dice = 0, luck.Dice(p, m, s.dice.dice[:0])
	var err error
	if s.events, err = n.state.Apply(*m, &s.dice, s.events[:0]); err != nil {
		return false
	}
	j.Own.Work, j.Rivals.Work = 0, 0
	j.Follow(s.events, p)
	j.Own.Close()
	j.Rivals.Close()
	s.Budget -= (j.Own.Work + j.Rivals.Work) / battleStatesPerMove
	return m.Seat == j.Seat || len(s.dice.dice) == 0 || !j.RivalsGamble()
}

// thrown is the chance of one move. It leaves cards in the order in which they come.
type thrown struct {
	dice []game.Die
	next int
}

func (t *thrown) Roll() game.Die {
	t.next++
	return t.dice[t.next-1]
}

func (*thrown) Shuffle([]game.Card)        {}
func (*thrown) Assign([]game.Mission, int) {}

// key is a hash of all in a node that its value depends on, with the odds to the nearest hundredth.
func (n *node) key() uint64 {
	p, j := &n.state.Position, &n.judge
	hash := uint64(0)
	mix := func(values ...int) {
		for _, v := range values {
			hash = (hash ^ uint64(v)) * 0x9e3779b97f4a7c15
			hash ^= hash >> 29
		}
	}
	salvo, conquest := p.Salvo(), p.Conquest()
	mix(1, int(p.Step()), int(p.Awaited()), int(p.Mover()), p.Round(), p.BuildsLeft(), j.TurnsLeft, j.Own.Percent(), j.Rivals.Percent(),
		bit(j.EarnedCard), bit(p.MayDouble()), bit(p.AtTurnStart()), int(salvo.Target), salvo.Weapons, bit(salvo.Doubled), int(conquest.From), int(conquest.To), n.spearhead.Len())
	for t := range n.spearhead.All() {
		mix(int(t))
	}
	for t := range p.Rules().Board.All.All() {
		_, bloodied := p.SalvoConquest(t)
		mix(int(p.Owner(t)) | bit(bloodied)<<4 | p.Armies(t)<<5 | p.Weapons(t)<<18)
	}
	for _, seat := range p.Rules().Players {
		mix(p.HandSize(seat), bit(p.LostToDice(seat)))
		for t := range p.Held(seat).And(p.Craters()).All() {
			mix(int(t), p.ArmiesOf(seat, t))
		}
		for site, weapons := range p.Arsenal(seat) {
			mix(int(site), weapons)
		}
	}
	return hash
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
