package pact

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// AlwaysSecret reports whether terms of this kind are secret, whatever their maker asks.
func (k Kind) AlwaysSecret(rules *game.Rules) bool { return k.IsRequest() || rules.Fog }

// A Choice is a kind of pact that one seat can put to another, with all the ways to complete it.
type Choice struct {
	Kind Kind
	// Timed says that the terms may have Rounds.
	Timed bool
	// Terms all pass Check. They differ in their enemy, border or place. A
	// border or a request has none while there is no place that it could name.
	Terms []Terms
}

// choiceKinds leaves out Notice, which depends on the pacts in force: see [Pact.TakesNotice].
var choiceKinds = []Kind{NonAggression, Border, NoFirstUse, Alliance, Coalition, Warning, Attack, Hold}

// Choices returns what from can propose or declare to another seat, in a position as from sees it.
func Choices(p *game.Position, from, to game.Seat) (choices []Choice) {
	passes := func(t Terms) bool { return t.Check(p) == nil }
	areRivals := passes(Terms{Kind: Alliance, From: from, To: to})
	areTeammates := p.In(from) && p.In(to) && p.Rules().Teammates(from).Has(to)
	for _, kind := range choiceKinds {
		choice := Choice{Kind: kind}
		for _, terms := range candidates(p, Terms{Kind: kind, From: from, To: to}) {
			timed := terms
			timed.Rounds = 1
			if passes(timed) {
				choice.Timed, choice.Terms = true, append(choice.Terms, timed)
			} else if passes(terms) {
				choice.Terms = append(choice.Terms, terms)
			}
		}
		if len(choice.Terms) > 0 {
			choices = append(choices, choice)
		} else if kind == Border && areRivals || kind.IsRequest() && areTeammates {
			choices = append(choices, Choice{Kind: kind, Timed: true})
		}
	}
	return choices
}

// candidates completes terms with each enemy, border or place that they might name. Check has the last word.
func candidates(p *game.Position, terms Terms) (all []Terms) {
	rules := p.Rules()
	switch terms.Kind {
	case Coalition:
		for _, terms.Against = range rules.Players {
			all = append(all, terms)
		}
	case Border:
		for near := range p.Owned(terms.From).All() {
			for far := range rules.Ways.Neighbours[near].And(p.Owned(terms.To)).All() {
				terms.Border = [2]board.Territory{near, far}
				all = append(all, terms)
			}
		}
	case Warning:
		all = append(all, terms)
		for _, continent := range rules.Board.Continents {
			terms.Place = continent.ID
			all = append(all, terms)
		}
	case Attack, Hold:
		for _, terms.Place = range rules.Board.IDs(p.OccupiedByAnyone()) {
			all = append(all, terms)
		}
	default:
		all = append(all, terms)
	}
	return all
}
