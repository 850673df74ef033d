package wire

import (
	"nukerisk/internal/board"
	"nukerisk/internal/pact"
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
)

// PactOffer is the terms of a pact. Only the two seats ever see a secret one.
type PactOffer struct {
	Kind   PactKind `json:"kind"`
	From   Seat     `json:"from"`
	To     Seat     `json:"to"`
	Secret bool     `json:"secret,omitempty"`
	// Rounds is how long it lasts. Non-aggression needs it; an alliance has none.
	Rounds int `json:"rounds,omitempty"`
	// Border is the two neighbouring territories of a border pact, one of each seat's.
	Border []string `json:"border,omitempty"`
}

// OfferOf describes the terms of a pact.
func OfferOf(b *board.Board, terms pact.Terms) PactOffer {
	offer := PactOffer{Kind: PactKind(terms.Kind), From: SeatOf(terms.From), To: SeatOf(terms.To), Secret: terms.Secret, Rounds: terms.Rounds}
	if terms.Kind == pact.Border {
		offer.Border = []string{b.ID(terms.Border[0]), b.ID(terms.Border[1])}
	}
	return offer
}

// InGame returns the terms on offer. With an unknown name in them, they fail their Check.
func (o PactOffer) InGame(b *board.Board) pact.Terms {
	terms := pact.Terms{Kind: pact.Kind(o.Kind), From: o.From.InGame(), To: o.To.InGame(), Secret: o.Secret, Rounds: o.Rounds}
	if len(o.Border) == len(terms.Border) {
		near, knownNear := b.Territory(o.Border[0])
		far, knownFar := b.Territory(o.Border[1])
		if knownNear && knownFar {
			terms.Border = [2]board.Territory{near, far}
		}
	}
	return terms
}
