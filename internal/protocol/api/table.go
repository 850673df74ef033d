package api

import "nukerisk/internal/protocol/wire"

// Phase is how far a table has come.
type Phase string

const (
	PhaseLobby    Phase = "lobby"
	PhasePlaying  Phase = "playing"
	PhaseFinished Phase = "finished"
)

// SeatKind says who fills a seat.
type SeatKind string

const (
	SeatPerson SeatKind = "person"
	SeatBot    SeatKind = "bot"
	// Kept for a guest.
	SeatOpen SeatKind = "open"
	// Not in the game: SetSeat removes a seat with it.
	SeatNone SeatKind = "none"
)

// NewTable asks for a table. It starts at once unless a seat is open.
type NewTable struct {
	// Rules is a rule set, and Options those that differ from its defaults.
	// Both are left out with From or Lesson.
	Rules   string            `json:"rules,omitempty"`
	Options map[string]string `json:"options,omitempty"`
	// Map is an id from the list of maps. It defaults to the world, and is left out with From or Lesson.
	Map string `json:"map,omitempty"`
	// Seats of kind person are played from the host's device. With From or
	// Lesson they may be left out: the awaited seat is then his, the rest bots.
	Seats []SeatSpec `json:"seats,omitempty"`
	// Teams join seats for the whole game (S1). They are left out with From or Lesson.
	Teams [][]wire.Seat `json:"teams,omitempty"`
	// KeepOrder plays in the order of Seats, in place of a random one in which sides take turns.
	KeepOrder bool `json:"keepOrder,omitempty"`
	// PlaceByHand leaves the starting armies to the players, as setup=claim does.
	PlaceByHand bool `json:"placeByHand,omitempty"`
	// DraftArmies waits for each person to send Deploy, unless a turn is long. Without it
	// or PlaceByHand, his armies are spread for him.
	DraftArmies bool  `json:"draftArmies,omitempty"`
	Clock       Clock `json:"clock,omitzero"`
	// Hints allows hints in a game between people. A lone person always has them.
	Hints bool    `json:"hints,omitempty"`
	From  *Origin `json:"from,omitempty"`
	// Lesson is the id of a guided game in the catalogue.
	Lesson string `json:"lesson,omitempty"`
	// Scenario is the text of a scenario's file. Like From and Lesson, it settles the rules, the map and the teams.
	Scenario string `json:"scenario,omitempty"`
	Title    string `json:"title,omitempty"`
}

// SetUp replaces all that it can name, as in NewTable. A game from a file takes only Clock.
type SetUp struct {
	Rules   string            `json:"rules,omitempty"`
	Options map[string]string `json:"options,omitempty"`
	Map     string            `json:"map,omitempty"`
	Teams   [][]wire.Seat     `json:"teams,omitempty"`
	Clock   Clock             `json:"clock,omitzero"`
}

// SeatSpec fills a seat.
type SeatSpec struct {
	Seat wire.Seat `json:"seat"`
	Kind SeatKind  `json:"kind"`
	// Name defaults to the seat's colour.
	Name string `json:"name,omitempty"`
	// Bot is a name from the catalogue, and defaults to its default.
	Bot string `json:"bot,omitempty"`
}

// Origin is a file to play on from, with fresh dice and a reshuffled draw pile.
type Origin struct {
	Record string `json:"record"`
	// Position is where a turn starts in it. Absent, it is the last such place.
	Position *int `json:"position,omitempty"`
	// Table is the key of the table that it was played at, whose map's drawing is then taken along.
	Table string `json:"table,omitempty"`
}

// Clock is the time allowed. Zero or absent is no limit.
type Clock struct {
	TurnSeconds int `json:"turnSeconds,omitempty"`
	// InterceptSeconds has a default in step with TurnSeconds.
	InterceptSeconds int `json:"interceptSeconds,omitempty"`
	// BankSeconds is each player's spare time for the whole game. It runs once a turn's has run out.
	BankSeconds int `json:"bankSeconds,omitempty"`
	// Answers defaults to orders with a turn of an hour or more, and otherwise to live.
	Answers Answers `json:"answers,omitempty"`
}

// Answers is how interceptions and doomsdays are decided.
type Answers string

const (
	// The player is asked, unless he has given a standing order.
	AnswersLive Answers = "live"
	// Standing orders decide at once, and nobody is asked.
	AnswersOrders Answers = "orders"
)

// Pause is a time in which no clock runs. Moves can still be made.
type Pause struct {
	By wire.Seat `json:"by"`
	// Until is in milliseconds since 1970.
	Until int64 `json:"until"`
}

// Table is what every viewer knows of a table.
type Table struct {
	Phase   Phase      `json:"phase"`
	Rules   wire.Rules `json:"rules"`
	Numbers Numbers    `json:"numbers"`
	Map     MapInfo    `json:"map"`
	// MapVersion changes when a lobby takes a new copy of an added map, whose id may be the same.
	MapVersion int `json:"mapVersion,omitempty"`
	// Seats are in order of play once the game has begun.
	Seats []Sitter `json:"seats"`
	Clock Clock    `json:"clock"`
	// ThreatsHidden says that the players may not ask who could wipe out whom.
	ThreatsHidden bool `json:"threatsHidden,omitempty"`
	// DraftArmies says that each person is to place all his starting armies at once, with Deploy.
	DraftArmies bool `json:"draftArmies,omitempty"`
	// Hints says whether the players may ask for hints.
	Hints    bool      `json:"hints"`
	Lesson   string    `json:"lesson,omitempty"`
	Scenario *Scenario `json:"scenario,omitempty"`
	// FromFile says that a file, or a scenario, has settled the map, rules and teams.
	FromFile bool `json:"fromFile,omitempty"`
	// Commitment is the hash of the secret seed. A scenario has none.
	Commitment string `json:"commitment,omitempty"`
	// Stalled says that no territory has changed hands for 15 rounds, so that one vote ends the game. Fog hides it.
	Stalled bool    `json:"stalled,omitempty"`
	Result  *Result `json:"result,omitempty"`
	// Trouble says why the bots cannot move, while the game cannot be saved.
	Trouble string `json:"trouble,omitempty"`
	Title   string `json:"title,omitempty"`
	Pause   *Pause `json:"pause,omitempty"`
	// Webhook is the host name of the channel that hears of the game.
	Webhook string `json:"webhook,omitempty"`
	// Group is there in a rematch. It counts this game once that has finished.
	Group *Group `json:"group,omitempty"`
}

// Sitter is who fills a seat.
type Sitter struct {
	Seat wire.Seat `json:"seat"`
	Kind SeatKind  `json:"kind"`
	Name string    `json:"name"`
	Bot  string    `json:"bot,omitempty"`
	Host bool      `json:"host,omitempty"`
	// Online says that its player has a socket open.
	Online bool `json:"online,omitempty"`
	// Away says that a bot keeps the seat until its player is back.
	Away     bool `json:"away,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
	// WantsStop is its player's vote to end the game.
	WantsStop bool `json:"wantsStop,omitempty"`
	// BankMs is the spare time that its player had left at his last move.
	BankMs int64 `json:"bankMs,omitempty"`
	// LinkWaitsUntil is when a link that has been made for the seat begins to work, in milliseconds since 1970.
	LinkWaitsUntil int64 `json:"linkWaitsUntil,omitempty"`
}

// Result is how a game ended.
type Result struct {
	// Winners are absent from a draw and from an abandoned game.
	Winners []wire.Seat `json:"winners,omitempty"`
	// Ending is how the rules ended it, if they did.
	Ending wire.GameEnding `json:"ending,omitempty"`
	// Missions are everybody's (G4).
	Missions map[wire.Seat]wire.Mission `json:"missions,omitempty"`
	// Stopped says that the game was ended early, and ranked as B19 does.
	Stopped bool `json:"stopped,omitempty"`
	// Abandoned says that it was stopped without somebody's consent, so nobody won.
	Abandoned bool `json:"abandoned,omitempty"`
	// EndedBy are those who abandoned it, or who claimed the win.
	EndedBy []wire.Seat `json:"endedBy,omitempty"`
	// Standings are the sides, the best first, with what ranks them.
	Standings []Rank `json:"standings"`
	Text      string `json:"text"`
	// Seed is what Commitment is the hash of.
	Seed string `json:"seed,omitempty"`
}

// Rank is a player, or a team, as B19 counts him.
type Rank struct {
	Seats []wire.Seat `json:"seats"`
	// Occupied counts the territories with his armies on them: no wastelands, and no craters.
	Occupied int `json:"occupied"`
	// Forces is his armies plus his weapons, and breaks a tie.
	Forces int  `json:"forces"`
	Out    bool `json:"out,omitempty"`
}

// Ending is what it would take for a player to end the game now.
type Ending struct {
	// MustAgree are the other people whose votes it still needs.
	MustAgree []wire.Seat `json:"mustAgree,omitempty"`
	// Without are those for whom a bot stands in, and who have not agreed. With
	// any, the game would be abandoned.
	Without []wire.Seat `json:"without,omitempty"`
	// MayClaim says that every rival who is still in has resigned.
	MayClaim bool `json:"mayClaim,omitempty"`
}

// You is what only this viewer knows of a table.
type You struct {
	// Seats are those that this device plays: none for a spectator.
	Seats []wire.Seat `json:"seats"`
	// Resigned are those that it has handed to bots. It can still chat as them.
	Resigned []wire.Seat `json:"resigned,omitempty"`
	Host     bool        `json:"host,omitempty"`
	// Key is the table's own key, which invites. Spectators do not get it.
	Key string `json:"key,omitempty"`
	// WatchKey opens the table for watching only.
	WatchKey string `json:"watchKey"`
	// Orders are the standing orders of Seats.
	Orders map[wire.Seat]Orders `json:"orders,omitempty"`
	// Eyes is the one of Seats as which the game is shown, while it is played in fog.
	Eyes wire.Seat `json:"eyes,omitempty"`
	// StandIns are the seats at which the viewer may now have a bot stand in.
	StandIns []wire.Seat `json:"standIns,omitempty"`
	// Ending is there while the viewer is still in the game.
	Ending *Ending `json:"ending,omitempty"`
	// Rematch is the key of the next game, once somebody has asked for it.
	Rematch string `json:"rematch,omitempty"`
	// Ref names the game in its alerts. It opens nothing for those who do not play in it.
	Ref string `json:"ref,omitempty"`
	// SeatLinks are the seats for whose players the viewer may make a link.
	SeatLinks []wire.Seat `json:"seatLinks,omitempty"`
	// Vacancies are those that he may give to a substitute.
	Vacancies []wire.Seat `json:"vacancies,omitempty"`
	// LinksToAgree are the seats whose links would work at once if he agreed.
	LinksToAgree []wire.Seat `json:"linksToAgree,omitempty"`
	// MayTakeOver says that he may become the host.
	MayTakeOver bool `json:"mayTakeOver,omitempty"`
	// Taken are the seats that a link has taken from him, and that he may reclaim.
	Taken []wire.Seat `json:"taken,omitempty"`
}

// Summary is a table in a visitor's list.
type Summary struct {
	Key   string     `json:"key"`
	Phase Phase      `json:"phase"`
	Rules wire.Rules `json:"rules"`
	Seats []Sitter   `json:"seats"`
	// MapTitle is absent for the world.
	MapTitle string `json:"mapTitle,omitempty"`
	// Yours are the seats that this device plays.
	Yours []wire.Seat `json:"yours"`
	// MayDelete says that this device may delete it: it is its Host, and nobody else is playing it.
	MayDelete bool        `json:"mayDelete,omitempty"`
	Host      bool        `json:"host,omitempty"`
	Round     int         `json:"round"`
	Waiting   wire.Seat   `json:"waiting,omitempty"`
	Winners   []wire.Seat `json:"winners,omitempty"`
	Abandoned bool        `json:"abandoned,omitempty"`
	Lesson    string      `json:"lesson,omitempty"`
	// Verdict is there for a scenario with a goal.
	Verdict Verdict `json:"verdict,omitempty"`
	// Damaged marks a game that cannot be read. Its host can still delete it.
	Damaged bool `json:"damaged,omitempty"`
	// Updated is in milliseconds since 1970.
	Updated int64  `json:"updated"`
	Title   string `json:"title,omitempty"`
	// Created, and Ended once it has finished, are in milliseconds since 1970.
	Created  int64     `json:"created,omitempty"`
	Ended    int64     `json:"ended,omitempty"`
	Deadline *Deadline `json:"deadline,omitempty"`
	Pause    *Pause    `json:"pause,omitempty"`
	// Taken says that a link has taken this device's seat, and Wanted that one will unless he opens the game.
	Wanted bool `json:"wanted,omitempty"`
	Taken  bool `json:"taken,omitempty"`
}

// TableList is a visitor's tables, the latest first.
type TableList struct {
	Tables []Summary `json:"tables"`
}

// Created names a new table, or one that was looked for.
type Created struct {
	Key string `json:"key"`
}

// Carried redeems the token of a Carry request.
type Carried struct {
	Token string `json:"token"`
}

// SeatClaim redeems the token of a SeatLink or a Substitute request.
type SeatClaim struct {
	Token string `json:"token"`
	// Name is a substitute's.
	Name string `json:"name,omitempty"`
}
