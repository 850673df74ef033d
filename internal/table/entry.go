package table

import (
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/table/tally"
)

// An entry is one line of a table's log. Its JSON, and that of every type in
// it, is the database's format: add fields, and never rename one or change its
// meaning. None of them is the API's, so that the two can change apart.
type entry struct {
	// Opened is the first entry.
	Opened *opening `json:"opened,omitempty"`
	// Changed replaces those settings of the opening, in the lobby.
	Changed *settings `json:"changed,omitempty"`
	// Seat replaces the seat of its colour, or adds or removes it.
	Seat    *seat  `json:"seat,omitempty"`
	Started *start `json:"started,omitempty"`
	// Move is one move in the notation, after the chance that it used.
	Move   string  `json:"move,omitempty"`
	Timing *timing `json:"timing,omitempty"`
	Line   *line   `json:"line,omitempty"`
	// Pact replaces the deal with its id, or adds it.
	Pact  *deal `json:"pact,omitempty"`
	Hints *bool `json:"hints,omitempty"`
	Pass  *pass `json:"pass,omitempty"`
	// Stopped ends the game early, and says why. Without How, it is ranked as B19 would.
	Stopped string `json:"stopped,omitempty"`
	How     *stop  `json:"how,omitempty"`
	Rematch string `json:"rematch,omitempty"`
	// Unlisted is a person who has taken the table off his list.
	Unlisted int `json:"unlisted,omitempty"`
	// Title and Webhook are empty for none.
	Title   *string `json:"title,omitempty"`
	Webhook *string `json:"webhook,omitempty"`
	// Pause is zero when one ends.
	Pause *pause `json:"pause,omitempty"`
	// Link replaces that of its seat.
	Link     *seatLink `json:"link,omitempty"`
	Handover *handover `json:"handover,omitempty"`
	// Reclaimed is a person who has undone the handovers of his seats.
	Reclaimed int `json:"reclaimed,omitempty"`

	// By is the person who made the move, or whose allowance pays for the entry.
	By int `json:"by,omitempty"`
}

// An audience is those who hear of an entry. Each hears it in his own terms:
// a move as the change to his view, a seat as the roster.
type audience struct {
	everyone bool
	// Otherwise it is the players of these seats, which may be none.
	seats game.Seats
	// resigned takes in those who have resigned the seats.
	resigned bool
}

var (
	everyone = audience{everyone: true}
	nobody   = audience{}
)

func (e entry) audience() audience {
	switch {
	case e.Line != nil:
		return e.Line.audience()
	case e.Pact != nil:
		return e.Pact.audience()
	case e.Timing != nil, e.Unlisted != stranger:
		return nobody
	}
	return everyone
}

// A colour is a seat by its id in the notation, or "" for none.
type colour string

func colourOf(seat game.Seat) colour {
	if seat == game.Nobody {
		return ""
	}
	return colour(seat.String())
}

// inGame is Nobody for a colour that does not exist.
func (c colour) inGame() game.Seat {
	if seat, ok := game.ParseSeat(string(c)); ok {
		return seat
	}
	return game.Nobody
}

// seatsOf leaves out the colours that are no player's.
func seatsOf(colours ...colour) (seats game.Seats) {
	for _, c := range colours {
		if seat := c.inGame(); seat < game.Neutral {
			seats = seats.With(seat)
		}
	}
	return seats
}

// opening is what the table's opener chose.
type opening struct {
	Rules       string            `json:"rules"`
	Options     map[string]string `json:"options"`
	Teams       [][]colour        `json:"teams,omitempty"`
	KeepOrder   bool              `json:"keepOrder,omitempty"`
	PlaceByHand bool              `json:"placeByHand,omitempty"`
	Clock       clock             `json:"clock,omitzero"`
	Lesson      string            `json:"lesson,omitempty"`
	// From is the position that the game goes on from, or the lesson's file.
	From string `json:"from,omitempty"`
	// MapID is a built-in map, or empty for the world, OwnMap or the map in From.
	MapID string `json:"map,omitempty"`
	// OwnMap is the table's copy of a map that somebody added, and may delete.
	OwnMap *atlas.Stored `json:"ownMap,omitempty"`
	// Earlier are the standings of the games that this is a rematch of.
	Earlier *tally.Standings `json:"earlier,omitempty"`

	atlas *atlas.Map // see findMap
}

// settings are the part of an opening that the host can change in the lobby.
type settings struct {
	Rules   string            `json:"rules"`
	Options map[string]string `json:"options"`
	Teams   [][]colour        `json:"teams,omitempty"`
	Clock   clock             `json:"clock,omitzero"`
	// Map is absent if it stays.
	Map *mapChoice `json:"map,omitempty"`
}

// A mapChoice is an opening's MapID and OwnMap.
type mapChoice struct {
	ID  string        `json:"id,omitempty"`
	Own *atlas.Stored `json:"own,omitempty"`

	atlas *atlas.Map
}

// A clock is the time allowed. Zero is no limit.
type clock struct {
	TurnSeconds      int `json:"turnSeconds,omitempty"`
	InterceptSeconds int `json:"interceptSeconds,omitempty"`
	BankSeconds      int `json:"bankSeconds,omitempty"`
	// Orders says that nobody is asked to intercept or to fire a doomsday.
	Orders bool `json:"orders,omitempty"`
}

// timing is the running clocks, in milliseconds since 1970. A due time of 0 is no limit.
type timing struct {
	Turn    turnID `json:"turn"`
	TurnDue int64  `json:"turnDue,omitempty"`
	// While an interception or a doomsday is awaited, the turn's clock is paused.
	PausedAt  int64 `json:"pausedAt,omitempty"`
	AnswerDue int64 `json:"answerDue,omitempty"`
	// Warned counts the warnings of the running clock. Excused says that it has been put off for a restart.
	Warned  int  `json:"warned,omitempty"`
	Excused bool `json:"excused,omitempty"`
}

// A pause stops the clocks from one time to another, in milliseconds since 1970.
type pause struct {
	By    colour `json:"by,omitempty"`
	At    int64  `json:"at,omitempty"`
	Until int64  `json:"until,omitempty"`
}

// A seat is who fills one colour, and how he wants it played.
type seat struct {
	Colour colour   `json:"seat"`
	Kind   seatKind `json:"kind"`
	Name   string   `json:"name,omitempty"`
	Bot    string   `json:"bot,omitempty"`
	Person int      `json:"person,omitempty"`

	Order order `json:"order,omitempty"`
	// TurnOrder overrides Order during the turn OrderedIn.
	TurnOrder order  `json:"turnOrder,omitempty"`
	OrderedIn turnID `json:"orderedIn,omitempty"`
	// Reserve is the weapons that no order spends on interception.
	Reserve  int      `json:"reserve,omitempty"`
	Doomsday doomsday `json:"doomsday,omitempty"`
	Target   colour   `json:"target,omitempty"`

	PlaceRest bool `json:"placeRest,omitempty"`
	// NameCapital has his capital named for him too.
	NameCapital bool `json:"nameCapital,omitempty"`

	// TimedOutIn is the turn that a bot finishes for him. Misses counts such turns in a row.
	TimedOutIn turnID `json:"timedOutIn,omitempty"`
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

type seatKind string

const (
	seatPerson seatKind = "person"
	seatBot    seatKind = "bot"
	seatOpen   seatKind = "open"
	seatNone   seatKind = "none"
)

// An order is a standing order for interception.
type order string

const (
	orderAsk    order = "ask"
	orderAlways order = "always"
	orderSave   order = "save"
	orderNever  order = "never"
)

// A doomsday is a standing order for one.
type doomsday string

const (
	doomsdayAsk    doomsday = "ask"
	doomsdayKiller doomsday = "killer"
	doomsdayLeader doomsday = "leader"
	doomsdayTarget doomsday = "target"
	doomsdayHold   doomsday = "hold"
)

// start is how the game began.
type start struct {
	// Record is in the notation, and holds the seed. The moves of the log follow it.
	Record string `json:"record"`
	// Order is the seats in order of play.
	Order []colour `json:"order"`
}

// A line is one line of talk.
type line struct {
	Kind lineKind `json:"kind"`
	From colour   `json:"from,omitempty"`
	To   colour   `json:"to,omitempty"`
	// Team, in place of To, is all who hear a private line.
	Team []colour `json:"team,omitempty"`
	// Name is what From was called when he chatted.
	Name     string `json:"name,omitempty"`
	Private  bool   `json:"private,omitempty"`
	Text     string `json:"text"`
	Position int    `json:"position"`
	At       int64  `json:"at"`

	// readers are the people who had the seats of a private chat. Nobody who has those later reads it.
	readers []int
}

type lineKind string

const (
	lineChat     lineKind = "chat"
	linePact     lineKind = "pact"
	lineBetrayal lineKind = "betrayal"
	lineNotice   lineKind = "notice"
	lineRemark   lineKind = "remark"
	lineDeputy   lineKind = "deputy"
)

// One who has resigned may still chat, but his seat's pacts are its bot's.
func (l *line) audience() audience {
	if !l.Private {
		return everyone
	}
	return audience{seats: seatsOf(l.From, l.To) | seatsOf(l.Team...), resigned: l.Kind == lineChat}
}

// A deal is a pact.Deal, with its seats and territories by their ids.
type deal struct {
	ID        string      `json:"id"`
	Terms     terms       `json:"terms"`
	Status    pact.Status `json:"status"`
	LastRound int         `json:"lastRound,omitempty"`
	BrokenBy  colour      `json:"brokenBy,omitempty"`
	NoticeBy  colour      `json:"noticeBy,omitempty"`
	Reason    string      `json:"reason,omitempty"`
}

type terms struct {
	Kind    pact.Kind `json:"kind"`
	From    colour    `json:"from"`
	To      colour    `json:"to"`
	Secret  bool      `json:"secret,omitempty"`
	Rounds  int       `json:"rounds,omitempty"`
	Border  []string  `json:"border,omitempty"`
	Against colour    `json:"against,omitempty"`
	Place   string    `json:"place,omitempty"`
}

func (d *deal) audience() audience {
	if d.Status.Agreed() && !d.Terms.Secret {
		return everyone
	}
	return audience{seats: seatsOf(d.Terms.From, d.Terms.To)}
}

// A pass lets one more device speak for a person.
type pass struct {
	Person int `json:"person"`
	// Hash is of its token, or empty once that is used.
	Hash string `json:"hash"`
}

// A seatLink lets whoever has its token take a seat.
type seatLink struct {
	Seat colour `json:"seat"`
	// Hash is of its token, or empty once the seat has changed hands.
	Hash       string `json:"hash,omitempty"`
	Expires    int64  `json:"expires,omitempty"`
	Substitute bool   `json:"substitute,omitempty"`
}

// A handover is a seat as it was when a link gave it to another person.
type handover struct {
	Was seat `json:"was"`
	To  int  `json:"to"`
	// Substitute is false if that is the same player, on a new device.
	Substitute bool `json:"substitute,omitempty"`
}

// A stop is an early end that B19 does not decide.
type stop struct {
	// Claimed gives the win to By. Otherwise the game is abandoned, and nobody wins.
	Claimed bool `json:"claimed,omitempty"`
	// By are the seats that ended it.
	By []colour `json:"by,omitempty"`
}
