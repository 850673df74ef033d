// Package board holds a map as the rules see it: territories, continents,
// borders, coasts and missions. A [Builder] makes one and holds it to M1 and M3.
// No other package knows a territory by name.
package board

import (
	"fmt"
	"slices"
)

// The limits of a map (M1).
const (
	MinTerritories = 6
	MaxTerritories = 255
	MaxOceans      = 8
)

// MaxBorders bounds the work of drawing a map and of playing on it. It holds wherever a map is
// handed in, but not for one that is already stored. A border that is crossed both ways counts twice.
const MaxBorders = 10_000

// Slots is the length of an array that any Territory indexes without a bounds check.
const Slots = MaxTerritories + 1

// A Territory is an index into Board.Territories.
type Territory uint8

// An Ocean is an index into Board.Oceans.
type Ocean uint8

// A Symbol is what a territory's card shows.
type Symbol uint8

// The three symbols.
const (
	Infantry Symbol = iota
	Cavalry
	Artillery
)

var symbolNames = []string{"infantry", "cavalry", "artillery"}

func (s Symbol) String() string { return symbolNames[s] }

// ParseSymbol finds a symbol by its name.
func ParseSymbol(name string) (Symbol, bool) {
	i := slices.Index(symbolNames, name)
	return Symbol(i), i >= 0
}

// A Board is a map. It never changes once built.
type Board struct {
	MapID       string
	BuiltIn     bool // a saved game need only name it
	Territories []TerritoryInfo
	Continents  []Continent
	Oceans      []OceanInfo
	Missions    []Mission

	All       Set   // every territory
	Land      Links // land borders, in both directions (T7, M3)
	Plain     Graph // land borders and sea lanes
	WithLanes Graph // those, and the extra lanes of T1

	byID map[string]Territory
}

// TerritoryInfo describes a territory.
type TerritoryInfo struct {
	ID        string // as written in the notation
	Name      string
	Continent int // an index into Board.Continents
	Symbol    Symbol
}

// A Continent pays its bonus to the player who owns all its territories (B5).
type Continent struct {
	ID          string
	Name        string
	Bonus       int
	Territories Set
}

// OceanInfo describes an ocean.
type OceanInfo struct {
	ID    string
	Name  string
	Coast Set // what weapons at sea can reach (T21)
}

// A Mission is one of the map's own: continents to be owned (G4).
type Mission struct {
	ID         string // such as "europe+australia+any"
	Continents []int  // indexes into Board.Continents
	Any        bool   // and one more
}

// Name returns a territory's name as players read it.
func (b *Board) Name(t Territory) string { return b.Territories[t].Name }

// ID returns a territory's name as the notation writes it.
func (b *Board) ID(t Territory) string { return b.Territories[t].ID }

// IDs lists some territories' ids, in board order.
func (b *Board) IDs(territories Set) []string {
	ids := make([]string, 0, territories.Len())
	for t := range territories.All() {
		ids = append(ids, b.ID(t))
	}
	return ids
}

// ContinentOf returns the continent that a territory lies in.
func (b *Board) ContinentOf(t Territory) *Continent { return &b.Continents[b.Territories[t].Continent] }

// Territory finds a territory by its id.
func (b *Board) Territory(id string) (Territory, bool) {
	t, ok := b.byID[id]
	return t, ok
}

// Ocean finds an ocean by its id.
func (b *Board) Ocean(id string) (Ocean, bool) {
	i := slices.IndexFunc(b.Oceans, func(o OceanInfo) bool { return o.ID == id })
	return Ocean(i), i >= 0
}

// BorderCount counts the ways from one territory to another, the extra lanes too.
func (b *Board) BorderCount() (n int) {
	for t := range b.All.All() {
		n += b.WithLanes.Out[t].Len()
	}
	return n
}

// CheckBorders refuses a map that is past [MaxBorders].
func (b *Board) CheckBorders() error {
	if n := b.BorderCount(); n > MaxBorders {
		return fmt.Errorf("the map's territories have %d neighbours in all, and the limit is %d", n, MaxBorders)
	}
	return nil
}
