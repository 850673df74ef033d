package table

import (
	"cmp"
	"errors"
	"fmt"

	"nukerisk/internal/api"
	"nukerisk/internal/board"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
	"nukerisk/internal/wire"
)

// maxPacts bounds the proposals that one seat may make in a game. It counts for
// each seat, so that a refusal tells nothing of others' secret ones.
const maxPacts = 100

func dealOf(b *board.Board, d pact.Deal) *deal {
	stored := &deal{
		ID: d.ID, Status: d.Status, LastRound: d.LastRound,
		Terms: terms{Kind: d.Kind, From: colourOf(d.From), To: colourOf(d.To), Secret: d.Secret, Rounds: d.Rounds},
	}
	if d.Kind == pact.Border {
		stored.Terms.Border = []string{b.ID(d.Border[0]), b.ID(d.Border[1])}
	}
	if d.Status == pact.Broken {
		stored.BrokenBy = colourOf(d.Traitor)
	}
	return stored
}

func (d *deal) inGame(b *board.Board) pact.Deal {
	read := pact.Deal{ID: d.ID, Status: d.Status, Traitor: d.BrokenBy.inGame()}
	read.Terms = pact.Terms{Kind: d.Terms.Kind, From: d.Terms.From.inGame(), To: d.Terms.To.inGame(), Secret: d.Terms.Secret, Rounds: d.Terms.Rounds}
	read.LastRound = d.LastRound
	if sides := d.Terms.Border; len(sides) == len(read.Border) {
		read.Border[0], _ = b.Territory(sides[0])
		read.Border[1], _ = b.Territory(sides[1])
	}
	return read
}

func (d *deal) describe(b *board.Board) api.Pact {
	terms := d.inGame(b).Terms
	return api.Pact{
		ID: d.ID, Terms: wire.OfferOf(b, terms), Status: api.PactStatus(d.Status), Text: terms.Describe(b),
		LastRound: d.LastRound, BrokenBy: wire.Seat(d.BrokenBy),
	}
}

// checkProposal says why terms cannot be proposed now, if they cannot.
func (l *ledger) checkProposal(terms pact.Terms) error {
	if err := l.during(api.PhasePlaying); err != nil {
		return err
	}
	if err := l.pacts.Check(terms, l.match.view(terms.From).Position); err != nil {
		refusal := api.Invalid(err)
		if _, repeats := errors.AsType[*pact.RepeatError](err); repeats {
			refusal.Code = api.CodeConflict
		}
		return refusal
	}
	proposed := 0
	for _, d := range l.pacts.Deals() {
		if d.From == terms.From {
			proposed++
		}
	}
	if proposed >= maxPacts {
		return api.Errorf(api.CodeLimit, "A seat may propose %d pacts in a game.", maxPacts)
	}
	return nil
}

func (v *Visit) propose(offer wire.PactOffer) error {
	t := v.table
	return t.propose(func() (terms pact.Terms, err error) {
		_, err = t.ownSeat(v.person(), colour(offer.From))
		if err = cmp.Or(err, t.during(api.PhasePlaying)); err != nil {
			return terms, err
		}
		terms = offer.InGame(t.match.rules().Board)
		return terms, t.checkProposal(terms)
	})
}

// propose puts terms to a seat, and takes the lock itself. A bot considers them
// first, outside the lock, and its answer is saved with the proposal. So offer
// is called twice: it returns the terms, if they may still be proposed.
func (t *Table) propose(offer func() (pact.Terms, error)) error {
	accepted := false
	var consider func() error
	err := t.read(func() error {
		terms, err := offer()
		if partner := t.seat(colourOf(terms.To)); err == nil && !partner.isPerson() {
			mind, view, pacts := t.bots.mind(partner), t.match.view(terms.To), t.pacts.Standing(terms.To)
			consider = func() (err error) {
				accepted, err = mind.consider(view, pacts, terms)
				return err
			}
		}
		return err
	})
	if err == nil && consider != nil {
		err = t.venue.Think(WorkBot, consider)
	}
	if err != nil {
		return err
	}
	return t.change(func() error {
		terms, err := offer()
		if err != nil {
			return err
		}
		// In fog, the end of an open pact would tell the others what they did not see (V4).
		terms.Secret = terms.Secret || t.match.rules().Fog
		proposal := t.pacts.Propose(newKey()[:10], terms)
		t.recordDeals(proposal)
		if partner := t.seat(colourOf(terms.To)); !partner.isPerson() {
			return t.answer(proposal.ID, terms.To, accepted)
		}
		return nil
	})
}

func (t *Table) answerAs(person int, answer api.PactAnswer) error {
	s, err := t.ownSeat(person, colour(answer.Seat))
	if err = cmp.Or(err, t.during(api.PhasePlaying)); err != nil {
		return err
	}
	return t.answer(answer.ID, s.Colour.inGame(), answer.Accept)
}

func (t *Table) answer(id string, seat game.Seat, accept bool) error {
	answered, ok := t.pacts.Answer(id, seat, accept, t.match.view(seat).Position)
	if !ok {
		return api.Errorf(api.CodeConflict, "No such proposal awaits your answer.")
	}
	if accept {
		t.bots.agreements++
	}
	t.recordDeals(answered)
	return nil
}

// pactSentences take the seat that acted, its partner and the terms.
var pactSentences = map[pact.Status]string{
	pact.Proposed:  "%s proposes to %s: %s.",
	pact.Declined:  "%s declines the proposal from %s: %s.",
	pact.Withdrawn: "The proposal from %s to %s is withdrawn: %s.",
	pact.Active:    "%s and %s agree a pact: %s.",
	pact.Expired:   "The pact between %s and %s has ended: %s.",
	pact.Broken:    "%s betrays %s, and breaks their pact: %s.",
}

// recordDeals records deals that have just changed, each with a line for those who may know.
func (t *Table) recordDeals(deals ...pact.Deal) {
	b := t.match.rules().Board
	for _, d := range deals {
		actor, kind := d.From, linePact
		switch d.Status {
		case pact.Active, pact.Declined:
			actor = d.To
		case pact.Broken:
			actor, kind = d.Traitor, lineBetrayal
		}
		partner, stored := d.Partner(actor), dealOf(b, d)
		t.record(entry{Pact: stored})
		t.say(line{
			Kind: kind, From: colourOf(actor), To: colourOf(partner), Private: stored.audience() != everyone,
			Text: fmt.Sprintf(pactSentences[d.Status], t.nameOf(actor), t.nameOf(partner), d.Describe(b)),
		})
	}
}
