package notation

import (
	"fmt"
	"slices"

	"nukerisk/internal/rules/game"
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
	case mission:
		part = "mission " + f.seat.String()
	case traded, sets, round, capitals:
		part = word
	}
	return part, f.format(l.board), func() error { return f.lay(p.layout) }
}
