package api

import "nukerisk/internal/protocol/wire"

// ThreatQuestion asks who could wipe out whom, as far as one seat knows.
type ThreatQuestion struct {
	Position int       `json:"position"`
	Seat     wire.Seat `json:"seat"`
	// After is a move of that seat's which ends its turn. The answer then has only the threats to it, once the move is made.
	After string `json:"after,omitempty"`
}

// Threat compares the weapons that one player could launch in a turn with those that would kill
// all of another's armies. The turn is this one if he is the mover, and otherwise his next.
type Threat struct {
	Hunter wire.Seat `json:"hunter"`
	Victim wire.Seat `json:"victim"`
	// Lethal says that Weapons are as many as Needed.
	Lethal bool `json:"lethal,omitempty"`
	// Weapons are those he has, and those that his builds and sets would buy, but for any at sea that could do nothing.
	Weapons int `json:"weapons"`
	Ready   int `json:"ready"`
	Builds  int `json:"builds"`
	// Sets is the builds that his cards would bring: for a hand that is not seen, the most that so many could.
	Sets int `json:"sets,omitempty"`
	// IfSet says that it is lethal only with a set that he may not have.
	IfSet bool `json:"ifSet,omitempty"`
	// AtLeast says that fog may hide more.
	AtLeast bool `json:"atLeast,omitempty"`
	// Doubled says that he could have the first strike (T9).
	Doubled bool `json:"doubled,omitempty"`
	// Needed is the fewest weapons that kill the victim's Armies, whatever he does with his Interceptors.
	Needed       int `json:"needed"`
	Armies       int `json:"armies"`
	Interceptors int `json:"interceptors,omitempty"`
	// OneByOne says that so few do it only if they are launched singly, since an interceptor can stop several (H5).
	OneByOne bool `json:"oneByOne,omitempty"`
}
