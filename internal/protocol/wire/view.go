package wire

// Step is what the awaited seat is asked for.
type Step string

const (
	StepClaim     Step = "claim"
	StepOffer     Step = "offer"
	StepAnswer    Step = "answer"
	StepDeploy    Step = "deploy"
	StepCapital   Step = "capital"
	StepBuild     Step = "build"
	StepCombat    Step = "combat"
	StepOccupy    Step = "occupy"
	StepIntercept Step = "intercept"
	StepDoomsday  Step = "doomsday"
	StepOver      Step = "over"
)

// View is a game as one viewer sees it. Hands and missions travel apart from it,
// so without fog it is the same for everybody.
type View struct {
	Status      Status               `json:"status"`
	Territories map[string]Territory `json:"territories"`
	// Players are in order of play, with neutral last if it is in the game.
	Players []Player `json:"players"`
}

// Change is what one move did to a View. Each territory or player in it
// replaces the one with the same id or seat.
type Change struct {
	Status      *Status              `json:"status,omitempty"`
	Territories map[string]Territory `json:"territories,omitempty"`
	Players     []Player             `json:"players,omitempty"`
}

// Status is where the game stands.
type Status struct {
	// Round is 0 during set-up.
	Round int  `json:"round"`
	Step  Step `json:"step"`
	// Waiting is the awaited seat, absent once the game is over.
	Waiting Seat `json:"waiting,omitempty"`
	// Mover is absent during set-up.
	Mover Seat `json:"mover,omitempty"`
	Lead  Seat `json:"lead"`
	// Builds is what the mover has left to spend. Fog hides it from other sides.
	Builds int `json:"builds,omitempty"`
	// CardEarned says that the mover draws a card when his turn ends (B13).
	CardEarned bool `json:"cardEarned,omitempty"`
	// NextSet is what the next set is worth, absent with fixed cards (B8).
	NextSet int `json:"nextSet,omitempty"`
	// Sets counts the sets traded in the whole game.
	Sets int `json:"sets,omitempty"`
	// Deck is the size of the draw pile.
	Deck int `json:"deck"`
	// Moratorium is how many rounds, this one included, still forbid launching (T4).
	Moratorium  int          `json:"moratorium,omitempty"`
	FirstStrike *FirstStrike `json:"firstStrike,omitempty"`
	// Salvo is in the air while its target's owner chooses (T6).
	Salvo *Salvo `json:"salvo,omitempty"`
	// Offer is the swap that awaits an answer (T23).
	Offer *Offer `json:"offer,omitempty"`
	// Fog says that the fog has fallen, and not yet lifted (V1).
	Fog bool `json:"fog,omitempty"`
	// Share is how many territories a side must own under goal=share (G2).
	Share int `json:"share,omitempty"`
	// Winners is the side that won, in order of play (S6). A game that is over has none only if it was drawn.
	Winners []Seat     `json:"winners,omitempty"`
	Ending  GameEnding `json:"ending,omitempty"`
}

// GameEnding is how a game that is over came to its end.
type GameEnding string

const (
	// At most one side had armies left (B18).
	EndingConquest   GameEnding = "conquest"
	EndingRoundLimit GameEnding = "round-limit"
	EndingShare      GameEnding = "share"
	EndingCapitals   GameEnding = "capitals"
	EndingMission    GameEnding = "mission"
)

// FirstStrike is the right to double salvos (T9). It is absent from a game
// that has no such right.
type FirstStrike struct {
	// Available holds until the game's first launch.
	Available bool `json:"available,omitempty"`
	// Active holds for the rest of the turn of that launch.
	Active bool `json:"active,omitempty"`
	// Seat made that launch, if it is known.
	Seat Seat `json:"seat,omitempty"`
}

// Salvo is a launch that has not landed.
type Salvo struct {
	Seat    Seat   `json:"seat"`
	Target  string `json:"target"`
	Weapons int    `json:"weapons"`
	Doubled bool   `json:"doubled,omitempty"`
	// Sites is how many came from each site.
	Sites map[string]int `json:"sites,omitempty"`
}

// Offer is a proposed swap: Seat gives one territory and takes another.
type Offer struct {
	Seat  Seat   `json:"seat"`
	Gives string `json:"gives"`
	Takes string `json:"takes"`
}

// Ground is what has become of a territory that is not ordinary land.
type Ground string

const (
	Crater Ground = "crater"
	Sealed Ground = "sealed"
	Open   Ground = "open"
)

// Territory is what stands on a territory.
type Territory struct {
	// Owner is absent from craters and from land that is nobody's.
	Owner   Seat   `json:"owner,omitempty"`
	Armies  int    `json:"armies"`
	Weapons int    `json:"weapons,omitempty"`
	Ground  Ground `json:"ground,omitempty"`
	// OpensAt is the seat at whose next turn a sealed wasteland opens (T13).
	OpensAt Seat `json:"opensAt,omitempty"`
	// Occupants are the armies in a crater (F5).
	Occupants map[Seat]int `json:"occupants,omitempty"`
	// Cover is how many weapons in sight could intercept here (T7, S4).
	Cover   int  `json:"cover,omitempty"`
	Capital bool `json:"capital,omitempty"`
	// Hidden says that fog hides all but Ground and Capital (V2).
	Hidden bool `json:"hidden,omitempty"`
}

// Player is one seat's public standing.
type Player struct {
	Seat Seat `json:"seat"`
	Out  bool `json:"out,omitempty"`
	// Territories counts those owned, wastelands included.
	Territories int `json:"territories"`
	Armies      int `json:"armies"`
	// Weapons counts those at sea too.
	Weapons int    `json:"weapons"`
	Cards   int    `json:"cards"`
	Income  Income `json:"income"`
	// Sea is his weapons in each ocean (T20).
	Sea map[string]int `json:"sea,omitempty"`
	// Reserve is the starting armies that he has yet to place (B2).
	Reserve int `json:"reserve,omitempty"`
	// Hidden says that fog hides his territories, armies, weapons and income, which are then 0 (V4).
	Hidden bool `json:"hidden,omitempty"`
	// Mission is shown once the game is over (G4).
	Mission *Mission `json:"mission,omitempty"`
}

// Income is the builds that a player would get if his turn began now (B5).
type Income struct {
	Total int `json:"total"`
	// Base is the part paid for territories.
	Base int `json:"base"`
	// Continents is the bonus of each continent that he holds.
	Continents map[string]int `json:"continents,omitempty"`
}
