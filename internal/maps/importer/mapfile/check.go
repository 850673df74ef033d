package mapfile

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"nukerisk/internal/rules/board"
)

// checkCount refuses a section with too many territories (M1), before it is read.
func (f *file) checkCount(section string) error {
	if lines := f.lines(section); len(lines) > board.MaxTerritories {
		return f.fault(lines[board.MaxTerritories].number, "the map has %d territories, and the limit is %d", len(lines), board.MaxTerritories)
	}
	return nil
}

func (f *file) readName(at int, kind, text string) (string, error) {
	name := clean(text)
	switch {
	case name == "":
		return "", f.fault(at, "this %s has no name", kind)
	case utf8.RuneCountInString(name) > MaxName:
		return "", f.fault(at, "this %s's name is longer than the limit of %d characters", kind, MaxName)
	}
	return name, nil
}

func (f *file) readContinent(at int, name, bonus string) (c Continent, err error) {
	c.line = at
	if c.Name, err = f.readName(at, "continent", name); err != nil {
		return c, err
	}
	c.Bonus, err = strconv.Atoi(bonus)
	switch {
	case bonus == "":
		return c, f.fault(at, "the continent %q has no bonus", c.Name)
	case err != nil || c.Bonus > board.MaxBonus:
		return c, f.fault(at, "the bonus of %q must be a whole number up to %d, not %q", c.Name, board.MaxBonus, tidy(bonus))
	case c.Bonus < 0:
		f.warn(at, "the bonus of %q is %d, and was raised to 0", c.Name, c.Bonus)
		c.Bonus = 0
	}
	return c, nil
}

func (f *file) addTerritory(p *Plan, t Territory) error {
	for _, other := range p.Territories {
		if other.Name == t.Name {
			return f.fault(t.Line, "two territories are named %q: the other is on line %d", t.Name, other.Line)
		}
	}
	p.Territories = append(p.Territories, t)
	return nil
}

// join lets one territory attack another. Real files often say so twice.
func (f *file) join(p *Plan, at, from, to int) {
	switch t := &p.Territories[from]; {
	case from == to:
		f.warn(at, "%q borders itself; that border was left out", t.Name)
	case !slices.Contains(t.Attacks, to):
		t.Attacks = append(t.Attacks, to)
	}
}

// MaxBorders bounds the work of drawing a map. A border that is crossed both ways counts twice.
const MaxBorders = 10_000

func (f *file) checkBorders(p *Plan) error {
	total := 0
	for _, t := range p.Territories {
		if total += len(t.Attacks); total > MaxBorders {
			return f.fault(t.Line, "the territories list more than the limit of %d neighbours in all", MaxBorders)
		}
	}
	return nil
}

func (f *file) dropEmptyContinents(p *Plan) {
	var kept []Continent
	moved := make([]int, len(p.Continents))
	for i, c := range p.Continents {
		if !slices.ContainsFunc(p.Territories, func(t Territory) bool { return t.Continent == i }) {
			f.warn(c.line, "the continent %q is empty, and was left out", c.Name)
			continue
		}
		moved[i] = len(kept)
		kept = append(kept, c)
	}
	p.Continents = kept
	for i := range p.Territories {
		p.Territories[i].Continent = moved[p.Territories[i].Continent]
	}
}

// checkReach holds a map to M3, and blames the territory that is most plainly at fault.
func (f *file) checkReach(p *Plan) error {
	n := len(p.Territories)
	out, in := make([][]int, n), make([][]int, n)
	for from, t := range p.Territories {
		out[from] = t.Attacks
		for _, to := range t.Attacks {
			in[to] = append(in[to], from)
		}
	}
	for i, t := range p.Territories {
		switch {
		case len(in[i])+len(out[i]) == 0:
			return f.fault(t.Line, "%q has no way in or out: it borders no other territory", t.Name)
		case len(in[i]) == 0:
			return f.fault(t.Line, "%q has no way in: no territory lists it as a neighbour", t.Name)
		case len(out[i]) == 0:
			return f.fault(t.Line, "%q has no way out: it lists no neighbour", t.Name)
		}
	}
	if n < board.MinTerritories {
		at := max(f.start("territories"), f.start("countries"))
		return f.fault(at, "the map has %d territories, and needs at least %d", n, board.MinTerritories)
	}
	hub := mainland(out, in)
	reached, reaching := reach(out, hub), reach(in, hub)
	for i, t := range p.Territories {
		if !reached[i] {
			return f.fault(t.Line, "there is no way to %q from %q: every territory must be able to reach every other", t.Name, p.Territories[hub].Name)
		}
		if !reaching[i] {
			return f.fault(t.Line, "there is no way from %q to %q: every territory must be able to reach every other", t.Name, p.Territories[hub].Name)
		}
	}
	return nil
}

// mainland is a territory of the largest group whose members all reach each other.
func mainland(out, in [][]int) (hub int) {
	grouped, most := make([]bool, len(out)), 0
	for t := range out {
		if grouped[t] {
			continue
		}
		reached, reaching, size := reach(out, t), reach(in, t), 0
		for other := range out {
			if reached[other] && reaching[other] {
				grouped[other] = true
				size++
			}
		}
		if size > most {
			hub, most = t, size
		}
	}
	return hub
}

func reach(next [][]int, from int) []bool {
	seen := make([]bool, len(next))
	seen[from] = true
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, to := range next[queue[0]] {
			if !seen[to] {
				seen[to] = true
				queue = append(queue, to)
			}
		}
	}
	return seen
}
