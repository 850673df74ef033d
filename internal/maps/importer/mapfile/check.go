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
		return c, f.fault(at, "the bonus of %q must be a whole number up to %d, not %q", c.Name, board.MaxBonus, cleanShort(bonus))
	case c.Bonus < 0:
		f.warn(at, "the bonus of %q is %d, and was raised to 0", c.Name, c.Bonus)
		c.Bonus = 0
	}
	return c, nil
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

func (f *file) checkBorders(p *Plan) error {
	total := 0
	for _, t := range p.Territories {
		if total += len(t.Attacks); total > board.MaxBorders {
			return f.fault(t.Line, "the territories list more than the limit of %d neighbours in all", board.MaxBorders)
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
