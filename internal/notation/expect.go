package notation

import (
	"fmt"
	"slices"

	"nukerisk/internal/game"
)

var expectWords = append([]string{"deck", "waiting", "builds", "out", "winner", "draw"}, factWords...)

// An expectation is a check's text, written plainly, and a way to write what
// is true in its place. It holds when the two are the same.
type expectation struct {
	want  string
	found func(*game.State) string
}

func (e expectation) check(s *game.State) error {
	if found := e.found(s); found != e.want {
		return fmt.Errorf("expected %q, but found %q", e.want, found)
	}
	return nil
}

// expectation reads what follows "expect".
func (l *line) expectation() expectation {
	b := l.board
	switch word := l.word("something to expect"); {
	case slices.Contains(factWords, word):
		f := l.fact(word)
		return expectation{f.format(b), func(s *game.State) string { return f.in(s).format(b) }}
	case word == "deck":
		top := l.cards()
		return expectation{cardsLine(b, word, top), func(s *game.State) string {
			pile := s.DrawPile()
			return cardsLine(b, word, pile[:min(len(top), len(pile))])
		}}
	case word == "waiting":
		return expectation{fmt.Sprintf("waiting %s %s", l.seat(), l.step()), status}
	case word == "winner":
		return expectation{"winner " + l.seat().String(), status}
	case word == "draw":
		return expectation{word, status}
	case word == "builds":
		return expectation{fmt.Sprint("builds ", l.number("a number of builds")), func(s *game.State) string {
			return fmt.Sprint("builds ", s.BuildsLeft())
		}}
	case word == "out":
		seat := l.seat()
		return expectation{"out " + seat.String(), func(s *game.State) string { return standing(s, seat) }}
	default:
		l.fail(unknown("check", word, expectWords))
		return expectation{}
	}
}

func (l *line) step() string {
	var known []string
	for step := range game.StepOver {
		known = append(known, step.String())
	}
	word := l.word("a step")
	if !slices.Contains(known, word) {
		l.fail(unknown("step", word, known))
	}
	return word
}

// status says who is awaited, or how the game ended, in the words of a check.
func status(s *game.State) string {
	switch {
	case !s.Over():
		return fmt.Sprintf("waiting %s %s", s.Awaited(), s.Step())
	case s.Winner() == game.Nobody:
		return "draw"
	}
	return "winner " + s.Winner().String()
}

func standing(s *game.State, seat game.Seat) string {
	switch {
	case !s.Rules().Seated(seat):
		return seat.String() + " is no player"
	case s.In(seat):
		return seat.String() + " is still in"
	}
	return "out " + seat.String()
}
