package board

import "fmt"

// A Flaw is why a whole map breaks M1 or M3. It names the definition to look at.
type Flaw struct {
	Keyword, ID string // "map", "continent" or "territory", and its id
	Reason      string
}

func (f *Flaw) Error() string { return f.Reason }

// Build returns the map, or a [*Flaw]. The builder is then used up.
func (m *Builder) Build() (*Board, error) {
	b := m.b
	for pair, kind := range m.borders {
		from, to := pair[0], pair[1]
		if kind == Land {
			b.Land[from] = b.Land[from].With(to)
		}
		if m.barred[from].Has(to) {
			continue
		}
		b.WithLanes.add(from, to)
		if kind != Extra {
			b.Plain.add(from, to)
		}
	}
	if flaw := b.flaw(); flaw != nil {
		return nil, flaw
	}
	return b, nil
}

func (b *Board) flaw() *Flaw {
	if n := b.All.Len(); n < MinTerritories {
		return &Flaw{"map", b.MapID, fmt.Sprintf("a map needs at least %d territories, and this has %d (M1)", MinTerritories, n)}
	}
	for _, c := range b.Continents {
		if c.Territories.Empty() {
			return &Flaw{"continent", c.ID, fmt.Sprintf("the continent %s has no territories (M1)", c.ID)}
		}
	}
	for t := range b.All.All() {
		switch id := b.ID(t); {
		case b.Plain.In[t].Empty():
			return &Flaw{"territory", id, fmt.Sprintf("no border or lane leads into %s (M3)", id)}
		case b.Plain.Out[t].Empty():
			return &Flaw{"territory", id, fmt.Sprintf("no border or lane leads out of %s (M3)", id)}
		}
	}
	const noWay = "every territory must be able to reach every other, and %s cannot reach %s (M3)"
	first := SetOf(0)
	if cutOff := b.All.Minus(b.Plain.Out.Reach(first, b.All)).Minus(first); !cutOff.Empty() {
		id := b.ID(cutOff.First())
		return &Flaw{"territory", id, fmt.Sprintf(noWay, b.ID(0), id)}
	}
	if trapped := b.All.Minus(b.Plain.In.Reach(first, b.All)).Minus(first); !trapped.Empty() {
		id := b.ID(trapped.First())
		return &Flaw{"territory", id, fmt.Sprintf(noWay, id, b.ID(0))}
	}
	return nil
}
