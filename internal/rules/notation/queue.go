package notation

import (
	"slices"
	"strings"

	"nukerisk/internal/rules/game"
)

// queues are the chance that a file's lines have given, and play has not yet used.
type queues struct {
	dice      []game.Die
	diceLines []queued[int] // how many of the dice each line gave
	shuffles  []queued[[]game.Card]
	assigns   []queued[[]game.Mission]

	diceTaken int // of the first of diceLines
}

type queued[T any] struct {
	outcome T
	line    int
}

// appendDoubling is append for a list that a file can make long. Growing by
// quarters, as append does, would leave four times its size in garbage.
func appendDoubling[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = append(make([]T, 0, 2*len(list)+1), list...)
	}
	return append(list, item)
}

// clip lets a copy be added to without changing the original.
func (q *queues) clip() {
	q.dice, q.diceLines = slices.Clip(q.dice), slices.Clip(q.diceLines)
	q.shuffles, q.assigns = slices.Clip(q.shuffles), slices.Clip(q.assigns)
}

// nextDie takes a die, of a queue that has one.
func (q *queues) nextDie() queued[game.Die] {
	next := queued[game.Die]{q.dice[0], q.diceLines[0].line}
	q.dice, q.diceTaken = q.dice[1:], q.diceTaken+1
	if q.diceTaken == q.diceLines[0].outcome {
		q.diceLines, q.diceTaken = q.diceLines[1:], 0
	}
	return next
}

func (q *queues) leftover() outcomes {
	left := outcomes{dice: q.dice}
	for _, shuffle := range q.shuffles {
		left.shuffles = append(left.shuffles, shuffle.outcome)
	}
	for _, assign := range q.assigns {
		left.assigns = append(left.assigns, assign.outcome)
	}
	return left
}

// readDice queues the dice of a line. Slashes are there for the reader.
func (q *queues) readDice(l *line, number int) {
	l.rest = strings.ReplaceAll(l.rest, "/", " ")
	before := len(q.dice)
	for len(q.dice) == before || l.more() {
		face := l.number("a die")
		if face < 1 || face > 6 {
			l.failf("a die shows 1 to 6, not %d", face)
		}
		q.dice = append(q.dice, game.Die(face))
	}
	q.diceLines = appendDoubling(q.diceLines, queued[int]{len(q.dice) - before, number})
}

func (q *queues) readShuffle(l *line, number int) {
	cards := append([]game.Card{l.card()}, l.cards()...)
	q.shuffles = appendDoubling(q.shuffles, queued[[]game.Card]{cards, number})
}

func (q *queues) readAssign(l *line, number int) {
	var missions []game.Mission
	for _, seat := range l.players {
		mission := l.mission("a mission for " + seat.String())
		if slices.Contains(missions, mission) {
			l.failf("the mission %s is assigned twice", mission.ID(l.board))
		}
		missions = append(missions, mission)
	}
	q.assigns = appendDoubling(q.assigns, queued[[]game.Mission]{missions, number})
}
