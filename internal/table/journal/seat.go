package journal

import "nukerisk/internal/rules/game"

// A Colour is a seat by its id in the notation, or "" for none.
type Colour string

// ColourOf returns a seat's colour.
func ColourOf(seat game.Seat) Colour {
	if seat == game.Nobody {
		return ""
	}
	return Colour(seat.String())
}

// InGame is game.Nobody for a colour that does not exist.
func (c Colour) InGame() game.Seat {
	if seat, ok := game.ParseSeat(string(c)); ok {
		return seat
	}
	return game.Nobody
}

// SetOf leaves out the colours that are no player's.
func SetOf(colours ...Colour) (seats game.Seats) {
	for _, c := range colours {
		if seat := c.InGame(); seat < game.Neutral {
			seats = seats.With(seat)
		}
	}
	return seats
}

// A Seat is who fills one colour, and how he wants it played.
type Seat struct {
	Colour Colour   `json:"seat"`
	Kind   SeatKind `json:"kind"`
	Name   string   `json:"name,omitempty"`
	Bot    string   `json:"bot,omitempty"`
	Person Person   `json:"person,omitempty"`

	Order Order `json:"order,omitempty"`
	// TurnOrder overrides Order during the turn OrderedIn.
	TurnOrder Order  `json:"turnOrder,omitempty"`
	OrderedIn TurnID `json:"orderedIn,omitempty"`
	// Reserve is the weapons that no order spends on interception.
	Reserve  int      `json:"reserve,omitempty"`
	Doomsday Doomsday `json:"doomsday,omitempty"`
	Target   Colour   `json:"target,omitempty"`

	// PlaceRest has a bot claim and place for him, and NameCapital name his capital too.
	PlaceRest   bool `json:"placeRest,omitempty"`
	NameCapital bool `json:"nameCapital,omitempty"`
	// Deployment is the armies that he wants his territories to start with, as in "peru 4,siam 9".
	Deployment string `json:"deployment,omitempty"`
	// TimedOutIn is the turn that a bot finishes for him. Misses counts such turns in a row.
	TimedOutIn TurnID `json:"timedOutIn,omitempty"`
	Misses     int    `json:"misses,omitempty"`
	// Away says that a bot keeps the seat until he is back.
	Away     bool `json:"away,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
	// StopUntil is the last round of his vote to stop, or 0.
	StopUntil int `json:"stopUntil,omitempty"`
	// Overtime is the milliseconds of spare time that he has spent.
	Overtime int64 `json:"overtime,omitempty"`
	// PauseFrom is the first round in which he may pause again.
	PauseFrom int `json:"pauseFrom,omitempty"`
}

// IsPerson reports whether a person has the seat, and has not resigned it.
func (s Seat) IsPerson() bool { return s.Kind == SeatPerson && !s.Resigned }

// PlayedBy reports whether the seat's moves and secrets are that person's.
func (s Seat) PlayedBy(person Person) bool { return s.IsPerson() && s.Person == person }

// TakenBy holds even once he has resigned, when he may still chat.
func (s Seat) TakenBy(person Person) bool { return s.Kind == SeatPerson && s.Person == person }

// A SeatKind says who fills a seat.
type SeatKind string

// SeatNone removes a seat.
const (
	SeatPerson SeatKind = "person"
	SeatBot    SeatKind = "bot"
	SeatOpen   SeatKind = "open"
	SeatNone   SeatKind = "none"
)

// An Order is a standing order for interception.
type Order string

// The orders mean what [api.Order] says.
const (
	OrderAsk    Order = "ask"
	OrderAlways Order = "always"
	OrderSave   Order = "save"
	OrderNever  Order = "never"
)

// A Doomsday is a standing order for one.
type Doomsday string

// The orders mean what [api.DoomsdayOrder] says.
const (
	DoomsdayAsk    Doomsday = "ask"
	DoomsdayKiller Doomsday = "killer"
	DoomsdayLeader Doomsday = "leader"
	DoomsdayTarget Doomsday = "target"
	DoomsdayHold   Doomsday = "hold"
)
