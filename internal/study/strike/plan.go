// Package strike plans several salvos at once: how large each is, which sites fire it, in what
// order they fly, and what they do together. It is given the player's View, and so cannot tell
// him anything that he may not know.
package strike

import (
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
)

// A salvo is one target's share of the plan, while that is being made.
type salvo struct {
	target board.Territory
	wanted int
	// named is the sites that the player chose himself, if he did.
	named   []game.Volley
	volleys []game.Volley
}

// A planner makes one plan.
type planner struct {
	*game.View
	batteries  []game.Battery
	inReach    board.Set
	undoubled  bool
	ballistics game.Ballistics
}

// Plan turns the orders of the viewer, who is awaited, into salvos.
func Plan(v *game.View, orders api.StrikeOrders, pacts pact.Standing, nameOf func(game.Seat) string) (*api.StrikePlan, error) {
	p := planner{View: v, batteries: v.Legal().Launch, undoubled: orders.Undoubled && v.MayDouble()}
	if len(p.batteries) == 0 {
		return nil, &api.Error{Code: api.CodeIllegal, Message: "You have no weapon that can be launched now.", Rule: "T5"}
	}
	p.ballistics = v.Rules().Ballistics(v.MayDouble() && !p.undoubled)
	for _, battery := range p.batteries {
		p.inReach = p.inReach.Or(battery.Targets)
	}
	salvos, err := p.read(orders.Targets)
	if err != nil {
		return nil, err
	}
	p.assign(salvos)
	slices.SortStableFunc(salvos, func(a, b salvo) int { return p.wave(a.target) - p.wave(b.target) })

	b := v.Rules().Board
	plan := &api.StrikePlan{Salvos: []api.PlannedSalvo{}, Stock: v.TotalWeapons(v.Viewer), Groups: p.groups()}
	attacks := newFollowUps(v, orders.AttackFrom)
	var effect effect
	for _, s := range salvos {
		move := v.Viewer.Launch(s.target, s.volleys...)
		move.Undoubled = p.undoubled
		planned := api.PlannedSalvo{Target: b.ID(s.target), Weapons: move.Fired(), Wanted: s.wanted}
		if planned.Weapons > 0 {
			preview := advice.Preview(v, move)
			planned.Move, planned.Sites, planned.Forecast = notation.FormatMove(b, move), wire.SitesOf(b, s.volleys), preview.Salvo
			planned.Attack = attacks.after(s.target, preview.Salvo)
			effect.add(v, s.target, preview.Salvo)
			for _, warning := range append(preview.Warnings, advice.Betrayals(v, move, pacts, nameOf)...) {
				if !slices.Contains(plan.Warnings, warning) {
					plan.Warnings = append(plan.Warnings, warning)
				}
			}
		}
		plan.Salvos = append(plan.Salvos, planned)
		plan.Assigned += planned.Weapons
		plan.Short += planned.Wanted - planned.Weapons
	}
	effect.describe(v, plan)
	return plan, nil
}

// toLeave returns the salvo that leaves so many armies in a target, if none is intercepted.
func (p *planner) toLeave(target board.Territory, survivors int) int {
	if p.Hidden().Has(target) {
		return 1
	}
	return p.ballistics.WeaponsToKill(max(0, p.Armies(target)-survivors), 0)
}

// wave orders the salvos. Those that can be answered go first, so that a plan which fails has
// cost little, and the rest then fly together. A conquest interrupts them to move armies in, and
// a salvo at the player's own land may put him out, so these go last.
func (p *planner) wave(target board.Territory) int {
	_, conquers := p.SalvoConquest(target)
	switch {
	case p.Owner(target) == p.Viewer:
		return 3
	case conquers:
		return 2
	case p.Cover(target) == 0:
		return 1
	}
	return 0
}
