package setup

import (
	"context"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/clock"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/tally"
)

// A Plan is a table that is yet to be opened.
type Plan struct {
	Opening     journal.Opening
	Hints       bool
	HideThreats bool
	// Title and Webhook may be empty.
	Title, Webhook string
	Members        journal.Members
	Seats          journal.Seats
}

// NewPlan checks a request for a table with a player as its host. With a file to
// go on from, that is heavy work.
func NewPlan(ctx context.Context, host journal.PlayerID, request api.NewTable, added AddedMaps) (*Plan, error) {
	p := &Plan{Hints: request.Hints, Members: journal.Members{host: journal.FirstHost}}
	p.Opening = journal.Opening{
		Rules: request.Rules, Options: request.Options, Teams: teamsOf(request.Teams),
		KeepOrder: request.KeepOrder, PlaceByHand: request.PlaceByHand, DraftArmies: request.DraftArmies,
	}
	var err error
	if p.Opening.Clock, err = clock.LimitsOf(request.Clock); err != nil {
		return nil, err
	}
	if p.Title, err = tidyTitle(request.Title); err != nil {
		return nil, err
	}
	switch {
	case request.Scenario != "" || request.Lesson != "":
		request.Seats, err = p.follow(request, added)
	case request.From != nil:
		request.Seats, err = p.goOnFrom(ctx, request, added)
	default:
		err = p.chooseMap(request.Map, added)
	}
	if err != nil {
		return nil, err
	}
	var planned Setup
	planned.Apply(journal.Entry{Opened: &p.Opening})
	if err := planned.Err(); err != nil {
		return nil, api.Invalid(err)
	}
	if p.Seats, err = seating.FirstSeats(request.Seats); err != nil {
		return nil, err
	}
	return p, planned.check(p.Seats)
}

func (p *Plan) chooseMap(id string, added AddedMaps) error {
	chosen, err := chooseMap(id, added)
	if err == nil {
		p.Opening.MapID, p.Opening.OwnMap = chosen.ID, chosen.Own
	}
	return err
}

// Write begins a table's log.
func (p *Plan) Write(d *journal.Draft) {
	for player, person := range p.Members {
		d.Admit(player, person)
	}
	d.Write(journal.Entry{Opened: &p.Opening})
	d.Write(journal.Entry{Hints: &p.Hints})
	if p.HideThreats {
		d.Write(journal.Entry{HideThreats: &p.HideThreats})
	}
	if p.Title != "" {
		d.Write(journal.Entry{Title: &p.Title})
	}
	if p.Webhook != "" {
		d.Write(journal.Entry{Webhook: &p.Webhook})
	}
	for _, s := range p.Seats {
		d.WriteSeat(s)
	}
}

// PlanRematch returns the same game again, for people whose standings these are.
func (s *Setup) PlanRematch(members journal.Members, seats journal.Seats, standings tally.Standings) *Plan {
	plan := &Plan{Opening: s.opening, Hints: s.hints, HideThreats: s.hideThreats, Title: s.title, Webhook: s.webhook, Members: members, Seats: seats}
	plan.Opening.Earlier = &standings
	return plan
}
