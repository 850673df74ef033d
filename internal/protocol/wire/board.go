// Package wire is a game as JSON, for browsers and outside bots. Places, cards
// and seats go by their ids in the notation.
package wire

// Seat is a colour at the table.
type Seat string

const (
	Red     Seat = "red"
	Blue    Seat = "blue"
	Green   Seat = "green"
	Yellow  Seat = "yellow"
	Purple  Seat = "purple"
	Orange  Seat = "orange"
	Neutral Seat = "neutral"
)

// Symbol is what a card shows.
type Symbol string

const (
	Infantry  Symbol = "infantry"
	Cavalry   Symbol = "cavalry"
	Artillery Symbol = "artillery"
)

// Board is the map, which never changes during a game.
type Board struct {
	// ID names a built-in map, or is whatever its file calls it.
	ID          string           `json:"id"`
	Territories []BoardTerritory `json:"territories"`
	Continents  []BoardContinent `json:"continents"`
	Oceans      []BoardOcean     `json:"oceans"`
	// Missions are the map's own, such as "europe+australia+any" (G4).
	Missions []string `json:"missions,omitempty"`
}

// BoardTerritory is a territory and its card. Land, Sea and Lanes are where its
// armies can go: a one-way border is listed on one side only (M3).
type BoardTerritory struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Continent string   `json:"continent"`
	Symbol    Symbol   `json:"symbol"`
	Land      []string `json:"land"`
	Sea       []string `json:"sea"`
	// Lanes are the sea lanes that exist only with the lanes option (T1).
	Lanes []string `json:"lanes,omitempty"`
	// Defends lists the other territories that weapons here can defend, if one side owns both (T7).
	Defends []string `json:"defends,omitempty"`
}

// BoardContinent is a continent and what it pays (B5).
type BoardContinent struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Bonus       int      `json:"bonus"`
	Territories []string `json:"territories"`
}

// BoardOcean is an ocean and the territories that its submarines reach (T21).
type BoardOcean struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Coasts []string `json:"coasts"`
}

// Rules is a rule set with the value of every option that applies to it.
type Rules struct {
	Set     string            `json:"set"`
	Options map[string]string `json:"options"`
	// Craters and Weapons say which variants are in the game.
	Craters bool `json:"craters"`
	Weapons bool `json:"weapons"`
	// Teams lists the seats of each team (S1).
	Teams [][]Seat `json:"teams,omitempty"`
}
