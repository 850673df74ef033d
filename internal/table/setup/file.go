package setup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/review"
)

var errFileDecides = api.Errorf(api.CodeInvalid, "A game from a file or a lesson has that file's rules, teams and map.")

// goOnFrom takes the rules and the position from a file, and returns the seats for it.
func (p *Plan) goOnFrom(ctx context.Context, request api.NewTable, added AddedMaps) ([]api.SeatSpec, error) {
	state, err := turnIn(ctx, *request.From)
	if err != nil {
		return nil, err
	}
	// Only the position is kept. Its seed is replaced at the start.
	fork, err := notation.Fork(state, "none")
	if err != nil {
		return nil, api.Invalid(err)
	}
	p.Opening.From = fork.Text()
	return p.takeOn(state, request, added)
}

// takeOn takes the rules, the teams and the map from a position, and returns the seats for it.
func (p *Plan) takeOn(state *game.State, request api.NewTable, added AddedMaps) ([]api.SeatSpec, error) {
	if request.Rules != "" || len(request.Options) > 0 || len(request.Teams) > 0 || request.Map != "" {
		return nil, errFileDecides
	}
	o := &p.Opening
	rules := wire.GameRulesOf(state.Rules())
	o.Rules, o.Options, o.Teams = rules.Set, rules.Options, teamsOf(rules.Teams)
	if b := state.Rules().Board; !b.BuiltIn {
		// A file has a map's borders, but not its drawing.
		if m := added.Recognise(b); m != nil {
			o.OwnMap = &atlas.Stored{Map: m}
		}
	}
	return seatsIn(state, request.Seats)
}

// turnIn returns the start of the turn that an origin asks for.
func turnIn(ctx context.Context, origin api.Origin) (*game.State, error) {
	if len(origin.Record) > review.MaxFileBytes {
		return nil, api.Errorf(api.CodeTooLarge, "That is too large: the limit is %d KB.", review.MaxFileBytes>>10)
	}
	var found *game.State
	var progress review.Progress
	// More than any file of that size can have, unless a seed rolls its dice.
	const mostSteps = 500_000
	_, err := review.Walk(ctx, []byte(origin.Record), mostSteps, func(m notation.Moment) {
		progress.Follow(m)
		if m.State.AtTurnStart() && (origin.Position == nil || *origin.Position == progress.Position) {
			found = new(*m.State)
		}
	})
	if err != nil {
		return nil, err
	} else if found == nil {
		return nil, api.Errorf(api.CodeInvalid, "A game can be played on only from the start of a turn, and none starts there.")
	}
	return found, nil
}

// seatsIn checks the seats that are asked for in a position. By default the awaited one is the host's, and the rest are bots.
func seatsIn(state *game.State, asked []api.SeatSpec) ([]api.SeatSpec, error) {
	players := state.Rules().Players
	if len(asked) == 0 {
		for _, player := range players {
			spec := api.SeatSpec{Seat: wire.SeatOf(player), Kind: api.SeatBot}
			if player == state.Awaited() {
				spec.Kind = api.SeatPerson
			}
			asked = append(asked, spec)
		}
	}
	if len(asked) != len(players) || slices.ContainsFunc(asked, func(s api.SeatSpec) bool { return !state.Rules().Seated(s.Seat.InGame()) }) {
		return nil, api.Errorf(api.CodeInvalid, "The seats must be the file's: %s.", strings.Trim(fmt.Sprint(players), "[]"))
	}
	return asked, nil
}
