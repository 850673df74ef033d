package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

var positionWords = append([]string{"rest", "deck", "lead", "launched", "turn"}, factWords...)

// A position gathers the lines that a game starts from.
type position struct {
	layout   *game.Layout
	given    []string // the parts that may be given only once, and have been
	text     []byte   // the lines, written plainly
	complete bool     // turn has been read
}

// read takes a line that begins with one of positionWords.
func (p *position) read(word string, l *line) error {
	part, text, lay := p.parse(word, l)
	if err := l.done(); err != nil {
		return err
	}
	if part != "" && slices.Contains(p.given, part) {
		return fmt.Errorf("the position gives %q twice", part)
	}
	p.given = append(p.given, part)
	p.text = append(p.text, text+"\n"...)
	p.complete = word == "turn"
	return lay()
}

// parse returns the part of the position that a line gives ("" for a
// territory, which the layout watches), its plain text, and its effect.
func (p *position) parse(word string, l *line) (part, text string, lay func() error) {
	switch {
	case word == "rest":
		seat, n := l.seat(), l.armies()
		return word, fmt.Sprintf("rest %s %d", seat, n), func() error { return p.layout.OccupyRest(seat, n) }
	case word == "deck":
		cards := l.cards()
		return word, cardsLine(l.board, word, cards), func() error { return p.layout.Deck(cards) }
	case word == "lead":
		seat := l.seat()
		return word, "lead " + seat.String(), func() error { return p.layout.Lead(seat) }
	case word == "launched":
		return word, word, p.layout.Launched
	case word == "traded" && l.take("rest"):
		return word, "traded rest", func() error { p.layout.TradeRest(); return nil }
	case word == "turn":
		seat, inCombat := l.seat(), l.optional("combat")
		if text = "turn " + seat.String(); inCombat {
			text += " combat"
		}
		return word, text, func() error { return p.layout.Turn(seat, inCombat) }
	}
	f := l.fact(word)
	switch f := f.(type) {
	case hand:
		part = "hand " + f.seat.String()
	case sea:
		part = fmt.Sprintf("sea %s %s", l.board.Oceans[f.ocean].ID, f.seat)
	case traded, sets, round:
		part = word
	}
	return part, f.format(l.board), func() error { return f.lay(p.layout) }
}

// Fork returns a new game that begins with the turn that s is at the start of.
// Its chance comes from seed, and so does a fresh order for the draw pile.
func Fork(s *game.State, seed string) (*Record, error) {
	if !s.AtTurnStart() {
		return nil, errors.New("a game can be played on only from the start of a turn")
	}
	b := s.Rules().Board
	var lines []string
	for _, f := range factsAtTurnStart(s) {
		lines = append(lines, f.format(b))
	}
	pile := inBoardOrder(s.DrawPile())
	game.Seeded("deck " + seed).Shuffle(pile)
	lines = append(lines, cardsLine(b, "deck", pile), "lead "+s.Lead().String())
	if s.Launched() {
		lines = append(lines, "launched")
	}
	lines = append(lines, "turn "+s.Mover().String())
	if s.Step() == game.StepCombat {
		lines[len(lines)-1] += " combat"
	}
	return Read([]byte(header(s.Rules(), seed) + strings.Join(lines, "\n")))
}

func factsAtTurnStart(s *game.State) []fact {
	var facts []fact
	for t := range s.Rules().Board.All.All() {
		f := place(t).in(s)
		if c, ok := f.(crater); ok && s.Step() == game.StepBuild {
			undoToll(c, s.Mover())
		}
		facts = append(facts, f)
	}
	for _, seat := range s.Rules().Players {
		for o := range s.Rules().Board.Oceans {
			if n := s.WeaponsOf(seat, game.SeaSite(board.Ocean(o))); n > 0 {
				facts = append(facts, sea{board.Ocean(o), seat, n})
			}
		}
		if s.HandSize(seat) > 0 {
			facts = append(facts, hand{seat: seat}.in(s))
		}
	}
	return append(facts, traded{}.in(s), sets(s.SetsTraded()), round(s.Round()))
}

// undoToll doubles the mover's armies in a crater, because the turn line will halve them again (F8).
func undoToll(c crater, mover game.Seat) {
	for i := range c.occupants {
		if c.occupants[i].seat == mover {
			c.occupants[i].armies *= 2
		}
	}
}
