package match

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
	"nukerisk/internal/table/journal"
)

// maxPacts bounds the proposals that one seat may make in a game. It counts for
// each seat, so that a refusal tells nothing of others' secret ones.
const maxPacts = 100

// Standing returns what a seat knows of the pacts.
func (m *Match) Standing(seat game.Seat) pact.Standing { return m.pacts.Standing(seat) }

// Deals returns every deal, secret or not, in the order of their proposals.
func (m *Match) Deals() (all []*journal.Deal) {
	for _, d := range m.pacts.Deals() {
		all = append(all, journal.DealOf(m.Rules().Board, d))
	}
	return all
}

// DescribeDeal converts a deal for those who may know of it.
func (m *Match) DescribeDeal(d *journal.Deal, seats journal.Seats) api.Pact {
	b := m.Rules().Board
	terms := d.InGame(b).Terms
	return api.Pact{
		ID: d.ID, Terms: wire.OfferOf(b, terms), Status: api.PactStatus(d.Status), Private: !d.Audience().Public,
		Text:      terms.Describe(b, seats.NameOf),
		LastRound: d.LastRound, BrokenBy: wire.Seat(d.BrokenBy), NoticeBy: wire.Seat(d.NoticeBy), Reason: d.Reason,
	}
}

// PactChoices lists what a seat can propose, from its own View.
func (m *Match) PactChoices(seat game.Seat) *api.PactChoices {
	return advice.PactChoices(m.View(seat), m.pacts.Deals())
}

// CheckProposal says why terms cannot be proposed now, if they cannot.
func (m *Match) CheckProposal(terms pact.Terms) error {
	if m.Phase() != api.PhasePlaying {
		return api.WrongPhase(m.Phase())
	}
	if err := m.pacts.Check(terms, m.Glance(terms.From).Position); err != nil {
		refusal := api.Invalid(err)
		if _, repeats := errors.AsType[*pact.RepeatError](err); repeats {
			refusal.Code = api.CodeConflict
		}
		return refusal
	}
	proposed := 0
	for _, d := range m.pacts.Deals() {
		if d.From == terms.From {
			proposed++
		}
	}
	if proposed >= maxPacts && terms.Kind != pact.Notice {
		return api.Errorf(api.CodeLimit, "A seat may propose %d pacts in a game.", maxPacts)
	}
	return nil
}

// Propose puts terms to a seat, with a bot's reason if it has one, and returns the deal's id.
func (m *Match) Propose(d *journal.Draft, terms pact.Terms, reason string, seats journal.Seats) (id string, err error) {
	if err := m.CheckProposal(terms); err != nil {
		return "", err
	}
	id = strings.ToLower(rand.Text()[:10])
	for _, deal := range m.pacts.Put(id, terms, m.Glance(terms.From).Position) {
		m.WriteDeals(d, seats, m.pacts.Explain(deal, reason))
	}
	return id, nil
}

// Answer gives a seat's answer to a proposal, with a bot's reason if it has one.
func (m *Match) Answer(d *journal.Draft, id string, seat game.Seat, accept bool, reason string, seats journal.Seats) error {
	answered, ok := m.pacts.Answer(id, seat, accept, m.Glance(seat).Position)
	if !ok {
		return api.Errorf(api.CodeConflict, "No such proposal awaits your answer.")
	}
	m.WriteDeals(d, seats, m.pacts.Explain(answered, reason))
	return nil
}

// DeclineAll declines every proposal that awaits a seat's answer.
func (m *Match) DeclineAll(d *journal.Draft, seat game.Seat, seats journal.Seats) (err error) {
	for _, deal := range m.pacts.Deals() {
		if deal.Status == pact.Proposed && deal.To == seat {
			err = errors.Join(err, m.Answer(d, deal.ID, seat, false, "", seats))
		}
	}
	return err
}

// Withdraw takes back a seat's unanswered proposals. It is for the caller to write the deals.
func (m *Match) Withdraw(seat game.Seat) []pact.Deal { return m.pacts.Withdraw(seat) }

// WriteDeals writes deals that have just changed, each with a line for those who may know.
func (m *Match) WriteDeals(d *journal.Draft, seats journal.Seats, deals ...pact.Deal) {
	for _, deal := range deals {
		stored := journal.DealOf(m.Rules().Board, deal)
		line := journal.Line{Kind: journal.LinePact, Private: !stored.Audience().Public}
		if deal.Status == pact.Broken || deal.Status == pact.Defied {
			line.Kind = journal.LineBetrayal
		}
		line.From, line.To = stored.Parties()
		line.Text = fmt.Sprintf(sentenceFor(deal), seats.Find(line.From).Name, seats.Find(line.To).Name, deal.Describe(m.Rules().Board, seats.NameOf))
		if deal.Reason != "" {
			line.Text += " “" + deal.Reason + "”"
		}
		d.Write(journal.Entry{Pact: stored})
		d.Say(line)
	}
}
