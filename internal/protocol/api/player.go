package api

// Profile is what a player's devices share, besides his games.
type Profile struct {
	Name string `json:"name,omitempty"`
	// Devices counts those that speak for him. It is absent until he has a code or alerts, and his name is not kept.
	Devices int `json:"devices,omitempty"`
}

// Naming gives a player's name.
type Naming struct {
	Name string `json:"name"`
}

// CodeRequest asks for a player's code.
type CodeRequest struct {
	// Replace makes a new one, and shuts his other devices out.
	Replace bool `json:"replace,omitempty"`
}

// PlayerCode brings a player's games to another device. Its link is /#code=CODE.
type PlayerCode struct {
	Code string `json:"code"`
	// QR is that link, as a PNG in a data: URL. It is absent if other devices cannot reach the server.
	QR string `json:"qr,omitempty"`
}

// Linking makes a device one of those of the player with a code.
type Linking struct {
	Code string `json:"code"`
	// Preview only tells what it would do.
	Preview bool `json:"preview,omitempty"`
}

// Linked is what a Linking does.
type Linked struct {
	// Name and Games are those of the player with the code.
	Name  string `json:"name,omitempty"`
	Games int    `json:"games"`
	// Already says that the device is one of his.
	Already bool `json:"already,omitempty"`
	// Brought counts the device's own games, which become his.
	Brought int `json:"brought,omitempty"`
	// Left counts them instead if the device shares them with others, which keep them.
	Left int `json:"left,omitempty"`
}

// PlayerRecord sums up a player's finished games. Each list has the most played first.
type PlayerRecord struct {
	Total Score `json:"total"`
	// RuleSets are named by their ids.
	RuleSets []Score `json:"ruleSets"`
	// People are named as they last were, and Bots by their levels.
	People []Score `json:"people"`
	Bots   []Score `json:"bots"`
	// Groups have the latest first.
	Groups []Group `json:"groups"`
}

// Score counts games. Against an opponent, Lost are only those that the opponent won.
type Score struct {
	Name   string `json:"name,omitempty"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
	Lost   int    `json:"lost"`
}

// Group is the standings over a game and its rematches, the most wins first.
type Group struct {
	Title  string  `json:"title,omitempty"`
	Games  int     `json:"games"`
	Scores []Score `json:"scores"`
}
