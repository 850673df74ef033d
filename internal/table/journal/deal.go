package journal

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/pact"
)

// A Deal is a pact.Deal, with its seats and territories by their ids.
type Deal struct {
	ID        string      `json:"id"`
	Terms     Terms       `json:"terms"`
	Status    pact.Status `json:"status"`
	LastRound int         `json:"lastRound,omitempty"`
	BrokenBy  Colour      `json:"brokenBy,omitempty"`
	NoticeBy  Colour      `json:"noticeBy,omitempty"`
	Reason    string      `json:"reason,omitempty"`
}

// Terms are a pact.Terms, likewise.
type Terms struct {
	Kind    pact.Kind `json:"kind"`
	From    Colour    `json:"from"`
	To      Colour    `json:"to"`
	Secret  bool      `json:"secret,omitempty"`
	Rounds  int       `json:"rounds,omitempty"`
	Border  []string  `json:"border,omitempty"`
	Against Colour    `json:"against,omitempty"`
	Place   string    `json:"place,omitempty"`
}

// DealOf converts a deal for the log.
func DealOf(b *board.Board, d pact.Deal) *Deal {
	stored := &Deal{
		ID: d.ID, Status: d.Status, LastRound: d.LastRound, NoticeBy: ColourOf(d.Notice.First()), Reason: d.Reason,
		Terms: Terms{Kind: d.Kind, From: ColourOf(d.From), To: ColourOf(d.To), Secret: d.Secret, Rounds: d.Rounds, Place: d.Place},
	}
	if d.Kind == pact.Coalition {
		stored.Terms.Against = ColourOf(d.Against)
	}
	if d.Kind == pact.Border {
		stored.Terms.Border = []string{b.ID(d.Border[0]), b.ID(d.Border[1])}
	}
	if d.Status == pact.Broken {
		stored.BrokenBy = ColourOf(d.Traitor)
	}
	return stored
}

// InGame converts it back.
func (d *Deal) InGame(b *board.Board) pact.Deal {
	read := pact.Deal{ID: d.ID, Status: d.Status, Traitor: d.BrokenBy.InGame(), Reason: d.Reason}
	read.Terms = pact.Terms{Kind: d.Terms.Kind, From: d.Terms.From.InGame(), To: d.Terms.To.InGame(), Secret: d.Terms.Secret, Rounds: d.Terms.Rounds}
	read.LastRound, read.Notice, read.Place = d.LastRound, SetOf(d.NoticeBy), d.Terms.Place
	if read.Kind == pact.Coalition {
		read.Against = d.Terms.Against.InGame()
	}
	if sides := d.Terms.Border; len(sides) == len(read.Border) {
		read.Border[0], _ = b.Territory(sides[0])
		read.Border[1], _ = b.Territory(sides[1])
	}
	return read
}

// Audience returns who knows of the deal: its two seats, and everyone once an open one is agreed.
func (d *Deal) Audience() Audience {
	if d.Status.Agreed() && !d.Terms.Secret {
		return Everyone
	}
	return Audience{Seats: SetOf(d.Terms.From, d.Terms.To)}
}

// Parties returns the seat that brought the deal to its status, and the other one.
func (d *Deal) Parties() (actor, partner Colour) {
	actor = d.Terms.From
	switch {
	case d.Status == pact.Broken:
		actor = d.BrokenBy
	case d.Status == pact.Active && d.NoticeBy != "":
		actor = d.NoticeBy
	case d.Status == pact.Active && d.Terms.Kind != pact.Warning, d.Status == pact.Declined, d.Status == pact.Defied:
		actor = d.Terms.To
	}
	if actor == d.Terms.From {
		return actor, d.Terms.To
	}
	return actor, d.Terms.From
}
