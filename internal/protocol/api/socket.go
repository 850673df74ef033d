// Package api holds the messages of version 1 of the HTTP and WebSocket API,
// which docs/api.md describes. The client's types are generated from them.
package api

import "nukerisk/internal/protocol/wire"

// Message is what the server sends on a socket: an update or a reply.
type Message struct {
	Update *Update `json:"update,omitempty"`
	Reply  *Reply  `json:"reply,omitempty"`
}

// Update brings a viewer up to date. What is absent has not changed, except
// for Legal and Deadline, which hold only until the next update.
type Update struct {
	// Reset marks the first update of a socket or a game, or of other eyes in fog: forget all before it.
	Reset bool   `json:"reset,omitempty"`
	Table *Table `json:"table,omitempty"`
	You   *You   `json:"you,omitempty"`
	// View comes with Reset once the game has begun: the game before Frames.
	View   *wire.View `json:"view,omitempty"`
	Frames []Frame    `json:"frames,omitempty"`
	// Seen comes with View. Frames up to that position are history, and the
	// rest are what this viewer missed.
	Seen int `json:"seen,omitempty"`
	// Position is the number of moves made, after Frames.
	Position int `json:"position"`
	// Hands are the cards of the viewer's seats, after Frames.
	Hands map[wire.Seat][]string `json:"hands,omitempty"`
	// Teammates are the cards of their teammates on other devices (S5).
	Teammates map[wire.Seat][]string `json:"teammates,omitempty"`
	// Missions are those of the viewer's seats, with their progress (G4).
	Missions map[wire.Seat]wire.Mission `json:"missions,omitempty"`
	// Legal is set when the viewer is to move.
	Legal    *wire.Legal `json:"legal,omitempty"`
	Deadline *Deadline   `json:"deadline,omitempty"`
	// Talk is new lines of chat and notices.
	Talk []Line `json:"talk,omitempty"`
	// Pacts are new or changed: each replaces the one with the same id.
	Pacts []Pact `json:"pacts,omitempty"`
	// Attitudes are all the bots' to the viewer's seats, whenever one has changed.
	Attitudes []Attitude `json:"attitudes,omitempty"`
}

// Frame is one move and all that followed from it. Without fog, it is the same for everyone.
type Frame struct {
	// Position is the number of moves made, this one included. Position 0, which
	// has no move, tells how the game began.
	Position int       `json:"position"`
	Seat     wire.Seat `json:"seat,omitempty"`
	// Move is in the notation, seat first. Fog hides those of other sides.
	Move   string       `json:"move,omitempty"`
	Events []wire.Event `json:"events"`
	Change wire.Change  `json:"change"`
}

// Deadline is the running clock.
type Deadline struct {
	Seat wire.Seat `json:"seat"`
	// RemainingMs is the time until something is done for him.
	RemainingMs int64 `json:"remainingMs"`
	// BankMs is the last part of that, which comes out of his spare time.
	BankMs int64 `json:"bankMs,omitempty"`
}

// Request is what a client sends on a socket: an id of its choosing, and
// one other field, or none for a ping. It gets one Reply, after any update that
// it causes.
type Request struct {
	ID int `json:"id"`

	Play *Play `json:"play,omitempty"`
	// Preview asks what a move would do, and changes nothing.
	Preview *Proposal `json:"preview,omitempty"`
	// AttackLine asks for the odds of several attacks in a row, and changes nothing.
	AttackLine *AttackLine `json:"attackLine,omitempty"`
	// Threats asks who could wipe out whom by weapons, and changes nothing.
	Threats *ThreatQuestion `json:"threats,omitempty"`
	// Hint asks for the next move of the awaited seat.
	Hint bool `json:"hint,omitempty"`
	// Spread asks where the awaited seat's starting armies might go, and changes nothing.
	Spread bool `json:"spread,omitempty"`
	// Deploy places all the awaited seat's starting armies.
	Deploy *Deployment `json:"deploy,omitempty"`
	// PlaceRest has the rest of a seat's claiming and placing done for it.
	PlaceRest wire.Seat      `json:"placeRest,omitempty"`
	Order     *StandingOrder `json:"order,omitempty"`

	// PlanStrike asks for the salvos that would hit several targets, and changes nothing.
	PlanStrike *StrikeOrders `json:"planStrike,omitempty"`
	// Fire makes launches one after another, and stops after the first that anything comes of but its impact.
	Fire *Play `json:"fire,omitempty"`

	// Help asks for a scenario's nudge or solution, which then comes in Table.Scenario.
	Help Help `json:"help,omitempty"`
	// Restart has a scenario with a goal begin again, at the same table.
	Restart bool `json:"restart,omitempty"`

	// Sit takes an open seat in the lobby, or renames one's own until the game ends.
	Sit *Sit `json:"sit,omitempty"`
	// Leave gives up one's seat in the lobby.
	Leave wire.Seat `json:"leave,omitempty"`
	// SetSeat is the host's: it adds, fills, frees or removes a seat in the lobby.
	SetSeat *SeatSpec `json:"setSeat,omitempty"`
	// SetUp is the host's: it changes the game in the lobby.
	SetUp *SetUp `json:"setUp,omitempty"`
	// Start is the host's. Seats still open go to the default bot.
	Start bool `json:"start,omitempty"`
	// StartWith is Start, but these bots take whichever of their seats are still open.
	StartWith []SeatSpec `json:"startWith,omitempty"`
	// AllowHints is the host's.
	AllowHints *bool `json:"allowHints,omitempty"`
	// HideThreats is the host's.
	HideThreats *bool `json:"hideThreats,omitempty"`
	// StandIn has a bot play one of You.StandIns until its player is back.
	StandIn wire.Seat `json:"standIn,omitempty"`

	Chat    *Chat           `json:"chat,omitempty"`
	Propose *wire.PactOffer `json:"propose,omitempty"`
	Answer  *PactAnswer     `json:"answer,omitempty"`
	// PactChoices asks what one of the viewer's seats can propose, and changes nothing.
	PactChoices wire.Seat `json:"pactChoices,omitempty"`

	// Resign hands a seat to a bot for good.
	Resign wire.Seat `json:"resign,omitempty"`
	// Back takes the viewer's seats back from the bots that stood in for him.
	Back bool `json:"back,omitempty"`
	// Stop votes to end the game as You.Ending says. False refuses, and ends the vote for everybody.
	Stop *bool `json:"stop,omitempty"`
	// ClaimWin ends the game, if Ending.MayClaim.
	ClaimWin bool `json:"claimWin,omitempty"`
	// Standings asks how B19 would rank the players now.
	Standings bool `json:"standings,omitempty"`
	// Rematch opens the same table again, or takes one's seat in it; the reply has its key.
	Rematch bool `json:"rematch,omitempty"`
	// Carry asks for a token that gives one other device the viewer's seats.
	Carry bool `json:"carry,omitempty"`

	// Looking says whether anybody is looking at this socket's page, and so needs no alerts. At first somebody is.
	Looking *bool `json:"looking,omitempty"`
	// Pause stops the clocks for so many seconds.
	Pause int `json:"pause,omitempty"`
	// Resume ends a pause early.
	Resume bool `json:"resume,omitempty"`
	// Title is the host's. An empty one removes it.
	Title *string `json:"title,omitempty"`
	// Webhook is the host's: the address of a channel that hears of turns and the result, or empty for none.
	Webhook *string `json:"webhook,omitempty"`
	// SeatLink asks for a token that gives one of You.SeatLinks to its player's new device.
	SeatLink wire.Seat `json:"seatLink,omitempty"`
	// Substitute asks for a token that gives one of You.Vacancies to another person.
	Substitute wire.Seat `json:"substitute,omitempty"`
	// AgreeLink lets the link for one of You.LinksToAgree work at once.
	AgreeLink wire.Seat `json:"agreeLink,omitempty"`
	// TakeOver makes the viewer the host, if You.MayTakeOver.
	TakeOver bool `json:"takeOver,omitempty"`
	// Reclaim takes back You.Taken.
	Reclaim bool `json:"reclaim,omitempty"`
}

// Play is a batch of moves by one seat, applied whole or not at all. All but the
// last must be trade, place, arm or occupy, which reveal nothing.
type Play struct {
	// Position is the one that the moves answer. Any other is refused as stale.
	Position int `json:"position"`
	// Moves are in the notation, seat first: "red place peru 3".
	Moves []string `json:"moves"`
}

// Proposal is a move that is being considered.
type Proposal struct {
	Position int    `json:"position"`
	Move     string `json:"move"`
}

// Order is a standing order for interception.
type Order string

const (
	OrderAsk    Order = "ask"
	OrderAlways Order = "always"
	// Intercept only if that saves the territory, with as few weapons as will.
	OrderSave  Order = "save"
	OrderNever Order = "never"
)

// DoomsdayOrder is a standing order for a doomsday.
type DoomsdayOrder string

const (
	DoomsdayAsk DoomsdayOrder = "ask"
	// Fire at whoever wiped the seat out.
	DoomsdayKiller DoomsdayOrder = "killer"
	// Fire at the rival with the greatest forces.
	DoomsdayLeader DoomsdayOrder = "leader"
	// Fire at Target or, if he cannot be hit, as DoomsdayKiller does.
	DoomsdayTarget DoomsdayOrder = "target"
	DoomsdayHold   DoomsdayOrder = "hold"
)

// StandingOrder changes those of a seat's orders that it names. It answers a salvo that is in the air.
type StandingOrder struct {
	Seat  wire.Seat `json:"seat"`
	Order Order     `json:"order"`
	// ThisTurn lets Order lapse when the mover's turn ends.
	ThisTurn bool `json:"thisTurn,omitempty"`
	// Reserve is how many of the seat's weapons no order spends on interception.
	Reserve  *int          `json:"reserve,omitempty"`
	Doomsday DoomsdayOrder `json:"doomsday,omitempty"`
	// Target goes with DoomsdayTarget.
	Target wire.Seat `json:"target,omitempty"`
}

// Orders are a seat's standing orders, as in StandingOrder.
type Orders struct {
	Order    Order         `json:"order"`
	Reserve  int           `json:"reserve,omitempty"`
	Doomsday DoomsdayOrder `json:"doomsday"`
	Target   wire.Seat     `json:"target,omitempty"`
}

// Sit names the player of a seat.
type Sit struct {
	Seat wire.Seat `json:"seat"`
	Name string    `json:"name"`
	// OrAny takes another open seat if that one has gone.
	OrAny bool `json:"orAny,omitempty"`
}

// Reply answers the request with the same id.
type Reply struct {
	ID      int      `json:"id"`
	Error   *Error   `json:"error,omitempty"`
	Preview *Preview `json:"preview,omitempty"`
	Hint    *Hint    `json:"hint,omitempty"`
	// Spread answers the request of that name: the armies to add, by territory.
	Spread map[string]int `json:"spread,omitempty"`
	// Standings answers the request of that name. It is absent under fog.
	Standings []Rank `json:"standings,omitempty"`
	// PactChoices answers the request of that name.
	PactChoices *PactChoices `json:"pactChoices,omitempty"`
	// AttackLine and Threats answer the requests of those names.
	AttackLine *LineOdds `json:"attackLine,omitempty"`
	Threats    []Threat  `json:"threats,omitempty"`
	// StrikePlan answers PlanStrike.
	StrikePlan *StrikePlan `json:"strikePlan,omitempty"`
	// Fired answers Fire: how many of its salvos were launched.
	Fired int `json:"fired,omitempty"`
	// Key is the table of a rematch.
	Key string `json:"key,omitempty"`
	// Token answers Carry, SeatLink and Substitute. It works once, and until the next is asked for.
	Token string `json:"token,omitempty"`
	// Fragment follows the table's page in the link with that token.
	Fragment string `json:"fragment,omitempty"`
	// QR is that link, as a PNG in a data: URL. It is absent if
	// other devices cannot reach the server.
	QR string `json:"qr,omitempty"`
}

// Deployment is all of a seat's starting armies that are still to be placed.
type Deployment struct {
	// Position is the one that it answers.
	Position int `json:"position"`
	// Armies are those to add, by territory.
	Armies map[string]int `json:"armies"`
}
