// Package diplomacy is how the bots treat pacts (T24): which to accept and
// propose, and what keeping them forbids.
package diplomacy

import (
	"math/rand/v2"

	"nukerisk/internal/board"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
)

// An Envoy speaks for one seat. All that it remembers is in the standing that it was last given.
type Envoy struct {
	Seed     uint64
	standing pact.Standing
}

// Brief tells the envoy the pacts in force, and those that were broken.
func (e *Envoy) Brief(s pact.Standing) { e.standing = s }

// Truce returns what the viewer's pacts forbid. Between the last two players
// they forbid nothing: one of them has to win.
func (e *Envoy) Truce(f *field.Field) (truce field.Truce) {
	for _, p := range e.standing.Active {
		if !p.Binds(f.Me) || p.Lapsed(f.View.Position) || f.In.Len() <= 2 {
			continue
		}
		spared := f.Owned[p.Partner(f.Me)]
		if p.Kind == pact.Border {
			spared = spared.And(board.SetOf(p.Border[:]...))
		}
		truce.Nukes = truce.Nukes.Or(spared)
		if p.Kind != pact.NoFirstUse {
			truce.Dice = truce.Dice.Or(spared)
		}
	}
	return truce
}

// Traitors returns the players who have broken a pact with seat.
func (e *Envoy) Traitors(seat game.Seat) (traitors game.Seats) {
	for _, b := range e.standing.Betrayals {
		if b.Binds(seat) && b.Traitor != seat {
			traitors = traitors.With(b.Traitor)
		}
	}
	return traitors
}

// trusts reports whether other has never betrayed seat, and others at most once.
func (e *Envoy) trusts(seat, other game.Seat) bool {
	broken := 0
	for _, b := range e.standing.Betrayals {
		if b.Traitor == other {
			broken++
		}
	}
	return broken < 2 && !e.Traitors(seat).Has(other)
}

// Consider reports whether the viewer accepts terms that are offered to him.
func (e *Envoy) Consider(v *game.View, terms pact.Terms) bool {
	var f field.Field
	f.Load(v)
	return e.gain(&f, terms) >= 0
}

// Propose returns, in about one turn in six, the pact that would help the viewer most.
func (e *Envoy) Propose(v *game.View) (best pact.Terms, ok bool) {
	const oneIn, rounds, worthAsking = 6, 3, 3
	if rand.NewPCG(e.Seed, uint64(v.Round())<<8|uint64(v.Viewer)).Uint64()%oneIn != 0 {
		return best, false
	}
	var f field.Field
	f.Load(v)
	top, truce := float64(worthAsking), e.Truce(&f)
	for rival := range f.Rivals {
		if f.Owned[rival].Meets(truce.Nukes) {
			continue // one pact with a player is enough
		}
		for _, terms := range offers(&f, rival) {
			terms.From, terms.To, terms.Rounds = f.Me, rival, rounds
			if gain := e.gain(&f, terms); gain > top && terms.Check(v.Position) == nil {
				best, top, ok = terms, gain, true
			}
		}
	}
	return best, ok
}

// offers lists what could be proposed to a rival, the narrowest first.
func offers(f *field.Field, rival game.Seat) (list []pact.Terms) {
	if theirs := f.Links.Around(f.Mine()).And(f.Land(rival)); !theirs.Empty() {
		stack := f.Largest(theirs)
		facing := f.Largest(f.Inbound[stack].And(f.Mine()))
		list = append(list, pact.Terms{Kind: pact.Border, Border: [2]board.Territory{facing, stack}})
	}
	return append(list, pact.Terms{Kind: pact.NoFirstUse}, pact.Terms{Kind: pact.NonAggression})
}

// gain is, in armies, the threat that terms would lift from Me, less the
// chances that Me would give up. It is negative for a pact to refuse.
func (e *Envoy) gain(f *field.Field, terms pact.Terms) float64 {
	const refused, runaway, prey = -1, 1.4, 0.4
	partner := terms.Partner(f.Me)
	mine, theirs, third := f.Strength(f.Me), f.Strength(partner), 0.0
	for rival := range f.Rivals {
		if rival != partner {
			third = max(third, f.Strength(rival))
		}
	}
	switch {
	case third == 0 || !e.trusts(f.Me, partner):
		return refused
	case theirs > runaway*max(mine, third): // peace with him hands him the game
		return refused
	case terms.Kind == pact.NoFirstUse:
		return float64(f.Stock(partner) - f.Stock(f.Me))
	case terms.Kind == pact.Border:
		sides := board.SetOf(terms.Border[:]...)
		return f.Sum(sides.And(f.Land(partner))) - f.Sum(sides.And(f.Mine()))/2
	case theirs < prey*mine || terms.Kind == pact.Alliance && mine > third:
		return refused
	}
	threat := f.Sum(f.Links.Around(f.Mine()).And(f.Land(partner)))
	return threat - f.Sum(f.Front(f.Land(partner)))/2 + max(0, third-mine)/4
}
