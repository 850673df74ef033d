package mapfile

import (
	"slices"
	"strconv"
)

// countries reads Domination's territories.
func (f *file) countries(p *Plan) error {
	lines := f.lines("countries")
	allHaveExtra := f.allHaveExtraFields(p, lines)
	for _, l := range lines {
		t, err := f.country(p, l, l.words())
		if err != nil || allHaveExtra {
			if short, ok := f.countryWithExtraFields(p, l); ok {
				f.warn(l.number, "the line of %q goes on after its continent, X and Y; the rest was left out", short.Name)
				t, err = short, nil
			}
		}
		if err != nil {
			return err
		}
		if other := p.numbered(t.Number); other >= 0 {
			return f.fault(l.number, "two territories have the number %d: the other is on line %d", t.Number, p.Territories[other].Line)
		}
		p.Territories = append(p.Territories, t)
	}
	f.tellNamesApart(p)
	return nil
}

// country reads a line's words from both ends, since a name may have been typed with spaces, and the point may be missing.
func (f *file) country(p *Plan, l line, words []string) (t Territory, err error) {
	t.Line = l.number
	x, y := "", ""
	if n := len(words); n >= 5 && isNumber(words[n-3]) {
		words, x, y = words[:n-2], words[n-2], words[n-1]
	}
	last := len(words) - 1
	if last < 2 || !isNumber(words[0]) || !isNumber(words[last]) || x == "" && last > 2 && isNumber(words[last-1]) {
		return t, f.fault(l.number, "a country is written NUMBER NAME CONTINENT X Y, not %q", cleanShort(l.text))
	}
	t.Number, _ = strconv.Atoi(words[0])
	if t.Name, err = f.readName(l.number, "territory", joinName(words[1:last]...)); err != nil {
		return t, err
	}
	continent, _ := strconv.Atoi(words[last])
	if continent < 1 || continent > len(p.Continents) {
		return t, f.fault(l.number, "%q has an unknown continent, %d: the file lists %d", t.Name, continent, len(p.Continents))
	}
	t.Continent = continent - 1
	err = f.readPoint(&t, x, y)
	return t, err
}

// countryWithExtraFields reads a line whose name ends at the first number, and which has more than three fields after that.
func (f *file) countryWithExtraFields(p *Plan, l line) (t Territory, ok bool) {
	words := l.words()
	if len(words) < 6 {
		return t, false
	}
	continent := 2 + slices.IndexFunc(words[2:], isNumber)
	if continent < 2 || len(words) <= continent+3 {
		return t, false
	}
	t, err := f.country(p, l, words[:continent+3])
	return t, err == nil
}

// allHaveExtraFields settles a line such as "1 Zone 2 1 40 40", which may be "Zone 2" in continent 1, or "Zone" in
// continent 2 with a field too many. It is the latter if every line can be read so, and some line can only be read so.
func (f *file) allHaveExtraFields(p *Plan, lines []line) bool {
	needed := false
	for _, l := range lines {
		if _, ok := f.countryWithExtraFields(p, l); !ok {
			return false
		}
		_, err := f.country(p, l, l.words())
		needed = needed || err != nil
	}
	return needed
}

// tellNamesApart adds its continent to each name that is repeated, or its number where that is not enough.
// Domination goes by number, so its maps may repeat a name.
func (f *file) tellNamesApart(p *Plan) {
	type place struct {
		name      string
		continent int
	}
	onMap, inContinent := map[string]int{}, map[place]int{}
	for _, t := range p.Territories {
		onMap[t.Name]++
		inContinent[place{t.Name, t.Continent}]++
	}
	for i, t := range p.Territories {
		if onMap[t.Name] == 1 {
			continue
		}
		name := withSuffix(t.Name, p.Continents[t.Continent].Name)
		if inContinent[place{t.Name, t.Continent}] > 1 {
			name = withSuffix(t.Name, strconv.Itoa(t.Number))
		}
		for n := 1; onMap[name] > 0; n++ {
			name = withSuffix(t.Name, strconv.Itoa(t.Number)+"."+strconv.Itoa(n))
		}
		f.warn(t.Line, "more than one territory is named %q, so this one is now %q", t.Name, name)
		p.Territories[i].Name, onMap[name] = name, 1
	}
}

// withSuffix returns "name (suffix)", cut to at most MaxName characters.
func withSuffix(name, suffix string) string {
	head, tail := []rune(name), []rune(suffix)
	tail = tail[:min(len(tail), MaxName/2)]
	head = head[:min(len(head), MaxName-len(tail)-len(" ()"))]
	return string(head) + " (" + string(tail) + ")"
}
