// Package plan turns moves into the plan that a map draws for a hint, a review or a puzzle.
package plan

import (
	"fmt"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// Of returns the plan of seat's moves. The moves of other seats, such as their interceptions, are left out.
func Of(b *board.Board, seat game.Seat, moves []game.Move) api.Plan {
	var p api.Plan
	for _, m := range moves {
		if m.Seat != seat {
			continue
		}
		switch m.Kind {
		case game.MoveTrade:
			p.Trades++
		case game.MovePlace:
			p.Armies = add(p.Armies, b.ID(m.To), m.N)
		case game.MoveArm:
			p.Weapons = add(p.Weapons, m.Site.ID(b), m.Weapons)
		case game.MoveOccupy:
			if last := len(p.Steps) - 1; last >= 0 && p.Steps[last].Kind == api.PlanAttack {
				p.Steps[last].Armies = m.N
			}
		default:
			if step, ok := stepOf(b, m); ok && !continues(p.Steps, step) {
				p.Steps = append(p.Steps, step)
			}
		}
	}
	return p
}

// Read is [Of] for moves in the notation. A move that does not begin with its seat is the given seat's.
func Read(b *board.Board, seat game.Seat, lines []string) (api.Plan, error) {
	moves := make([]game.Move, len(lines))
	for i, line := range lines {
		var err error
		if moves[i], err = notation.ParseMove(b, seat, line); err != nil {
			return api.Plan{}, fmt.Errorf("move %d of the plan: %w", i+1, err)
		}
	}
	return Of(b, seat, moves), nil
}

func add(builds map[string]int, place string, n int) map[string]int {
	if builds == nil {
		builds = map[string]int{}
	}
	builds[place] += n
	return builds
}

func stepOf(b *board.Board, m game.Move) (step api.PlanStep, ok bool) {
	switch m.Kind {
	case game.MoveAttack, game.MoveBlitz:
		return api.PlanStep{Kind: api.PlanAttack, From: []string{b.ID(m.From)}, To: b.ID(m.To)}, true
	case game.MoveLaunch:
		return api.PlanStep{Kind: api.PlanSalvo, From: sitesOf(b, m), To: b.ID(m.To), Weapons: m.Fired(), Undoubled: m.Undoubled}, true
	case game.MoveIntercept:
		return api.PlanStep{Kind: api.PlanIntercept, From: sitesOf(b, m), Weapons: m.Fired()}, true
	case game.MoveNuke:
		return api.PlanStep{Kind: api.PlanStrike, To: b.ID(board.Territory(m.Cards[0]))}, true
	case game.MoveStrategic:
		return api.PlanStep{Kind: api.PlanMove, From: []string{b.ID(m.From)}, To: b.ID(m.To), Armies: m.N, Weapons: m.Weapons}, true
	}
	return step, false
}

func sitesOf(b *board.Board, m game.Move) (sites []string) {
	for _, volley := range m.Volleys {
		sites = append(sites, volley.Site.ID(b))
	}
	return sites
}

// continues reports whether a step is only another roll of the battle before it.
func continues(steps []api.PlanStep, step api.PlanStep) bool {
	if len(steps) == 0 || step.Kind != api.PlanAttack {
		return false
	}
	last := steps[len(steps)-1]
	return last.Kind == step.Kind && last.To == step.To && slices.Equal(last.From, step.From)
}
