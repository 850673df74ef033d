package wire

// EventKind says what happened, and which fields of an Event are set.
type EventKind string

const (
	// Seat gets territory To, dealt or claimed.
	EventClaim EventKind = "claim"
	// Seat offers From to Other in exchange for To.
	EventOffer EventKind = "offer"
	// Seat offers no swap.
	EventPass EventKind = "pass"
	// Other accepts Seat's offer: From and To change hands.
	EventSwap EventKind = "swap"
	// Other declines Seat's offer.
	EventDecline EventKind = "decline"
	// Seat makes To a capital.
	EventCapital EventKind = "capital"
	// Seat is dealt a mission or, at the end, shows that it was Mission.
	EventMission EventKind = "mission"
	// Seat rolls Dice for the lead.
	EventInitiative EventKind = "initiative"
	// Round begins, led by Seat.
	EventRound EventKind = "round"
	// Seat's turn begins.
	EventTurn EventKind = "turn"
	// Seat gets Armies builds.
	EventIncome EventKind = "income"
	// The wasteland To opens.
	EventOpen EventKind = "open"
	// Seat loses Killed armies in the crater To.
	EventToll EventKind = "toll"
	// Seat trades Cards for Armies builds.
	EventTrade EventKind = "trade"
	// Seat puts Armies on To. Other is whose they are, in set-up or if a teammate's.
	EventPlace EventKind = "place"
	// Seat builds Weapons at To, a territory or an ocean; for Other, if that is a teammate's.
	EventArm EventKind = "arm"
	// Seat, in From, rolls Dice against the Defence of Other, in To. He loses
	// Lost armies and kills Killed; or the roll is a Triple, and void.
	EventRoll EventKind = "roll"
	// A wild is turned over and goes under the pile.
	EventWild EventKind = "wild"
	// Seat plays the card of To in place of his turn.
	EventStrike EventKind = "strike"
	// To becomes a crater, by Seat's triple or card. Other loses Killed armies and Weapons.
	EventCrater EventKind = "crater"
	// Seat takes To from Other with Armies out of From, destroying Weapons.
	EventConquest EventKind = "conquest"
	// Seat moves Armies more from From into To.
	EventOccupy EventKind = "occupy"
	// Seat makes the game's first launch, and may double this turn's salvos.
	EventFirstStrike EventKind = "first-strike"
	// Seat fires Weapons from Sites at To, which is Other's; perhaps Doubled.
	EventLaunch EventKind = "launch"
	// Seat shoots down Weapons over To, from Sites.
	EventIntercept EventKind = "intercept"
	// Weapons of Seat's land on To and kill Killed of Other's armies.
	EventImpact EventKind = "impact"
	// Other's To becomes a wasteland, sealed until Seat's next turn.
	EventWasteland EventKind = "wasteland"
	// Seat's doomsday begins.
	EventDoomsday EventKind = "doomsday"
	// Seat moves Armies and Weapons from From to To; for Other, if that is a teammate's.
	EventMove EventKind = "move"
	// Seat reclaims the wasteland To.
	EventReclaim EventKind = "reclaim"
	// Seat draws a card. Only his hand shows which.
	EventDraw EventKind = "draw"
	// Seat is out, in Other's turn.
	EventOut EventKind = "out"
	// Seat takes Other's cards.
	EventLoot EventKind = "loot"
	// In fog: Seat has Armies and Weapons fewer in To, lost or gone out of sight.
	EventThinned EventKind = "thinned"
	// In fog: Armies and Weapons of Seat's come to To.
	EventArrival EventKind = "arrival"
	// In fog: Seat takes To from Other with Armies, destroying Weapons.
	EventOverrun EventKind = "overrun"
	// The game is over: Winners have won, Seat the first of them, or nobody has.
	EventOver EventKind = "over"
	// Something that is only told, such as a shuffle.
	EventNote EventKind = "note"
)

// Event is one thing that happened, as far as the viewer may know it. A number that is absent is 0.
type Event struct {
	Kind EventKind `json:"kind"`
	// Text is the event in a sentence.
	Text string `json:"text"`
	// Rule is the id of the rule concerned, such as "F1".
	Rule    string         `json:"rule,omitempty"`
	Seat    Seat           `json:"seat,omitempty"`
	Other   Seat           `json:"other,omitempty"`
	From    string         `json:"from,omitempty"`
	To      string         `json:"to,omitempty"`
	Round   int            `json:"round,omitempty"`
	Armies  int            `json:"armies,omitempty"`
	Weapons int            `json:"weapons,omitempty"`
	Killed  int            `json:"killed,omitempty"`
	Lost    int            `json:"lost,omitempty"`
	Dice    []int          `json:"dice,omitempty"`
	Defence []int          `json:"defence,omitempty"`
	Triple  bool           `json:"triple,omitempty"`
	Doubled bool           `json:"doubled,omitempty"`
	Cards   []string       `json:"cards,omitempty"`
	Sites   map[string]int `json:"sites,omitempty"`
	Mission string         `json:"mission,omitempty"`
	Winners []Seat         `json:"winners,omitempty"`
}
