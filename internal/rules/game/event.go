package game

import "nukerisk/internal/rules/board"

// An EventKind says what happened, and so which fields of an [Event] are set.
type EventKind uint8

// The kinds of event.
const (
	// Set-up.
	Dealt        EventKind = iota // To went to Seat
	Claimed                       // Seat claimed To
	Offered                       // Seat offered From for Other's To
	Passed                        // Seat offered no swap
	Swapped                       // Seat's From and Other's To changed hands
	Declined                      // Other kept To, and Seat kept From
	Deployed                      // Seat put one of Other's starting armies on To
	CapitalNamed                  // Seat made To a capital
	MissionDealt                  // Seat got a mission, which the event does not name

	// Rounds and turns.
	RoundBegan    // round N began, led by Seat
	RolledForLead // Seat rolled N
	TurnBegan     // Seat's turn began
	Income        // Seat got N builds
	TurnEnded     // Seat's turn ended

	// Builds and cards.
	Placed       // Seat put N armies on To, which is Other's: his own or a teammate's
	Armed        // Seat put Weapons at Site, for Other likewise
	Traded       // Seat traded Cards for N builds
	CardBonus    // N armies landed on Seat's To, which a traded card showed
	CardDrawn    // Seat drew a card, which the event does not name
	Reshuffled   // N cards were shuffled into a new draw pile
	CardsWon     // Seat took N cards from Other
	CardsForfeit // Seat's N cards went to the traded pile

	// Combat.
	Rolled    // Seat attacked Other's To from From, with Roll
	Conquered // Seat took Other's To with N armies from From, destroying Weapons
	MovedIn   // N more of Seat's armies followed from From to To
	Moved     // Seat moved N armies and Weapons from From to To, where they are Other's

	// Fallout.
	WildTurned   // Seat's triple turned over a wild
	NothingNuked // Seat's triple found no territory card
	CardPlayed   // Seat played the card of To
	Nuked        // Seat made To a crater; Other lost N armies and Weapons there
	CraterToll   // Seat lost N armies in the crater To

	// Thermonuclear.
	FirstStrike      // Seat made the game's first launch, and may double his salvos
	Fired            // Seat fired Other's Weapons from Site, at or in defence of To; Launched or Intercepted follows
	Launched         // Seat's salvo of Weapons flew at Other's To, perhaps Doubled
	Intercepted      // Seat spent N weapons, perhaps none, to shoot down Weapons of Other's salvo at To
	Struck           // Weapons of Seat's salvo hit Other's To, and killed N armies
	Wasted           // Other's To became a wasteland, sealed until Seat's next turn
	WastelandOpened  // To opened
	WastelandEntered // Seat took over Other's wasteland To, destroying Weapons
	DoomsdayBegan    // Seat, wiped out, may fire his last Weapons
	DoomsdayEnded    // Seat has fired all that he will

	// Fog: what is left of an event when only its one end is seen (V4).
	Thinned // Seat has N armies and Weapons fewer in To
	Arrived // N armies and Weapons of Seat's came to To
	Overrun // Seat took Other's To with N armies, destroying Weapons

	// The end.
	MissionShown // Seat's Mission was N
	Eliminated   // Seat is out, in Other's turn
	GameEnded    // Winners won, Seat the first of them, or Nobody did; N is the Ending
)

// An Event is one thing that a move brought about. None names a card drawn or a
// mission still secret, so without fog every viewer may see every one. See [Redact].
type Event struct {
	Kind        EventKind
	Seat, Other Seat
	From, To    board.Territory
	Winners     Seats
	Site        Site
	Doubled     bool
	Cards       [3]Card
	Roll        Roll
	N, Weapons  int32
}
