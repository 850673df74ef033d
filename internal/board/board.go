// Package board holds the map: territories, continents, borders and coasts.
// It is data, validated on load; no other package knows a territory by name.
package board

import "slices"

// The largest map that the engine's flat arrays can hold.
const (
	MaxTerritories = 64
	MaxOceans      = 8
)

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

var symbolNames = [...]string{"infantry", "cavalry", "artillery"}

func (s Symbol) String() string { return symbolNames[s] }

// A Board is a map. It never changes once loaded.
type Board struct {
	Territories []TerritoryInfo
	Continents  []Continent
	Oceans      []OceanInfo

	All       Set   // every territory
	Land      Links // land borders only (T7)
	Adjacent  Links // land borders and sea lanes
	WithLanes Links // Adjacent, and the extra sea lanes of T1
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

// Name returns a territory's name as players read it.
func (b *Board) Name(t Territory) string { return b.Territories[t].Name }

// ID returns a territory's name as the notation writes it.
func (b *Board) ID(t Territory) string { return b.Territories[t].ID }

// Territory finds a territory by its id.
func (b *Board) Territory(id string) (Territory, bool) {
	i := slices.IndexFunc(b.Territories, func(t TerritoryInfo) bool { return t.ID == id })
	return Territory(i), i >= 0
}

// Ocean finds an ocean by its id.
func (b *Board) Ocean(id string) (Ocean, bool) {
	i := slices.IndexFunc(b.Oceans, func(o OceanInfo) bool { return o.ID == id })
	return Ocean(i), i >= 0
}
