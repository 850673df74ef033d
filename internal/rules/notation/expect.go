package notation

import (
	"fmt"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

var expectWords = append([]string{"deck", "waiting", "builds", "out", "winner", "draw", "sees", "hidden"}, factWords...)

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
		winners := append([]game.Seat{l.seat()}, l.seats()...)
		slices.Sort(winners)
		return expectation{seatsLine(word, slices.Values(winners)), status}
	case word == "sees", word == "hidden":
		return l.sight(word)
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
		l.fail(names.Unknown("check", word, expectWords))
		return expectation{}
	}
}

// sight reads what follows "sees" or "hidden" (V2).
func (l *line) sight(word string) expectation {
	b, seat := l.board, l.seat()
	territories := append([]board.Territory{l.territory()}, l.territories()...)
	want := territoriesLine(b, word+" "+seat.String(), territories)
	return expectation{want, func(s *game.State) string {
		sight := s.SightOf(seat)
		for _, t := range territories {
			switch seen := sight.Sees(t); {
			case seen && word == "hidden":
				return fmt.Sprintf("sees %s %s", seat, b.ID(t))
			case !seen && word == "sees":
				return fmt.Sprintf("hidden %s %s", seat, b.ID(t))
			}
		}
		return want
	}}
}

func (l *line) step() string {
	var known []string
	for step := range game.StepOver {
		known = append(known, step.String())
	}
	word := l.word("a step")
	if !slices.Contains(known, word) {
		l.fail(names.Unknown("step", word, known))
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
	return seatsLine("winner", s.Winners().All())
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
