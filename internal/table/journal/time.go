package journal

// A TurnID names a player's turn, or his part in the set-up. None is 0.
type TurnID int

// Limits are the time that a table allows. Zero is no limit.
type Limits struct {
	TurnSeconds      int `json:"turnSeconds,omitempty"`
	InterceptSeconds int `json:"interceptSeconds,omitempty"`
	// BankSeconds is each player's spare time, for the whole game.
	BankSeconds int `json:"bankSeconds,omitempty"`
	// Orders says that nobody is asked to intercept or to fire a doomsday.
	Orders bool `json:"orders,omitempty"`
}

// Timing is the running clocks, in milliseconds since 1970. A due time of 0 is no limit.
type Timing struct {
	Turn    TurnID `json:"turn"`
	TurnDue int64  `json:"turnDue,omitempty"`
	// While an interception or a doomsday is awaited, the turn's clock stands
	// still from PausedAt, and the answer has a clock of its own.
	PausedAt  int64 `json:"pausedAt,omitempty"`
	AnswerDue int64 `json:"answerDue,omitempty"`
	// Warned counts the warnings that the running clock is nearly up.
	Warned int `json:"warned,omitempty"`
	// Excused says that it has been put off once, because the server was down.
	Excused bool `json:"excused,omitempty"`
}

// A Pause stops the clocks from one time to another, in milliseconds since 1970.
type Pause struct {
	By    Colour `json:"by,omitempty"`
	At    int64  `json:"at,omitempty"`
	Until int64  `json:"until,omitempty"`
}
