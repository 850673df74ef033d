package board

import (
	"embed"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed world
var maps embed.FS

// World returns the classic world map.
var World = sync.OnceValue(func() *Board {
	b, err := Load(maps, "world")
	if err != nil {
		panic(err) // the embedded map is tested
	}
	return b
})

// Load reads a map from the four tables in dir, and validates it.
func Load(files fs.FS, dir string) (*Board, error) {
	b := new(Board)
	// Territories are read twice, because a border may name a later row.
	for _, table := range []struct {
		file    string
		columns int
		add     func(row []string) error
	}{
		{"continents.tsv", 3, b.addContinent},
		{"oceans.tsv", 2, b.addOcean},
		{"territories.tsv", 7, b.addTerritory},
		{"territories.tsv", 7, b.addBorders},
		{"extra-lanes.tsv", 2, b.addExtraLane},
	} {
		if err := readTable(files, path.Join(dir, table.file), table.columns, table.add); err != nil {
			return nil, err
		}
	}
	if err := b.validate(); err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return b, nil
}

func readTable(files fs.FS, name string, columns int, add func([]string) error) error {
	f, err := files.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	r := csv.NewReader(f)
	r.Comma, r.FieldsPerRecord = '\t', columns
	rows, err := r.ReadAll()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for i := 1; i < len(rows); i++ { // row 0 names the columns
		if err := add(rows[i]); err != nil {
			return fmt.Errorf("%s:%d: %w", name, i+1, err)
		}
	}
	return nil
}

// list splits a cell of ids; a dash is an empty list.
func list(cell string) []string { return strings.Fields(strings.TrimPrefix(cell, "-")) }

func (b *Board) addContinent(row []string) error {
	bonus, err := strconv.Atoi(row[2])
	if err != nil || bonus < 0 {
		return fmt.Errorf("%q is no bonus", row[2])
	}
	b.Continents = append(b.Continents, Continent{ID: row[0], Name: row[1], Bonus: bonus})
	return nil
}

func (b *Board) addOcean(row []string) error {
	if len(b.Oceans) == MaxOceans {
		return fmt.Errorf("a map has at most %d oceans", MaxOceans)
	}
	b.Oceans = append(b.Oceans, OceanInfo{ID: row[0], Name: row[1]})
	return nil
}

func (b *Board) addTerritory(row []string) error {
	id, name, oceans := row[0], row[1], row[6]
	continent := slices.IndexFunc(b.Continents, func(c Continent) bool { return c.ID == row[2] })
	symbol := slices.Index(symbolNames[:], row[3])
	_, repeated := b.Territory(id)
	switch {
	case len(b.Territories) == MaxTerritories:
		return fmt.Errorf("a map has at most %d territories", MaxTerritories)
	case repeated:
		return fmt.Errorf("%s is listed twice", id)
	case continent < 0:
		return fmt.Errorf("unknown continent %q", row[2])
	case symbol < 0:
		return fmt.Errorf("unknown symbol %q", row[3])
	}
	t := Territory(len(b.Territories))
	b.Territories = append(b.Territories, TerritoryInfo{id, name, continent, Symbol(symbol)})
	b.All |= SetOf(t)
	b.Continents[continent].Territories |= SetOf(t)
	for _, id := range list(oceans) {
		o, ok := b.Ocean(id)
		if !ok {
			return fmt.Errorf("unknown ocean %q", id)
		}
		b.Oceans[o].Coast |= SetOf(t)
	}
	return nil
}

func (b *Board) addBorders(row []string) error {
	t, _ := b.Territory(row[0])
	land, landErr := b.setOf(list(row[4]))
	sea, seaErr := b.setOf(list(row[5]))
	b.Land[t], b.Adjacent[t], b.WithLanes[t] = land, land|sea, land|sea
	return errors.Join(landErr, seaErr)
}

func (b *Board) addExtraLane(row []string) error {
	ends, err := b.setOf(row)
	for t := range ends.All() {
		b.WithLanes[t] |= ends.Without(t)
	}
	return err
}

func (b *Board) setOf(ids []string) (Set, error) {
	var s Set
	for _, id := range ids {
		t, ok := b.Territory(id)
		if !ok {
			return 0, fmt.Errorf("unknown territory %q", id)
		}
		s = s.With(t)
	}
	return s, nil
}

func (b *Board) validate() error {
	for t := range b.All.All() {
		for n := range b.Adjacent[t].All() {
			if n == t || !b.Adjacent[n].Has(t) || b.Land[t].Has(n) != b.Land[n].Has(t) {
				return fmt.Errorf("the border from %s to %s does not run both ways", b.ID(t), b.ID(n))
			}
		}
	}
	for _, c := range b.Continents {
		if c.Territories == 0 {
			return fmt.Errorf("%s has no territories", c.ID)
		}
	}
	if b.Adjacent.Reach(SetOf(0), b.All) != b.All || b.All == 0 {
		return errors.New("the map is not one connected whole")
	}
	return nil
}
