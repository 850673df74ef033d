package table

import (
	"cmp"
	"fmt"

	"nukerisk/internal/api"
	"nukerisk/internal/bot"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
	"nukerisk/internal/wire"
)

// maxPacts bounds the proposals that one seat may make in a game. It counts for
// each seat, so that a refusal tells nothing of others' secret ones.
const maxPacts = 100

// isPublic reports whether everybody may know of a pact: one that was agreed in the open.
func isPublic(p api.Pact) bool {
	return !p.Terms.Secret && (p.Status == api.PactActive || p.Status == api.PactExpired || p.Status == api.PactBroken)
}

func (l *ledger) termsOf(p api.Pact) pact.Terms { return p.Terms.InGame(l.board()) }

func (t *Table) proposeAs(person int, offer wire.PactOffer) error {
	if _, err := t.ownSeat(person, offer.From); err != nil {
		return err
	}
	if err := cmp.Or(t.during(api.PhasePlaying), t.roomToTalk()); err != nil {
		return err
	}
	return t.propose(offer.InGame(t.board()))
}

// propose puts terms to a seat. A bot answers at once.
func (t *Table) propose(terms pact.Terms) error {
	if err := terms.Check(&t.match.Position); err != nil {
		return api.Invalid(err)
	}
	proposed := 0
	for _, p := range t.pacts {
		old := t.termsOf(p)
		if old.From == terms.From {
			proposed++
		}
		if (p.Status == api.PactProposed || p.Status == api.PactActive) && old.Repeats(terms) {
			return api.Errorf(api.CodeConflict, "Such a pact is already %s between you.", p.Status)
		}
	}
	if proposed >= maxPacts {
		return api.Errorf(api.CodeLimit, "A seat may propose %d pacts in a game.", maxPacts)
	}
	p := api.Pact{ID: newKey()[:10], Terms: wire.OfferOf(t.board(), terms), Text: terms.Describe(t.board())}
	t.settle(p, api.PactProposed, terms.From, "%s proposes to %s: %s.")
	if partner := t.seat(p.Terms.To); !partner.isPerson() {
		diplomat, ok := t.botFor(partner).(bot.Diplomat)
		t.answer(p, ok && diplomat.Consider(t.match.view(terms.To), terms))
	}
	return nil
}

func (t *Table) answerAs(person int, answer api.PactAnswer) error {
	if _, err := t.ownSeat(person, answer.Seat); err != nil {
		return err
	}
	if err := t.during(api.PhasePlaying); err != nil {
		return err
	}
	for _, p := range t.pacts {
		switch {
		case p.ID != answer.ID || p.Status != api.PactProposed:
		case p.Terms.To == answer.Seat:
			t.answer(p, answer.Accept)
			return nil
		case p.Terms.From == answer.Seat && !answer.Accept:
			t.withdraw(p)
			return nil
		}
	}
	return api.Errorf(api.CodeConflict, "No such proposal awaits your answer.")
}

func (t *Table) answer(p api.Pact, accept bool) {
	terms := t.termsOf(p)
	if !accept {
		t.settle(p, api.PactDeclined, terms.To, "%s declines the proposal from %s: %s.")
		return
	}
	p.LastRound = terms.Agree(&t.match.Position).LastRound
	t.settle(p, api.PactActive, terms.To, "%s and %s agree a pact: %s.")
}

func (t *Table) withdraw(p api.Pact) {
	t.settle(p, api.PactWithdrawn, p.Terms.From.InGame(), "The proposal from %s to %s is withdrawn: %s.")
}

// settle gives a pact its new status, and tells those who may know. The
// sentence takes the actor, his partner and the terms.
func (t *Table) settle(p api.Pact, status api.PactStatus, actor game.Seat, sentence string) {
	partner := t.termsOf(p).Partner(actor)
	line := api.Line{Kind: api.LinePact, From: wire.SeatOf(actor), To: wire.SeatOf(partner), Text: fmt.Sprintf(sentence, t.nameOf(actor), t.nameOf(partner), p.Text)}
	if p.Status = status; status == api.PactBroken {
		p.BrokenBy, line.Kind = line.From, api.LineBetrayal
	}
	line.Private = !isPublic(p)
	t.record(entry{Pact: &p})
	t.say(line)
}

// reviewPacts records the pacts that a move has broken, and those that have run out.
func (t *Table) reviewPacts(before *game.Position, move game.Move) {
	for _, p := range t.pacts {
		if p.Status != api.PactActive && p.Status != api.PactProposed {
			continue
		}
		agreed := pact.Pact{Terms: t.termsOf(p), LastRound: p.LastRound}
		broken, lapsed := agreed.BrokenBy(before, move), agreed.Lapsed(&t.match.Position)
		switch {
		case p.Status == api.PactActive && broken:
			t.settle(p, api.PactBroken, move.Seat, "%s betrays %s, and breaks their pact: %s.")
		case p.Status == api.PactActive && lapsed:
			t.settle(p, api.PactExpired, agreed.From, "The pact between %s and %s has ended: %s.")
		case lapsed, broken && move.Seat == agreed.From:
			t.withdraw(p)
		}
	}
}

// standing is what a seat knows of the table's pacts.
func (l *ledger) standing(colour wire.Seat) (known pact.Standing) {
	for _, p := range l.pacts {
		switch {
		case !isPublic(p) && p.Terms.From != colour && p.Terms.To != colour:
		case p.Status == api.PactActive:
			known.Active = append(known.Active, pact.Pact{Terms: l.termsOf(p), LastRound: p.LastRound})
		case p.Status == api.PactBroken:
			known.Betrayals = append(known.Betrayals, pact.Betrayal{Terms: l.termsOf(p), Traitor: p.BrokenBy.InGame()})
		}
	}
	return known
}

func (l *ledger) brief(s *seat, player bot.Bot) {
	if diplomat, ok := player.(bot.Diplomat); ok {
		diplomat.Brief(l.standing(s.Seat))
	}
}

// botProposes lets a bot open its turn with a proposal, in place of any that
// went unanswered. One that the table refuses, such as a repeat, is not made.
func (t *Table) botProposes(s *seat) {
	for _, p := range t.pacts {
		if p.Status == api.PactProposed && p.Terms.From == s.Seat {
			t.withdraw(p)
		}
	}
	if diplomat, ok := t.botFor(s).(bot.Diplomat); ok {
		if terms, wanted := diplomat.Propose(t.match.view(s.Seat.InGame())); wanted && terms.From == s.Seat.InGame() {
			t.propose(terms)
		}
	}
}
