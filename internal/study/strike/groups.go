package strike

import (
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// groups lists what one press can aim at: each rival in order of play, and then each continent.
func (p *planner) groups() []api.TargetGroup {
	b, foreign := p.Rules().Board, p.inReach.Minus(p.Owned(p.Viewer))
	groups := []api.TargetGroup{}
	add := func(group api.TargetGroup, land board.Set) {
		targets := slices.Collect(land.And(foreign).All())
		// With too few weapons for all, the cheapest first lay waste the most.
		slices.SortStableFunc(targets, func(s, t board.Territory) int { return p.toLeave(s, 0) - p.toLeave(t, 0) })
		for _, t := range targets {
			group.Targets, group.Weapons = append(group.Targets, b.ID(t)), group.Weapons+p.toLeave(t, 0)
		}
		if len(targets) > 0 {
			groups = append(groups, group)
		}
	}
	for _, seat := range append(slices.Clone(p.Rules().Players), game.Neutral) {
		add(api.TargetGroup{Seat: wire.SeatOf(seat)}, p.Owned(seat))
	}
	for _, continent := range b.Continents {
		add(api.TargetGroup{Continent: continent.ID}, continent.Territories)
	}
	return groups
}
