package diplomacy

import (
	"math/rand/v2"
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// Propose returns a notice whenever one is due. Otherwise, in about one turn in
// six unless its personality is eager or stern, it returns the pact or warning that would help the viewer most.
func (e *Negotiator) Propose(v *game.View) (pact.Terms, bool) {
	const oneIn = 6
	var f field.Field
	f.Load(v)
	for rival := range f.Rivals {
		if e.groundsForNotice(&f, rival) != "" {
			return pact.Terms{Kind: pact.Notice, From: f.Me, To: rival}, true
		}
	}
	inclined := e.personality.Eager || rand.NewPCG(e.Seed, uint64(v.Round())<<8|uint64(v.Viewer)).Uint64()%oneIn == 0
	if inclined {
		if terms, ok := e.bestOffer(&f); ok {
			return terms, true
		}
	}
	if inclined || e.personality.Stern {
		return e.warning(&f)
	}
	return pact.Terms{}, false
}

// groundsForNotice says why Me should end its pacts with a partner, if it should.
func (e *Negotiator) groundsForNotice(f *field.Field, partner game.Seat) string {
	for _, p := range e.standing.Active {
		if p.Binds(partner) && p.TakesNotice(f.Me, f.View.Position) {
			if objection := e.objectToPeace(f, p.Terms, p.LastRound == 0 || p.LastRound > f.View.Round()+usualRounds); objection != "" {
				return objection
			}
		}
	}
	return ""
}

func (e *Negotiator) bestOffer(f *field.Field) (best pact.Terms, ok bool) {
	top := 3.0 // armies: less is not worth asking for
	if e.personality.Eager {
		top = 0
	}
	for rival := range f.Rivals {
		if e.dealsWith(f.Me, rival, pact.Kind.IsPeace) {
			continue // one pact with a player is enough
		}
		for _, terms := range e.offers(f, rival) {
			terms.From, terms.To, terms.Rounds = f.Me, rival, usualRounds
			if terms.Check(f.View.Position) != nil || e.alreadyRefused(terms) {
				continue
			}
			weighed := e.weigh(f, terms)
			if terms.Kind == pact.Coalition {
				weighed.gain += f.Strength(f.Me) // before any other pact
			}
			if weighed.refusal == "" && weighed.gain > top {
				best, top, ok = terms, weighed.gain, true
			}
		}
	}
	return best, ok
}

// offers lists what could be proposed to a rival, the narrowest first.
func (e *Negotiator) offers(f *field.Field, rival game.Seat) (list []pact.Terms) {
	lead := runaway
	if e.personality.Eager {
		lead = leading
	}
	for leader := range f.Rivals {
		if balanceWith(f, leader).theyLead(lead) {
			if leader == rival {
				return nil
			}
			list = append(list, pact.Terms{Kind: pact.Coalition, Against: leader})
		}
	}
	if theirs := f.Links.Around(f.Mine()).And(f.Land(rival)); !theirs.Empty() {
		stack := f.Largest(theirs)
		facing := f.Largest(f.Inbound[stack].And(f.Mine()))
		list = append(list, pact.Terms{Kind: pact.Border, Border: [2]board.Territory{facing, stack}})
	}
	return append(list, pact.Terms{Kind: pact.NoFirstUse}, pact.Terms{Kind: pact.NonAggression})
}

// alreadyRefused reports whether the partner has turned down these terms before, or too many others.
func (e *Negotiator) alreadyRefused(terms pact.Terms) bool {
	const patience = 3
	rebuffs := 0
	for _, old := range e.standing.Rebuffed {
		if old.To == terms.To {
			rebuffs++
		}
	}
	return rebuffs >= patience && terms.Kind != pact.Coalition || slices.ContainsFunc(e.standing.Rebuffed, terms.Repeats)
}

func (e *Negotiator) dealsWith(seat, other game.Seat, kind func(pact.Kind) bool) bool {
	return slices.ContainsFunc(e.standing.Active, func(p pact.Pact) bool { return kind(p.Kind) && p.Binds(seat) && p.Binds(other) })
}

// warning returns a warning to the rival who could do most harm, if Me is stern or has the means
// for a reprisal. In fog it names no continent and ignores the means, since either would reveal
// something of the board.
func (e *Negotiator) warning(f *field.Field) (best pact.Terms, ok bool) {
	const rounds, credible = 5, 2
	top, foggy := 0.0, f.View.Foggy()
	for rival := range f.Rivals {
		if e.dealsWith(f.Me, rival, func(k pact.Kind) bool { return k == pact.Warning || isFullPeace(k) }) || e.Traitors(f.Me).Has(rival) {
			continue
		}
		terms, danger := pact.Terms{Kind: pact.Warning, From: f.Me, To: rival, Rounds: rounds}, float64(f.TotalWeapons(rival))
		if foggy && e.personality.Stern {
			danger = 1
		} else if foggy || !e.personality.Stern && reprisalCost(f, f.Me, rival) < credible {
			continue
		} else if c, stack := threatenedBy(f, rival); c != nil {
			terms.Place, danger = c.ID, danger+stack
		}
		if danger > top && terms.Check(f.View.Position) == nil {
			best, top, ok = terms, danger, true
		}
	}
	return best, ok
}

// threatenedBy returns the continent, mostly Me's, beside which a rival has his largest stack.
func threatenedBy(f *field.Field, rival game.Seat) (threatened *board.Continent, stack float64) {
	continents := f.Rules().Board.Continents
	for i := range continents {
		c := &continents[i]
		mine := c.Territories.And(f.Mine())
		if beside := f.Most(f.Inbound.Around(mine).And(f.Land(rival))); 2*mine.Len() > f.Ground(c).Len() && beside > stack {
			threatened, stack = c, beside
		}
	}
	return threatened, stack
}
