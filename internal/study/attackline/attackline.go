// Package attackline gives the odds of several attacks in a row. It is given the
// mover's View, and so cannot tell him anything that he may not know.
package attackline

import (
	"errors"
	"fmt"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/advice"
)

// Odds follows a line as far as it can go, for a mover who knows of these pacts.
func Odds(v *game.View, line api.AttackLine, pacts pact.Standing, nameOf func(game.Seat) string) (*api.LineOdds, error) {
	b := v.Rules().Board
	path, err := readPath(b, line)
	if err != nil {
		return nil, err
	}
	first := game.Move{Kind: game.MoveBlitz, Seat: v.Viewer, From: path[0], To: path[1], N: v.Garrison(path[0]), Stated: true}
	if line.Keep != nil {
		first.N = *line.Keep
	}
	answer := &api.LineOdds{Legs: []api.Leg{}}
	if err := v.Check(first); err != nil {
		refusal, ok := errors.AsType[*game.Refusal](err)
		if !ok {
			return nil, err
		}
		answer.Blocked = &api.Warning{Kind: api.WarningSlip, Rule: refusal.Rule, Text: refusal.Naming(nameOf) + "."}
		return answer, nil
	}

	var defenders []int
	open, at := v.Hostile(v.Viewer), path[0]
	for _, to := range path[1:] {
		if !v.Rules().Ways.Out[at].And(open).Has(to) {
			answer.Blocked = &api.Warning{Kind: api.WarningSlip, Rule: "B10", Text: fmt.Sprintf("The line cannot go from %s to %s.", b.Name(at), b.Name(to))}
			break
		}
		if len(defenders) == len(answer.Legs) && !v.Hidden().Has(to) {
			defenders = append(defenders, v.Armies(to))
		}
		attack := game.Move{Kind: game.MoveBlitz, Seat: v.Viewer, From: at, To: to}
		answer.Legs = append(answer.Legs, api.Leg{To: b.ID(to), Warnings: advice.Betrayals(v, attack, pacts, nameOf)})
		open, at = open.Without(to), to
	}
	answer.Next = b.IDs(v.Rules().Ways.Out[at].And(open))
	for i, leg := range odds.Line(v.ArmiesOf(v.Viewer, path[0])-first.N, defenders, v.Rules().Fallout) {
		answer.Legs[i].Odds = &api.LegOdds{Win: leg.Win, Unbroken: leg.Unbroken, Armies: leg.Armies, Approximate: leg.Approximate}
	}
	return answer, nil
}

// readPath returns the line's territories, its source first.
func readPath(b *board.Board, line api.AttackLine) (path []board.Territory, err error) {
	if most := len(b.Territories) - 1; len(line.Through) < 1 || len(line.Through) > most {
		return nil, api.Errorf(api.CodeInvalid, "A line of attack goes through 1 to %d territories.", most)
	}
	for _, id := range append([]string{line.From}, line.Through...) {
		t, ok := b.Territory(id)
		if !ok {
			return nil, api.Errorf(api.CodeInvalid, "This map has no territory %.40q.", id)
		}
		path = append(path, t)
	}
	return path, nil
}
