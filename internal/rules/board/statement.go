package board

import (
	"fmt"
	"strconv"

	"nukerisk/internal/text/names"
)

// A Statement is one line of a map's definition, after its map line (docs/notation.md).
type Statement struct {
	Keyword string
	Words   []string
	Text    string // a name for players
}

// Keywords begin the statements.
var Keywords = []string{"continent", "territory", "land", "lane", "extra", "oneway", "ocean", "missions"}

var forms = map[string]struct {
	least, most int // words; 0 is no limit
	text        bool
	usage       string
}{
	"continent": {2, 2, true, "ID BONUS [TEXT]"},
	"territory": {3, 3, true, "ID CONTINENT SYMBOL [TEXT]"},
	"land":      {2, 0, false, "A B ..."},
	"lane":      {2, 0, false, "A B ..."},
	"extra":     {2, 0, false, "A B ..."},
	"oneway":    {2, 2, false, "A B"},
	"ocean":     {1, 0, false, "ID TERRITORY ..."},
	"missions":  {1, 0, false, "MISSION ..."},
}

// AtText reports whether the statement has all its words, and the rest of its line is its Text.
func (s *Statement) AtText() bool {
	form := forms[s.Keyword]
	return form.text && len(s.Words) == form.most
}

// Add adds what a statement defines.
func (m *Builder) Add(s Statement) error {
	form, known := forms[s.Keyword]
	if !known {
		return names.Unknown("word", s.Keyword, Keywords)
	}
	if len(s.Words) < form.least || form.most > 0 && len(s.Words) > form.most {
		return fmt.Errorf("this line is written \"%s %s\"", s.Keyword, form.usage)
	}
	id, rest := s.Words[0], s.Words[1:]
	switch s.Keyword {
	case "continent":
		bonus, err := strconv.ParseUint(rest[0], 10, 31)
		if err != nil {
			return fmt.Errorf("a continent's bonus is a number from 0 to %d, not %s", MaxBonus, names.Quote(rest[0]))
		}
		return m.Continent(id, int(bonus), s.Text)
	case "territory":
		symbol, err := names.Find("symbol", rest[1], symbolNames)
		if err != nil {
			return err
		}
		return m.Territory(id, rest[0], Symbol(symbol), s.Text)
	case "oneway":
		return m.OneWay(id, rest[0])
	case "ocean":
		return m.Ocean(id, rest...)
	case "missions":
		return each(s.Words, m.Mission)
	}
	kind := map[string]Border{"land": Land, "lane": Lane, "extra": Extra}[s.Keyword]
	return each(rest, func(other string) error { return m.Join(kind, id, other) })
}

func each(words []string, add func(string) error) error {
	for _, word := range words {
		if err := add(word); err != nil {
			return err
		}
	}
	return nil
}

// Borders returns the territories that one is joined to by a kind of border, in either direction.
func (b *Board) Borders(kind Border, t Territory) Set {
	switch kind {
	case Land:
		return b.Land[t]
	case Lane:
		return b.Plain.Neighbours[t].Minus(b.Land[t])
	}
	return b.WithLanes.Neighbours[t].Minus(b.Plain.Neighbours[t])
}

// Statements returns the definition from which a Builder makes the same map.
func (b *Board) Statements() (list []Statement) {
	add := func(keyword, text string, words ...string) { list = append(list, Statement{keyword, words, text}) }
	for _, c := range b.Continents {
		add("continent", c.Name, c.ID, strconv.Itoa(c.Bonus))
	}
	for _, t := range b.Territories {
		add("territory", t.Name, t.ID, b.Continents[t.Continent].ID, t.Symbol.String())
	}
	for _, kind := range []Border{Land, Lane, Extra} {
		later := b.All
		for t := range b.All.All() {
			later = later.Without(t)
			if others := b.Borders(kind, t).And(later); !others.Empty() {
				add(kind.String(), "", append([]string{b.ID(t)}, b.IDs(others)...)...)
			}
		}
	}
	for from := range b.All.All() {
		for to := range b.WithLanes.Out[from].Minus(b.WithLanes.In[from]).All() {
			add("oneway", "", b.ID(from), b.ID(to))
		}
	}
	for _, o := range b.Oceans {
		add("ocean", "", append([]string{o.ID}, b.IDs(o.Coast)...)...)
	}
	if len(b.Missions) > 0 {
		add("missions", "", names.Of(b.Missions, func(m Mission) string { return m.ID })...)
	}
	return list
}
