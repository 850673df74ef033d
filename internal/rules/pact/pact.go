// Package pact holds what players promise, threaten and ask of each other, and
// says which moves would break a promise. None is binding (T24), so the rules
// know nothing of this package.
package pact

import "nukerisk/internal/rules/game"

// A Pact is terms that are in force.
type Pact struct {
	Terms
	// LastRound is the last in which it holds; 0 is no end.
	LastRound int
	// Notice is who has given notice, if anybody has.
	Notice game.Seats
}

// Agree makes a pact of terms that are accepted in a position.
func (t Terms) Agree(p *game.Position) Pact {
	if t.Rounds == 0 {
		return Pact{Terms: t}
	}
	return Pact{Terms: t, LastRound: p.Round() + t.Rounds}
}

// Lapsed reports whether the pact's time is up, one of its players is out, or its object is gone.
func (k Pact) Lapsed(p *game.Position) bool {
	return k.LastRound > 0 && p.Round() > k.LastRound || !p.In(k.From) || !p.In(k.To) ||
		k.Kind == Coalition && !p.In(k.Against) || k.Kind.IsRequest() && k.checkRequest(p) != nil
}

// TakesNotice reports whether a notice by seat would end the pact sooner.
func (k Pact) TakesNotice(seat game.Seat, p *game.Position) bool {
	return k.Kind.IsPeace() && k.Binds(seat) && (k.LastRound == 0 || k.LastRound > noticeEnds(seat, p))
}

// noticeEnds is the last round of a pact on which seat gives notice, such that
// his partner has a turn before seat is free.
func noticeEnds(seat game.Seat, p *game.Position) int {
	if p.Mover() == seat {
		return p.Round()
	}
	return p.Round() + 1
}

// A Betrayal is a pact that was broken.
type Betrayal struct {
	Terms
	Traitor game.Seat
}

// Standing is what one seat knows of the dealings at its table: its own, and
// those of others that are not secret.
type Standing struct {
	Active    []Pact
	Betrayals []Betrayal
	// Defied are the warnings that were not heeded. The answer is due by their LastRound.
	Defied []Pact
	// Rebuffed are the seat's own proposals that came to nothing.
	Rebuffed []Terms
	// Blows are those that the seat has dealt or suffered.
	Blows Blows
	// Efforts are those of both members of each of its coalitions.
	Efforts []Effort
	// Names gives what the players are called at a table. Without it they go by their colours.
	Names func(game.Seat) string
}

// NameOf returns what to call a seat in a sentence.
func (s *Standing) NameOf(seat game.Seat) string {
	if s.Names == nil {
		return seat.Name()
	}
	return s.Names(seat)
}
