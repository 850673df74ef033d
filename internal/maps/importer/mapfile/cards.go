package mapfile

import (
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/rules/board"
)

// A Deck is what a cards file says of a map.
type Deck struct {
	// Symbols has an entry for each territory that has a card.
	Symbols  map[int]board.Symbol
	Missions []Mission
}

// A Mission is to own some continents (G4).
type Mission struct {
	Continents []int // indices of the plan's, in order
	Any        bool
}

// Equal reports whether two missions ask for the same.
func (m Mission) Equal(other Mission) bool {
	return m.Any == other.Any && slices.Equal(m.Continents, other.Continents)
}

// maxMissions is how many of a file's missions are taken.
const maxMissions = 32

var symbols = map[string]board.Symbol{
	"infantry": board.Infantry, "cavalry": board.Cavalry, "cannon": board.Artillery, "artillery": board.Artillery,
}

// ReadCards parses Domination's cards file. Maps borrow each other's, so what does not fit this one is left out.
// An error is a *Fault.
func (p *Plan) ReadCards(name string, src []byte, warnings *Warnings) (Deck, error) {
	deck := Deck{Symbols: map[int]board.Symbol{}}
	f, err := split(name, src, warnings)
	if err != nil {
		return deck, err
	}
	f.warnOfUnknownSections("cards", "missions")
	for _, l := range f.lines("cards") {
		if err := f.card(p, l, deck); err != nil {
			return deck, err
		}
	}
	for _, l := range f.lines("missions") {
		m, ok := f.mission(p, l)
		switch {
		case !ok || slices.ContainsFunc(deck.Missions, m.Equal):
		case len(deck.Missions) == maxMissions:
			f.warn(l.number, "this mission was left out: a map has at most %d", maxMissions)
		default:
			deck.Missions = append(deck.Missions, m)
		}
	}
	if lacking := len(p.Territories) - len(deck.Symbols); lacking > 0 {
		f.warn(f.start("cards"), "there are cards for %d of the %d territories; the rest were made up", len(deck.Symbols), len(p.Territories))
	}
	return deck, nil
}

func (f *file) card(p *Plan, l line, deck Deck) error {
	words := l.words()
	if len(words) == 0 || strings.EqualFold(words[0], "wildcard") {
		return nil // M1: a deck has two wilds, whatever the file says
	}
	symbol, known := symbols[strings.ToLower(words[0])]
	if !known || len(words) != 2 || !isNumber(words[1]) {
		return f.fault(l.number, "a card is Infantry, Cavalry or Cannon with a country's number, or wildcard, not %q", cleanShort(l.text))
	}
	number, _ := strconv.Atoi(words[1])
	t := p.numbered(number)
	switch _, twice := deck.Symbols[t]; {
	case t < 0:
		f.warn(l.number, "the map has no country number %d; its card was left out", number)
	case twice:
		f.warn(l.number, "%q has a card already; this one was left out", p.Territories[t].Name)
	default:
		deck.Symbols[t] = symbol
	}
	return nil
}

// mission reads VICTIM COUNTRIES ARMIES CONTINENT CONTINENT CONTINENT TEXT. A zero is none, and * any continent.
func (f *file) mission(p *Plan, l line) (m Mission, ok bool) {
	words := l.words()
	if len(words) < 6 || slices.ContainsFunc(words[:6], func(w string) bool { return w != "*" && !isNumber(w) }) {
		f.warn(l.number, "this mission was left out: it does not begin with six numbers")
		return m, false
	}
	unnamed := 0
	for _, word := range words[3:6] {
		number, _ := strconv.Atoi(word)
		c := slices.IndexFunc(p.Continents, func(c Continent) bool { return c.number == number })
		switch {
		case word == "*":
			unnamed++
		case number == 0:
		case c < 0:
			f.warn(l.number, "this mission was left out: the map has no continent number %d", number)
			return m, false
		case !slices.Contains(m.Continents, c):
			m.Continents = append(m.Continents, c)
		}
	}
	if unnamed == 0 && len(m.Continents) == 0 {
		return m, false // G4 has its own missions to destroy and to occupy
	}
	if words[0] != "0" || words[1] != "0" || unnamed > 1 || len(m.Continents) == 0 || unnamed+len(m.Continents) > len(p.Continents) {
		f.warn(l.number, "this mission was left out: a mission here is some continents, and perhaps any one more")
		return m, false
	}
	slices.Sort(m.Continents)
	m.Any = unnamed == 1
	return m, true
}
