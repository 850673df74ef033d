package pact

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Harm is how one player has hurt another.
type Harm string

// The harms.
const (
	Conquest Harm = "conquest"
	Salvo    Harm = "salvo"
	Strike   Harm = "strike" // F4
)

// A Blow is a harm that By did to On. Both know of it, in fog too.
type Blow struct {
	Harm   Harm
	By, On game.Seat
	At     board.Territory
	Round  int
	// InFog is set if nobody else may know of it (V4).
	InFog bool
}

// Blows are the latest of each harm from each player to each other, the oldest first.
type Blows []Blow

// Witness takes in the events of a move, and the position after it.
func (b *Blows) Witness(events []game.Event, after *game.Position) {
	for i := range events {
		e := &events[i]
		blow := Blow{By: e.Seat, On: e.Other, At: e.To, Round: after.Round(), InFog: after.Rules().Fog}
		switch {
		case e.Kind == game.Conquered:
			blow.Harm = Conquest
		case e.Kind == game.Launched:
			blow.Harm = Salvo
		// In fog the striker may not know whom he has hit (V3).
		case e.Kind == game.Nuked && i > 0 && events[i-1].Kind == game.CardPlayed && !after.Rules().Fog:
			blow.Harm = Strike
		default:
			continue
		}
		if slices.ContainsFunc(events[i:], func(e game.Event) bool { return e.Kind == game.RoundBegan }) {
			blow.Round--
		}
		if blow.On != blow.By && after.Rules().Seated(blow.On) {
			outdated := func(old Blow) bool { return old.Harm == blow.Harm && old.By == blow.By && old.On == blow.On }
			*b = append(slices.DeleteFunc(*b, outdated), blow)
		}
	}
}

// Last returns the latest blow of these harms that one player has dealt another.
func (b Blows) Last(by, on game.Seat, harms ...Harm) (Blow, bool) {
	for _, blow := range slices.Backward(b) {
		if blow.By == by && blow.On == on && slices.Contains(harms, blow.Harm) {
			return blow, true
		}
	}
	return Blow{}, false
}

// Unanswered returns that blow only if its victim has dealt him none of these harms since.
func (b Blows) Unanswered(by, on game.Seat, harms ...Harm) (Blow, bool) {
	blow, dealt := b.Last(by, on, harms...)
	answer, answered := b.Last(on, by, harms...)
	return blow, dealt && (!answered || slices.Index(b, answer) < slices.Index(b, blow))
}
