package outside

import (
	"encoding/json"
	"errors"

	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

func (p *player) Brief(standing pact.Standing) { p.standing = standing }

// Consider passes on a proposal. A program that has not asked for diplomacy is not asked, and declines.
func (p *player) Consider(v *game.View, t pact.Terms) (accepted bool) {
	if !p.wants(Diplomacy) {
		return false
	}
	p.ask(v, Message{Type: "proposal", Proposal: new(wire.OfferOf(v.Rules().Board, t))}, func(line string) error {
		if accepted = line == "accept"; !accepted && line != "decline" {
			return errors.New("a proposal is answered with accept or decline")
		}
		return nil
	})
	return accepted
}

// Propose asks the program whether it has a pact to offer.
func (p *player) Propose(v *game.View) (t pact.Terms, offered bool) {
	if !p.wants(Diplomacy) {
		return t, false
	}
	p.ask(v, Message{Type: "parley"}, func(line string) (err error) {
		if line != "pass" {
			t, err = parseTerms(v, line)
			offered = err == nil
		}
		return err
	})
	return t, offered
}

func parseTerms(v *game.View, line string) (pact.Terms, error) {
	var offer wire.PactOffer
	if json.Unmarshal([]byte(line), &offer) != nil {
		return pact.Terms{}, errors.New("a parley is answered with pass, or with terms in JSON")
	}
	offer.From = wire.SeatOf(v.Viewer)
	terms := offer.InGame(v.Rules().Board)
	return terms, terms.Check(v.Position)
}
