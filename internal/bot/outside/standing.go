package outside

import (
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A KnownPact is in force, unless one of its last three fields is set.
type KnownPact struct {
	wire.PactOffer
	LastRound int       `json:"lastRound,omitempty"`
	NoticeBy  wire.Seat `json:"noticeBy,omitempty"`
	BrokenBy  wire.Seat `json:"brokenBy,omitempty"`
	Defied    bool      `json:"defied,omitempty"`
	Rebuffed  bool      `json:"rebuffed,omitempty"`
}

// A Blow is a [pact.Blow].
type Blow struct {
	Harm  pact.Harm `json:"harm"`
	By    wire.Seat `json:"by"`
	On    wire.Seat `json:"on"`
	At    string    `json:"at"`
	Round int       `json:"round"`
}

// An Effort is a [pact.Effort].
type Effort struct {
	By       wire.Seat `json:"by"`
	For      wire.Seat `json:"for"`
	Against  wire.Seat `json:"against"`
	Since    int       `json:"since"`
	Until    int       `json:"until"`
	LastBlow int       `json:"lastBlow,omitempty"`
}

// addStanding adds what the seat knows of pacts and blows.
func (m *Message) addStanding(b *board.Board, standing pact.Standing) {
	add := func(terms pact.Terms, known KnownPact) {
		known.PactOffer = wire.OfferOf(b, terms)
		m.Pacts = append(m.Pacts, known)
	}
	for _, p := range standing.Active {
		add(p.Terms, KnownPact{LastRound: p.LastRound, NoticeBy: wire.SeatOf(p.Notice.First())})
	}
	for _, broken := range standing.Betrayals {
		add(broken.Terms, KnownPact{BrokenBy: wire.SeatOf(broken.Traitor)})
	}
	for _, p := range standing.Defied {
		add(p.Terms, KnownPact{LastRound: p.LastRound, Defied: true})
	}
	for _, terms := range standing.Rebuffed {
		add(terms, KnownPact{Rebuffed: true})
	}
	for _, blow := range standing.Blows {
		m.Blows = append(m.Blows, Blow{blow.Harm, wire.SeatOf(blow.By), wire.SeatOf(blow.On), b.ID(blow.At), blow.Round})
	}
	for _, e := range standing.Efforts {
		m.Efforts = append(m.Efforts, Effort{wire.SeatOf(e.By), wire.SeatOf(e.For), wire.SeatOf(e.Against), e.Since, e.Until, e.LastBlow})
	}
}

// Standing returns what the message tells of pacts and blows.
func (m *Message) Standing(b *board.Board) (standing pact.Standing) {
	for _, known := range m.Pacts {
		p := pact.Pact{Terms: known.InGame(b), LastRound: known.LastRound}
		if known.NoticeBy != "" {
			p.Notice = game.SeatsOf(known.NoticeBy.InGame())
		}
		switch {
		case known.BrokenBy != "":
			standing.Betrayals = append(standing.Betrayals, pact.Betrayal{Terms: p.Terms, Traitor: known.BrokenBy.InGame()})
		case known.Defied:
			standing.Defied = append(standing.Defied, p)
		case known.Rebuffed:
			standing.Rebuffed = append(standing.Rebuffed, p.Terms)
		default:
			standing.Active = append(standing.Active, p)
		}
	}
	for _, blow := range m.Blows {
		if at, known := b.Territory(blow.At); known {
			standing.Blows = append(standing.Blows, pact.Blow{Harm: blow.Harm, By: blow.By.InGame(), On: blow.On.InGame(), At: at, Round: blow.Round})
		}
	}
	for _, e := range m.Efforts {
		standing.Efforts = append(standing.Efforts, pact.Effort{
			By: e.By.InGame(), For: e.For.InGame(), Against: e.Against.InGame(), Since: e.Since, Until: e.Until, LastBlow: e.LastBlow,
		})
	}
	return standing
}
