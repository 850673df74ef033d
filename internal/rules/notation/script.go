package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// A script is a game's chance: what dice, shuffle and assign lines have queued, and
// then the seed. The seed is drawn on for queued outcomes too, so that a game
// read back from its record goes on with the dice that it would have had.
type script struct {
	board  *board.Board
	seed   string
	seeded game.SeededChance
	queues

	used  outcomes // since the last take
	fresh outcomes // those of used that came from the seed
	err   error    // chance ran out or did not fit; the move must be undone

	mostDice  int // if not 0, Roll panics with ErrTooLong past it
	audit     Audit
	deviation *Error // the first queued outcome that the seed would not have given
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
	if s.mostDice > 0 && s.audit.Dice > s.mostDice {
		panic(ErrTooLong)
	}
	die := s.seeded.Roll()
	if s.dice.isEmpty() {
		s.needSeed("a die must be rolled here, but no dice line gives one")
		s.fresh.dice = append(s.fresh.dice, die)
	} else {
		next, line := s.dice.take(1)
		if next[0] != die && s.deviation == nil {
			s.deviation = &Error{line, fmt.Errorf("this line has a %d where the seed gives a %d", next[0], die)}
		}
		die = next[0]
	}
	s.used.dice = append(s.used.dice, die)
	return die
}

func (s *script) Shuffle(cards []game.Card) {
	s.audit.Shuffles++
	s.seeded.Shuffle(cards)
	if s.shuffles.isEmpty() {
		s.needSeed("cards must be shuffled here, but no shuffle line gives the result")
		s.fresh.shuffles = append(s.fresh.shuffles, slices.Clone(cards))
	} else {
		s.useShuffle(cards)
	}
	s.used.shuffles = append(s.used.shuffles, slices.Clone(cards))
}

func (s *script) useShuffle(cards []game.Card) {
	next, line := s.shuffles.takeLine()
	if want := inBoardOrder(cards); !slices.Equal(inBoardOrder(next), want) {
		s.fail(fmt.Errorf("the shuffle on line %d must name exactly the %d cards being shuffled%s",
			line, len(want), cardsLine(s.board, ":", want)))
		return
	}
	if !slices.Equal(next, cards) && s.deviation == nil {
		s.deviation = &Error{line, errors.New("this shuffle is not the one that the seed gives")}
	}
	copy(cards, next)
}

func (s *script) Assign(missions []game.Mission, dealt int) {
	s.audit.Shuffles++
	s.seeded.Assign(missions, dealt)
	top := missions[:dealt]
	if s.assigns.isEmpty() {
		s.needSeed("missions must be dealt here, but no assign line gives them")
		s.fresh.assigns = append(s.fresh.assigns, slices.Clone(top))
	} else {
		next, line := s.assigns.takeLine()
		if !slices.Equal(next, top) && s.deviation == nil {
			s.deviation = &Error{line, errors.New("these missions are not the ones that the seed gives")}
		}
		copy(top, next)
	}
	s.used.assigns = append(s.used.assigns, slices.Clone(top))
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
	if s.fresh.len() < s.used.len() {
		fresh = s.fresh.format(s.board, nil)
	}
	s.used, s.fresh = outcomes{}, outcomes{}
	return used, fresh
}

// outcomes is dice, shuffles and missions, each in order.
type outcomes struct {
	dice     []game.Die
	shuffles [][]game.Card
	assigns  [][]game.Mission
}

func (o outcomes) len() int { return len(o.dice) + len(o.shuffles) + len(o.assigns) }

// format gives each attack among the events a line of its own, and any other dice one more.
func (o outcomes) format(b *board.Board, events []game.Event) string {
	text := make([]byte, 0, 7*len(o.dice)/2) // "dice 1 2 3 / 4 5" has five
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
	for _, missions := range o.assigns {
		ids := names.Of(missions, func(m game.Mission) string { return m.ID(b) })
		text = append(text, "assign "+strings.Join(ids, " ")+"\n"...)
	}
	for _, cards := range o.shuffles {
		text = append(text, cardsLine(b, "shuffle", cards)+"\n"...)
	}
	return string(text)
}
