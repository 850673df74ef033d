package mapfile

import (
	"strings"

	"golang.org/x/text/cases"
)

func (f *file) conquest() (*Plan, error) {
	if err := f.need("Continents", "Territories"); err != nil {
		return nil, err
	}
	if err := f.checkCount("territories"); err != nil {
		return nil, err
	}
	f.warnOfUnknownSections("map", "continents", "territories")
	p := &Plan{Format: Conquest}
	for _, l := range append(f.lines(""), f.lines("map")...) {
		key, value, _ := strings.Cut(l.text, "=")
		switch strings.ToLower(strings.TrimSpace(key)) {
		case "author":
			p.Author = cleanShort(value)
		case "name", "title":
			p.Title = cleanShort(value)
		case "image":
			p.Picture = reference(l.number, value)
		}
	}
	continents, err := f.conquestContinents(p)
	if err != nil {
		return nil, err
	}
	territories := newIndex("neighbour")
	lines := f.lines("territories")
	for i, l := range lines {
		t, err := f.conquestTerritory(l, continents)
		if err != nil {
			return nil, err
		}
		// Conquest lists neighbours by name, so two of one name cannot be told apart.
		if other, twice := territories.exact[t.Name]; twice {
			return nil, f.fault(t.Line, "two territories are named %q: the other is on line %d", t.Name, p.Territories[other].Line)
		}
		p.Territories = append(p.Territories, t)
		territories.add(t.Name, i)
	}
	for from, l := range lines {
		for _, name := range strings.Split(l.text, ",")[4:] {
			if name = clean(name); name == "" {
				continue
			}
			to, err := territories.find(f, l.number, p.Territories[from].Name, name)
			if err != nil {
				return nil, err
			}
			f.join(p, l.number, from, to)
		}
	}
	return p, nil
}

func reference(at int, name string) Reference {
	return Reference{cleanShort(Base(strings.Trim(name, " \t\""))), at}
}

func (f *file) conquestContinents(p *Plan) (*index, error) {
	continents := newIndex("continent")
	for _, l := range f.lines("continents") {
		cut := strings.LastIndex(l.text, "=")
		if cut < 0 {
			return nil, f.fault(l.number, "a continent is written NAME=BONUS, not %q", cleanShort(l.text))
		}
		c, err := f.readContinent(l.number, l.text[:cut], strings.TrimSpace(l.text[cut+1:]))
		if err != nil {
			return nil, err
		}
		switch other, twice := continents.exact[c.Name]; {
		case !twice:
			continents.add(c.Name, len(p.Continents))
			p.Continents = append(p.Continents, c)
		case p.Continents[other].Bonus == c.Bonus:
			f.warn(l.number, "the continent %q is listed twice, and was taken once", c.Name)
		default:
			return nil, f.fault(l.number, "two continents are named %q: the other is on line %d", c.Name, p.Continents[other].line)
		}
	}
	return continents, nil
}

func (f *file) conquestTerritory(l line, continents *index) (t Territory, err error) {
	t.Line = l.number
	fields := strings.SplitN(l.text, ",", 5)
	if len(fields) < 4 {
		return t, f.fault(l.number, "a territory is written NAME,X,Y,CONTINENT,NEIGHBOUR,..., not %q", cleanShort(l.text))
	}
	if t.Name, err = f.readName(l.number, "territory", fields[0]); err != nil {
		return t, err
	}
	if err := f.readPoint(&t, strings.TrimSpace(fields[1]), strings.TrimSpace(fields[2])); err != nil {
		return t, err
	}
	continent := clean(fields[3])
	if continent == "" {
		return t, f.fault(l.number, "%q has no continent", t.Name)
	}
	t.Continent, err = continents.find(f, l.number, t.Name, continent)
	return t, err
}

// readPoint leaves a point that is not given at 0,0, as editors without a picture write it.
func (f *file) readPoint(t *Territory, x, y string) error {
	if x == "" && y == "" {
		return nil
	}
	var goodX, goodY bool
	t.X, goodX = coordinate(x)
	t.Y, goodY = coordinate(y)
	if !goodX || !goodY {
		return f.fault(t.Line, "the point of %q must be two numbers of pixels, not %q and %q", t.Name, cleanShort(x), cleanShort(y))
	}
	return nil
}

// An index finds a name as it is spelt, or failing that in another letter case.
type index struct {
	kind   string
	exact  map[string]int
	folded map[string][]string
}

func newIndex(kind string) *index { return &index{kind, map[string]int{}, map[string][]string{}} }

func (x *index) add(name string, i int) {
	x.exact[name] = i
	key := cases.Fold().String(name)
	x.folded[key] = append(x.folded[key], name)
}

func (x *index) find(f *file, at int, territory, name string) (int, error) {
	if i, ok := x.exact[name]; ok {
		return i, nil
	}
	switch alike := x.folded[cases.Fold().String(name)]; len(alike) {
	case 0:
		return 0, f.fault(at, "%q has an unknown %s, %q", territory, x.kind, cleanShort(name))
	case 1:
		f.warn(at, "%q was read as %q, which differs only in letter case", name, alike[0])
		return x.exact[alike[0]], nil
	default:
		return 0, f.fault(at, "the %s %q could be %q or %q", x.kind, name, alike[0], alike[1])
	}
}
