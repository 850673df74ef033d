package wire

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/pact"
)

// PactKind is what a pact promises (T24).
type PactKind string

const (
	// Neither attacks, launches at or nukes the other, with no end.
	PactAlliance PactKind = "alliance"
	// The same, for some rounds.
	PactNonAggression PactKind = "non-aggression"
	// Neither attacks across one border.
	PactBorder PactKind = "border"
	// Neither is the first to launch at or nuke the other.
	PactNoFirstUse PactKind = "no-first-use"
	// Non-aggression, in order to fight the seat in Against.
	PactCoalition PactKind = "coalition"
	// From will strike back if To nukes him, or attacks him in Continent. It needs no answer.
	PactWarning PactKind = "warning"
	// From ends his pacts with To, once To has had a turn. It needs no answer, and is no pact itself.
	PactNotice PactKind = "notice"
	// From asks his teammate To to take Territory. It is always secret.
	PactAttack PactKind = "attack"
	// The same, to defend it.
	PactHold PactKind = "hold"
)

// PactOffer is the terms of a pact. Only the two seats ever see a secret one.
type PactOffer struct {
	Kind   PactKind `json:"kind"`
	From   Seat     `json:"from"`
	To     Seat     `json:"to"`
	Secret bool     `json:"secret,omitempty"`
	// Rounds is how long it lasts. An alliance has none; border and no-first-use may have none.
	Rounds int `json:"rounds,omitempty"`
	// Border is the two neighbouring territories of a border pact, one of each seat's.
	Border []string `json:"border,omitempty"`
	// Against is the enemy of a coalition.
	Against Seat `json:"against,omitempty"`
	// Continent is what a warning may name, and Territory what a teammate is asked to attack or to hold.
	Continent string `json:"continent,omitempty"`
	Territory string `json:"territory,omitempty"`
}

// OfferOf describes the terms of a pact.
func OfferOf(b *board.Board, terms pact.Terms) PactOffer {
	offer := PactOffer{Kind: PactKind(terms.Kind), From: SeatOf(terms.From), To: SeatOf(terms.To), Secret: terms.Secret, Rounds: terms.Rounds}
	switch terms.Kind {
	case pact.Border:
		offer.Border = []string{b.ID(terms.Border[0]), b.ID(terms.Border[1])}
	case pact.Coalition:
		offer.Against = SeatOf(terms.Against)
	case pact.Warning:
		offer.Continent = terms.Place
	case pact.Attack, pact.Hold:
		offer.Territory = terms.Place
	}
	return offer
}

// InGame returns the terms on offer. With an unknown name in them, they fail their Check.
func (o PactOffer) InGame(b *board.Board) pact.Terms {
	terms := pact.Terms{Kind: pact.Kind(o.Kind), From: o.From.InGame(), To: o.To.InGame(), Secret: o.Secret, Rounds: o.Rounds}
	switch terms.Kind {
	case pact.Coalition:
		terms.Against = o.Against.InGame()
	case pact.Warning:
		terms.Place = o.Continent
	case pact.Attack, pact.Hold:
		terms.Place = o.Territory
	}
	if len(o.Border) == len(terms.Border) {
		near, knownNear := b.Territory(o.Border[0])
		far, knownFar := b.Territory(o.Border[1])
		if knownNear && knownFar {
			terms.Border = [2]board.Territory{near, far}
		}
	}
	return terms
}
