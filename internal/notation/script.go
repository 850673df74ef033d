package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

// A script is a game's chance: what dice and shuffle lines have queued, and
// then the seed. The seed is drawn on for queued outcomes too, so that a game
// read back from its record goes on with the dice that it would have had.
type script struct {
	board    *board.Board
	seed     string
	seeded   game.SeededChance
	dice     []queued[game.Die]
	shuffles []queued[[]game.Card]

	used  outcomes // since the last take
	fresh outcomes // those of used that came from the seed
	err   error    // chance ran out or did not fit; the move must be undone

	audit     Audit
	deviation *Error // the first queued outcome that the seed would not have given
}

type queued[T any] struct {
	outcome T
	line    int
}

func newScript(b *board.Board, seed string) script {
	s := script{board: b}
	s.setSeed(seed)
	return s
}

func (s *script) setSeed(seed string) {
	s.seed = strings.TrimFunc(seed, isSpace)
	s.seeded = *game.Seeded(s.seed)
}

func (s *script) Roll() game.Die {
	s.audit.Dice++
	die := s.seeded.Roll()
	if len(s.dice) == 0 {
		s.needSeed("a die must be rolled here, but no dice line gives one")
		s.fresh.dice = append(s.fresh.dice, die)
	} else {
		next := s.dice[0]
		if next.outcome != die && s.deviation == nil {
			s.deviation = &Error{next.line, fmt.Errorf("this line has a %d where the seed gives a %d", next.outcome, die)}
		}
		s.dice, die = s.dice[1:], next.outcome
	}
	s.used.dice = append(s.used.dice, die)
	return die
}

func (s *script) Shuffle(cards []game.Card) {
	s.audit.Shuffles++
	s.seeded.Shuffle(cards)
	if len(s.shuffles) == 0 {
		s.needSeed("cards must be shuffled here, but no shuffle line gives the result")
		s.fresh.shuffles = append(s.fresh.shuffles, slices.Clone(cards))
	} else {
		s.useShuffle(s.shuffles[0], cards)
		s.shuffles = s.shuffles[1:]
	}
	s.used.shuffles = append(s.used.shuffles, slices.Clone(cards))
}

func (s *script) useShuffle(next queued[[]game.Card], cards []game.Card) {
	if want := inBoardOrder(cards); !slices.Equal(inBoardOrder(next.outcome), want) {
		s.fail(fmt.Errorf("the shuffle on line %d must name exactly the %d cards being shuffled%s",
			next.line, len(want), cardsLine(s.board, ":", want)))
		return
	}
	if !slices.Equal(next.outcome, cards) && s.deviation == nil {
		s.deviation = &Error{next.line, errors.New("this shuffle is not the one that the seed gives")}
	}
	copy(cards, next.outcome)
}

func (s *script) needSeed(why string) {
	if s.seed == "" {
		s.fail(errors.New(why + ", and the file has no seed"))
	}
}

func (s *script) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// take returns, as lines, the chance used since it was last called, and the
// part of that which no line had queued.
func (s *script) take(events []game.Event) (used, fresh string) {
	used = s.used.format(s.board, events)
	fresh = used
	if len(s.fresh.dice) < len(s.used.dice) || len(s.fresh.shuffles) < len(s.used.shuffles) {
		fresh = s.fresh.format(s.board, nil)
	}
	s.used, s.fresh = outcomes{}, outcomes{}
	return used, fresh
}

// leftover returns the chance still queued, as lines.
func (s *script) leftover() string {
	var left outcomes
	for _, q := range s.dice {
		left.dice = append(left.dice, q.outcome)
	}
	for _, q := range s.shuffles {
		left.shuffles = append(left.shuffles, q.outcome)
	}
	return left.format(s.board, nil)
}

// readDice queues the dice of a line. Slashes are there for the reader.
func (s *script) readDice(l *line, number int) {
	l.rest = strings.ReplaceAll(l.rest, "/", " ")
	for first := true; first || l.more(); first = false {
		face := l.number("a die")
		if face < 1 || face > 6 {
			l.failf("a die shows 1 to 6, not %d", face)
		}
		s.dice = append(s.dice, queued[game.Die]{game.Die(face), number})
	}
}

func (s *script) readShuffle(l *line, number int) {
	cards := append([]game.Card{l.card()}, l.cards()...)
	s.shuffles = append(s.shuffles, queued[[]game.Card]{cards, number})
}

// outcomes is dice and shuffles, each in order.
type outcomes struct {
	dice     []game.Die
	shuffles [][]game.Card
}

// format gives each attack among the events a line of its own, and any other dice one more.
func (o outcomes) format(b *board.Board, events []game.Event) string {
	var text []byte
	dice := o.dice
	write := func(start string, n int) {
		text = append(text, start...)
		for _, die := range dice[:n] {
			text = append(text, ' ', '0'+byte(die))
		}
		dice = dice[n:]
	}
	for _, e := range events {
		if e.Kind == game.Rolled {
			write("dice", len(e.Roll.AttackDice()))
			write(" /", len(e.Roll.DefendDice()))
			text = append(text, '\n')
		}
	}
	if len(dice) > 0 {
		write("dice", len(dice))
		text = append(text, '\n')
	}
	for _, cards := range o.shuffles {
		text = append(text, cardsLine(b, "shuffle", cards)+"\n"...)
	}
	return string(text)
}
