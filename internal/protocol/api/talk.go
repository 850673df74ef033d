package api

import "nukerisk/internal/protocol/wire"

// Chat is something that a seat says.
type Chat struct {
	From wire.Seat `json:"from"`
	// To makes it private.
	To wire.Seat `json:"to,omitempty"`
	// Team, in place of To, says it to the seat's teammates.
	Team bool   `json:"team,omitempty"`
	Text string `json:"text"`
}

// LineKind says what a line of talk is.
type LineKind string

const (
	LineChat LineKind = "chat"
	// A pact was proposed or answered, or has run out.
	LinePact LineKind = "pact"
	// From broke a pact with To, or defied his warning.
	LineBetrayal LineKind = "betrayal"
	// Something happened to a seat, a clock or a vote.
	LineNotice LineKind = "notice"
	// A bot said something in character, which a client may mute.
	LineRemark LineKind = "remark"
	// A standing order or a bot acted for From, who alone is told.
	LineDeputy LineKind = "deputy"
)

// Line is one line of a table's talk.
type Line struct {
	Kind LineKind  `json:"kind"`
	From wire.Seat `json:"from,omitempty"`
	To   wire.Seat `json:"to,omitempty"`
	// Name is what From was called when he chatted.
	Name string `json:"name,omitempty"`
	// Team says that From said it to his teammates.
	Team bool `json:"team,omitempty"`
	// Private says that only From and To see it, or his team.
	Private bool   `json:"private,omitempty"`
	Text    string `json:"text"`
	// Position is the number of moves that had been made.
	Position int `json:"position"`
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
}

// PactStatus is how a pact stands.
type PactStatus string

const (
	PactProposed  PactStatus = "proposed"
	PactActive    PactStatus = "active"
	PactDeclined  PactStatus = "declined"
	PactWithdrawn PactStatus = "withdrawn"
	PactExpired   PactStatus = "expired"
	PactBroken    PactStatus = "broken"
	// A warning was not heeded.
	PactDefied PactStatus = "defied"
)

// PactAnswer accepts or declines a proposal. Its proposer withdraws it by declining.
type PactAnswer struct {
	ID     string    `json:"id"`
	Seat   wire.Seat `json:"seat"`
	Accept bool      `json:"accept"`
}

// Pact is a promise between two seats. None is binding. Others see an open
// one once it is agreed.
type Pact struct {
	ID     string         `json:"id"`
	Terms  wire.PactOffer `json:"terms"`
	Status PactStatus     `json:"status"`
	// Private says that only its two seats know of it.
	Private bool `json:"private,omitempty"`
	// Text is its terms in words.
	Text string `json:"text"`
	// LastRound is the last round in which it holds, if it has an end.
	LastRound int       `json:"lastRound,omitempty"`
	BrokenBy  wire.Seat `json:"brokenBy,omitempty"`
	// NoticeBy has brought LastRound forward.
	NoticeBy wire.Seat `json:"noticeBy,omitempty"`
	// Reason is what a bot said as it proposed, declined or gave notice.
	Reason string `json:"reason,omitempty"`
}

// Mood is how a bot regards a player.
type Mood string

const (
	MoodFriendly Mood = "friendly"
	MoodNeutral  Mood = "neutral"
	// It asks more of a peace.
	MoodWary Mood = "wary"
	// It refuses one.
	MoodHostile Mood = "hostile"
)

// Attitude is how the bot in Seat regards To, and why.
type Attitude struct {
	Seat   wire.Seat `json:"seat"`
	To     wire.Seat `json:"to"`
	Mood   Mood      `json:"mood"`
	Reason string    `json:"reason"`
}
