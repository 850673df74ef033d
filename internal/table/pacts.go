package table

import (
	"cmp"
	"errors"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// maxPacts bounds the proposals that one seat may make in a game. It counts for
// each seat, so that a refusal tells nothing of others' secret ones.
const maxPacts = 100

func dealOf(b *board.Board, d pact.Deal) *deal {
	stored := &deal{
		ID: d.ID, Status: d.Status, LastRound: d.LastRound, NoticeBy: colourOf(d.Notice.First()), Reason: d.Reason,
		Terms: terms{Kind: d.Kind, From: colourOf(d.From), To: colourOf(d.To), Secret: d.Secret, Rounds: d.Rounds, Place: d.Place},
	}
	if d.Kind == pact.Coalition {
		stored.Terms.Against = colourOf(d.Against)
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
	read := pact.Deal{ID: d.ID, Status: d.Status, Traitor: d.BrokenBy.inGame(), Reason: d.Reason}
	read.Terms = pact.Terms{Kind: d.Terms.Kind, From: d.Terms.From.inGame(), To: d.Terms.To.inGame(), Secret: d.Terms.Secret, Rounds: d.Terms.Rounds}
	read.LastRound, read.Notice, read.Place = d.LastRound, seatsOf(d.NoticeBy), d.Terms.Place
	if read.Kind == pact.Coalition {
		read.Against = d.Terms.Against.inGame()
	}
	if sides := d.Terms.Border; len(sides) == len(read.Border) {
		read.Border[0], _ = b.Territory(sides[0])
		read.Border[1], _ = b.Territory(sides[1])
	}
	return read
}

func (d *deal) describe(b *board.Board, nameOf func(game.Seat) string) api.Pact {
	terms := d.inGame(b).Terms
	return api.Pact{
		ID: d.ID, Terms: wire.OfferOf(b, terms), Status: api.PactStatus(d.Status), Text: terms.Describe(b, nameOf),
		LastRound: d.LastRound, BrokenBy: wire.Seat(d.BrokenBy), NoticeBy: wire.Seat(d.NoticeBy), Reason: d.Reason,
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
	if proposed >= maxPacts && terms.Kind != pact.Notice {
		return api.Errorf(api.CodeLimit, "A seat may propose %d pacts in a game.", maxPacts)
	}
	return nil
}

func (v *Visit) propose(offer wire.PactOffer) error {
	t := v.table
	return t.propose("", func() (terms pact.Terms, err error) {
		_, err = t.ownSeat(v.person(), colour(offer.From))
		if err = cmp.Or(err, t.during(api.PhasePlaying)); err != nil {
			return terms, err
		}
		terms = offer.InGame(t.match.rules().Board)
		return terms, t.checkProposal(terms)
	})
}

// propose puts terms to a seat, with a bot's reason, and takes the lock itself. A bot
// considers them first, outside the lock, and its answer is saved with the proposal. So offer
// is called twice: it returns the terms, if they may still be proposed.
func (t *Table) propose(reason string, offer func() (pact.Terms, error)) error {
	accepted, refusal := false, ""
	var consider func() error
	err := t.read(func() error {
		terms, err := offer()
		if partner := t.seat(colourOf(terms.To)); err == nil && !partner.isPerson() && !terms.Kind.IsDeclared() {
			mind, view, pacts := t.bots.mind(partner), t.match.view(terms.To), t.pacts.Standing(terms.To)
			consider = func() (err error) {
				accepted, refusal, err = mind.consider(view, pacts, terms)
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
		id := newKey()[:10]
		if terms.Kind.IsDeclared() {
			for _, d := range t.pacts.Put(id, terms, t.match.view(terms.From).Position) {
				t.recordDeals(t.pacts.Explain(d, reason))
			}
			t.bots.agreements++
			return nil
		}
		t.recordDeals(t.pacts.Explain(t.pacts.Put(id, terms, t.match.view(terms.From).Position)[0], reason))
		if partner := t.seat(colourOf(terms.To)); !partner.isPerson() {
			return t.answer(id, terms.To, accepted, refusal)
		}
		return nil
	})
}

func (t *Table) answerAs(person int, answer api.PactAnswer) error {
	s, err := t.ownSeat(person, colour(answer.Seat))
	if err = cmp.Or(err, t.during(api.PhasePlaying)); err != nil {
		return err
	}
	return t.answer(answer.ID, s.Colour.inGame(), answer.Accept, "")
}

func (t *Table) answer(id string, seat game.Seat, accept bool, reason string) error {
	answered, ok := t.pacts.Answer(id, seat, accept, t.match.view(seat).Position)
	if !ok {
		return api.Errorf(api.CodeConflict, "No such proposal awaits your answer.")
	}
	if accept {
		t.bots.agreements++
	}
	t.recordDeals(t.pacts.Explain(answered, reason))
	return nil
}

// recordDeals records deals that have just changed, each with a line for those who may know.
func (t *Table) recordDeals(deals ...pact.Deal) {
	b := t.match.rules().Board
	for _, d := range deals {
		actor, kind := actorOf(d), linePact
		if d.Status == pact.Broken || d.Status == pact.Defied {
			kind = lineBetrayal
		}
		partner, stored := d.Partner(actor), dealOf(b, d)
		t.record(entry{Pact: stored})
		t.say(line{
			Kind: kind, From: colourOf(actor), To: colourOf(partner), Private: stored.audience() != everyone,
			Text: t.sentenceFor(d),
		})
		t.alertPact(partner, d.Status)
	}
}
