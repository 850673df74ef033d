// Package pact holds promises between two players, and says which moves would
// break them. None is binding (T24), so the rules know nothing of this package.
package pact

import (
	"errors"
	"fmt"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

// A Kind is what a pact promises.
type Kind string

// The kinds of pact.
const (
	// Alliance forbids every hostile move, and has no end.
	Alliance Kind = "alliance"
	// NonAggression forbids the same for some rounds.
	NonAggression Kind = "non-aggression"
	// Border forbids attacks across one border, and nuking its far side.
	Border Kind = "border"
	// NoFirstUse forbids salvos and card strikes.
	NoFirstUse Kind = "no-first-use"
)

// MaxRounds is the longest that a pact with an end may last.
const MaxRounds = 100

// Terms are what From proposes to To. They bind both alike.
type Terms struct {
	Kind     Kind
	From, To game.Seat
	Secret   bool
	// Rounds is how many rounds it holds after the present one; 0 is no end.
	Rounds int
	// Border is the two sides of a Border pact, in either order.
	Border [2]board.Territory
}

// Check says why the terms make no sense in a position, if they don't.
func (t Terms) Check(p *game.Position) error {
	switch {
	case t.From == t.To || !p.In(t.From) || !p.In(t.To):
		return errors.New("a pact is between two players who are still in")
	case t.Rounds < 0 || t.Rounds > MaxRounds || t.Kind == NonAggression && t.Rounds == 0:
		return fmt.Errorf("a pact lasts from 1 to %d rounds", MaxRounds)
	case t.Kind == Alliance && t.Rounds != 0:
		return errors.New("an alliance has no end: for some rounds, propose non-aggression")
	case t.Kind == Border && !t.sharesBorder(p):
		return errors.New("a border is two neighbouring territories, one of each player's")
	case t.Kind == NoFirstUse && !p.Rules().Weapons && !p.Rules().Fallout:
		return errors.New("this game has nothing nuclear to renounce")
	case t.Kind != Alliance && t.Kind != NonAggression && t.Kind != Border && t.Kind != NoFirstUse:
		return errors.New("a pact is an alliance, non-aggression, border or no-first-use")
	}
	return nil
}

func (t Terms) sharesBorder(p *game.Position) bool {
	a, b := t.Border[0], t.Border[1]
	return p.Rules().Ways.Neighbours[a].Has(b) && t.Binds(p.Owner(a)) && p.Owner(b) == t.Partner(p.Owner(a))
}

// Binds reports whether seat is one of the two.
func (t Terms) Binds(seat game.Seat) bool { return seat == t.From || seat == t.To }

// Partner returns the other of the two.
func (t Terms) Partner(seat game.Seat) game.Seat {
	if seat == t.From {
		return t.To
	}
	return t.From
}

// Repeats reports whether two sets of terms promise the same between the same
// players, for however long.
func (t Terms) Repeats(u Terms) bool {
	return t.Kind == u.Kind && t.Binds(u.From) && t.Binds(u.To) &&
		(t.Kind != Border || board.SetOf(t.Border[:]...) == board.SetOf(u.Border[:]...))
}

// Describe names the pact in a sentence: "non-aggression for 3 rounds".
func (t Terms) Describe(b *board.Board) string {
	text := map[Kind]string{
		Alliance:      "an alliance",
		NonAggression: "non-aggression",
		Border:        "peace between " + b.Name(t.Border[0]) + " and " + b.Name(t.Border[1]),
		NoFirstUse:    "no nuclear first use",
	}[t.Kind]
	switch t.Rounds {
	case 0:
		return text
	case 1:
		return text + " for 1 round"
	}
	return fmt.Sprintf("%s for %d rounds", text, t.Rounds)
}

// BrokenBy reports whether a legal move in a position would break the terms.
// A triple is nobody's choice, and breaks nothing.
func (t Terms) BrokenBy(p *game.Position, m game.Move) bool {
	target, hostile := targetOf(m)
	if !hostile || !t.Binds(m.Seat) || p.Owner(target) != t.Partner(m.Seat) {
		return false
	}
	nuclear := m.Kind == game.MoveLaunch || m.Kind == game.MoveNuke
	switch t.Kind {
	case Border:
		sides := board.SetOf(t.Border[:]...)
		return sides.Has(target) && (nuclear || sides.Has(m.From))
	case NoFirstUse:
		return nuclear
	}
	return true
}

// targetOf returns the territory that a move might take from its owner or harm.
// A strategic move does that to another's wasteland (T14).
func targetOf(m game.Move) (board.Territory, bool) {
	switch m.Kind {
	case game.MoveAttack, game.MoveBlitz, game.MoveLaunch, game.MoveStrategic:
		return m.To, true
	case game.MoveNuke:
		return board.Territory(m.Cards[0]), true
	}
	return 0, false
}

// A Pact is terms that both have agreed to.
type Pact struct {
	Terms
	// LastRound is the last in which it holds; 0 is no end.
	LastRound int
}

// Agree makes a pact of terms that are accepted in a position.
func (t Terms) Agree(p *game.Position) Pact {
	if t.Rounds == 0 {
		return Pact{Terms: t}
	}
	return Pact{Terms: t, LastRound: p.Round() + t.Rounds}
}

// Lapsed reports whether the pact's time is up, or one of its players is out.
func (k Pact) Lapsed(p *game.Position) bool {
	return k.LastRound > 0 && p.Round() > k.LastRound || !p.In(k.From) || !p.In(k.To)
}

// A Betrayal is a pact that was broken.
type Betrayal struct {
	Terms
	Traitor game.Seat
}

// Standing is what one seat knows of the pacts at its table: its own, and
// those of others that are not secret.
type Standing struct {
	Active    []Pact
	Betrayals []Betrayal
}
