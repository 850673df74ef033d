package pact

import (
	"errors"
	"fmt"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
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
	// Coalition is non-aggression, in order to fight a third player.
	Coalition Kind = "coalition"
	// Warning threatens a reprisal if To nukes From, or attacks him in a continent.
	Warning Kind = "warning"
	// Notice ends the peace between two players, after a delay and with honour.
	Notice Kind = "notice"
	// Attack asks a teammate to take a territory.
	Attack Kind = "attack"
	// Hold asks a teammate to defend one.
	Hold Kind = "hold"
)

// IsPeace reports whether the kind forbids something to both players.
func (k Kind) IsPeace() bool {
	return k == Alliance || k == NonAggression || k == Border || k == NoFirstUse || k == Coalition
}

// IsRequest reports whether the kind is between teammates.
func (k Kind) IsRequest() bool { return k == Attack || k == Hold }

// IsDeclared reports whether the kind needs no answer.
func (k Kind) IsDeclared() bool { return k == Warning || k == Notice }

// MaxRounds is the longest that a pact with an end may last.
const MaxRounds = 100

// Terms are what From proposes or declares to To.
type Terms struct {
	Kind     Kind
	From, To game.Seat
	Secret   bool
	// Rounds is how many rounds it holds after the present one; 0 is no end.
	Rounds int
	// Border is the two sides of a Border pact, in either order.
	Border [2]board.Territory
	// Against is the enemy of a Coalition.
	Against game.Seat
	// Place is the id of a request's territory, or of a Warning's continent if it names one.
	Place string
}

// Check says why the terms make no sense in a position, if they don't.
func (t Terms) Check(p *game.Position) error {
	endless := t.Kind == Alliance || t.Kind == Border || t.Kind == NoFirstUse || t.Kind == Notice
	switch {
	case t.From == t.To || !p.In(t.From) || !p.In(t.To):
		return errors.New("a pact is between two players who are still in")
	case !t.Kind.IsPeace() && !t.Kind.IsRequest() && !t.Kind.IsDeclared():
		return errors.New("a pact is an alliance, non-aggression, border, no-first-use, coalition, warning, notice, attack or hold")
	case t.Rounds < 0 || t.Rounds > MaxRounds || !endless && t.Rounds == 0:
		return fmt.Errorf("a pact lasts from 1 to %d rounds", MaxRounds)
	case t.Kind.IsRequest():
		return t.checkRequest(p)
	case p.Rules().Side(t.From).Has(t.To):
		return errors.New("teammates are at peace already: ask one to attack or to hold a territory")
	}
	return t.checkObject(p)
}

// checkObject checks what only one kind needs.
func (t Terms) checkObject(p *game.Position) error {
	rules := p.Rules()
	nuclear := rules.Weapons || rules.Fallout
	switch {
	case t.Kind == Alliance && t.Rounds != 0:
		return errors.New("an alliance has no end: for some rounds, propose non-aggression")
	case t.Kind == Border && !t.sharesBorder(p):
		return errors.New("a border is two neighbouring territories, one of each player's")
	case t.Kind == NoFirstUse && !nuclear:
		return errors.New("this game has nothing nuclear to renounce")
	case t.Kind == Coalition && (!p.In(t.Against) || (rules.Side(t.From) | rules.Side(t.To)).Has(t.Against)):
		return errors.New("a coalition is against a player of a third side, who is still in")
	case t.Kind == Warning && t.Place == "" && !nuclear:
		return errors.New("this game has nothing nuclear to warn of: name a continent")
	case t.Kind == Warning && t.Place != "" && t.Ground(rules.Board).Empty():
		return fmt.Errorf("the map has no continent %.40q", t.Place)
	}
	return nil
}

// checkRequest looks only at what the side itself owns, which fog never hides from it.
func (t Terms) checkRequest(p *game.Position) error {
	ground := t.Ground(p.Rules().Board)
	switch ours := ground.Within(p.SideOwned(t.From)); {
	case !p.Rules().Teammates(t.From).Has(t.To):
		return errors.New("only a teammate can be asked to attack or to hold")
	case ground.Empty():
		return fmt.Errorf("the map has no territory %.40q", t.Place)
	case t.Kind == Attack && (ours || ground.Meets(p.Craters())):
		return errors.New("an attack is on a territory of another side's")
	case t.Kind == Hold && !ours:
		return errors.New("a territory to hold is one of your side's")
	}
	return nil
}

func (t Terms) sharesBorder(p *game.Position) bool {
	a, b := t.Border[0], t.Border[1]
	return p.Rules().Ways.Neighbours[a].Has(b) && t.Binds(p.Owner(a)) && p.Owner(b) == t.Partner(p.Owner(a))
}

// Ground returns the territories that Place names, if it names any.
func (t Terms) Ground(b *board.Board) board.Set {
	if territory, known := b.Territory(t.Place); known && t.Kind.IsRequest() {
		return board.SetOf(territory)
	}
	for i := range b.Continents {
		if c := &b.Continents[i]; c.ID == t.Place && t.Kind == Warning {
			return c.Territories
		}
	}
	return board.Set{}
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
	return t.Kind == u.Kind && t.Binds(u.From) && t.Binds(u.To) && t.Place == u.Place &&
		(t.Kind.IsPeace() || t.From == u.From) &&
		(t.Kind != Coalition || t.Against == u.Against) &&
		(t.Kind != Border || board.SetOf(t.Border[:]...) == board.SetOf(u.Border[:]...))
}

// Describe names the pact in a sentence: "non-aggression for 3 rounds".
func (t Terms) Describe(b *board.Board, nameOf func(game.Seat) string) string {
	text := string(t.Kind)
	switch ground := t.Ground(b); {
	case t.Kind == Alliance:
		text = "an alliance"
	case t.Kind == Border:
		text = "peace between " + b.Name(t.Border[0]) + " and " + b.Name(t.Border[1])
	case t.Kind == NoFirstUse:
		text = "no nuclear first use"
	case t.Kind == Coalition:
		text = "a coalition against " + nameOf(t.Against)
	case t.Kind == Warning && ground.Empty():
		text = "any nuclear strike will be answered,"
	case t.Kind == Warning:
		text = "any strike, or attack in " + b.ContinentOf(ground.First()).Name + ", will be answered,"
	case t.Kind == Attack:
		text = "an attack on " + b.Name(ground.First())
	case t.Kind == Hold:
		text = "the defence of " + b.Name(ground.First())
	}
	switch t.Rounds {
	case 0:
		return text
	case 1:
		return text + " for 1 round"
	}
	return fmt.Sprintf("%s for %d rounds", text, t.Rounds)
}

// BrokenBy reports whether a legal move in a position would break the terms, or
// defy a warning. A triple is nobody's choice, and breaks nothing.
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
	case Warning:
		return m.Seat == t.To && (nuclear || t.Ground(p.Rules().Board).Has(target))
	}
	return t.Kind.IsPeace()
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
