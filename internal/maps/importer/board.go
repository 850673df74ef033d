package importer

import (
	"errors"
	"slices"
	"strings"

	"nukerisk/internal/maps/importer/imported"
	"nukerisk/internal/maps/importer/mapfile"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/text/names"
)

// build makes the board of a plan. A border is land if its pair is touching, the lower index first.
func build(id string, plan *mapfile.Plan, deck mapfile.Deck, touching map[[2]int]bool) (*board.Board, error) {
	m, err := board.NewBuilder(id)
	errs := []error{err}
	continents := imported.UniqueIDs("continent", names.Of(plan.Continents, func(c mapfile.Continent) string { return c.Name }))
	territories := imported.UniqueIDs("territory", names.Of(plan.Territories, func(t mapfile.Territory) string { return t.Name }))
	for i, c := range plan.Continents {
		errs = append(errs, m.Continent(continents[i], c.Bonus, c.Name))
	}
	for i, symbol := range symbols(plan, deck) {
		t := plan.Territories[i]
		errs = append(errs, m.Territory(territories[i], continents[t.Continent], symbol, t.Name))
	}
	for from, t := range plan.Territories {
		for _, to := range t.Attacks {
			kind := board.Lane
			if touching[[2]int{min(from, to), max(from, to)}] {
				kind = board.Land
			}
			errs = append(errs, m.Join(kind, territories[from], territories[to]))
			if !slices.Contains(plan.Territories[to].Attacks, from) {
				errs = append(errs, m.OneWay(territories[from], territories[to]))
			}
		}
	}
	missions := deck.Missions
	if len(missions) == 0 {
		missions = deriveMissions(plan)
	}
	for _, mission := range missions {
		parts := names.Of(mission.Continents, func(c int) string { return continents[c] })
		if mission.Any {
			parts = append(parts, "any")
		}
		errs = append(errs, m.Mission(strings.Join(parts, "+")))
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return m.Build()
}
