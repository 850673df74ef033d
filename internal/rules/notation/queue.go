package notation

import (
	"encoding/binary"
	"slices"
	"strings"

	"nukerisk/internal/rules/game"
)

// queues are the chance that a file's lines have given, and play has not yet used.
type queues struct {
	dice     queue[game.Die]
	shuffles queue[game.Card]
	assigns  queue[game.Mission]
}

// A queue holds what some lines gave. A file may have millions, so it takes fewer bytes than they do.
type queue[T any] struct {
	items []T
	// lines has two varints for each line: how far it is from the one before, and how many items it gave.
	lines []byte
	// last is the number of the latest line that was added. Items are being taken from line, which has so many left.
	last, line, left int
}

func (q *queue[T]) isEmpty() bool { return len(q.items) == 0 }

// endLine says that the last so many items came from a line.
func (q *queue[T]) endLine(number, items int) {
	q.lines = binary.AppendVarint(binary.AppendVarint(q.lines, int64(number-q.last)), int64(items))
	q.last = number
}

func (q *queue[T]) add(number int, items []T) {
	q.items = append(q.items, items...)
	q.endLine(number, len(items))
}

// take returns at most so many items, all of one line, from a queue that has some.
func (q *queue[T]) take(most int) (items []T, line int) {
	if q.left == 0 {
		q.line += q.takeNumber()
		q.left = q.takeNumber()
	}
	n := min(most, q.left)
	items, q.items, q.left = q.items[:n], q.items[n:], q.left-n
	return items, q.line
}

func (q *queue[T]) takeNumber() int {
	number, size := binary.Varint(q.lines)
	q.lines = q.lines[size:]
	return int(number)
}

func (q *queue[T]) takeLine() (items []T, line int) { return q.take(len(q.items)) }

// byLine returns what is left, and leaves it there.
func (q queue[T]) byLine() (lines [][]T) {
	for !q.isEmpty() {
		items, _ := q.takeLine()
		lines = append(lines, items)
	}
	return lines
}

// clip lets a copy be added to without changing the original.
func (q *queue[T]) clip() { q.items, q.lines = slices.Clip(q.items), slices.Clip(q.lines) }

func (q *queues) clip() {
	q.dice.clip()
	q.shuffles.clip()
	q.assigns.clip()
}

func (q *queues) leftover() outcomes {
	return outcomes{dice: q.dice.items, shuffles: q.shuffles.byLine(), assigns: q.assigns.byLine()}
}

// readDice queues the dice of a line. Slashes are there for the reader.
func (q *queues) readDice(l *line, number int) {
	l.rest = strings.ReplaceAll(l.rest, "/", " ")
	before := len(q.dice.items)
	for len(q.dice.items) == before || l.more() {
		face := l.number("a die")
		if face < 1 || face > 6 {
			l.failf("a die shows 1 to 6, not %d", face)
		}
		q.dice.items = append(q.dice.items, game.Die(face))
	}
	q.dice.endLine(number, len(q.dice.items)-before)
}

func (q *queues) readShuffle(l *line, number int) {
	q.shuffles.add(number, append([]game.Card{l.card()}, l.cards()...))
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
	q.assigns.add(number, missions)
}
