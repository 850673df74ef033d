package proof

import (
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/study/scenario/goal"
	"nukerisk/internal/study/strike"
)

// A habit is a way to play without thinking. No puzzle may yield to one.
type habit struct {
	name          string
	arms, attacks bool
	// salvo, if it is set, chooses the next one at some targets.
	salvo func(v *game.View, targets board.Set) (game.Move, bool)
}

var habits = []habit{
	{name: "piles up armies and waits"},
	{name: "piles up armies and attacks", attacks: true},
	{name: "fires everything at the largest target, and attacks", arms: true, attacks: true, salvo: atLargest},
	{name: "lets the strike planner fire at them all, and attacks", arms: true, attacks: true, salvo: asPlanned},
}

func atLargest(v *game.View, targets board.Set) (game.Move, bool) {
	target := largest(v.Position, targets)
	sites := v.LaunchSites(v.Viewer, target, nil)
	return v.Viewer.Launch(target, sites...), len(sites) > 0
}

// asPlanned is the one press that aims at all of a rival or a continent, made again after each salvo.
func asPlanned(v *game.View, targets board.Set) (game.Move, bool) {
	b := v.Rules().Board
	wanted := b.IDs(targets)
	plan, err := strike.Plan(v, api.StrikeOrders{}, pact.Standing{}, game.Seat.Name)
	if err != nil {
		return game.Move{}, false // he has no weapon left
	}
	var orders api.StrikeOrders
	for _, group := range plan.Groups {
		isWanted := !slices.ContainsFunc(group.Targets, func(id string) bool { return !slices.Contains(wanted, id) })
		if isWanted && len(group.Targets) > len(orders.Targets) {
			orders.Targets = nil
			for _, id := range group.Targets {
				orders.Targets = append(orders.Targets, api.TargetOrder{Target: id})
			}
		}
	}
	if plan, err = strike.Plan(v, orders, pact.Standing{}, game.Seat.Name); err == nil {
		for _, salvo := range plan.Salvos {
			if m, err := notation.ParseMove(b, v.Viewer, salvo.Move); err == nil {
				return m, true
			}
		}
	}
	return game.Move{}, false
}

func (h habit) player(s *scenario.Scenario) func(*game.State) (game.Move, bool) {
	return func(state *game.State) (game.Move, bool) {
		var v game.View
		state.Glance(s.Seat, &v)
		return h.move(&v, concerned(s, &state.Position)), true
	}
}

// concerned returns the territories that the goals are about, with what lies near those that are to be kept.
func concerned(s *scenario.Scenario, p *game.Position) (ground board.Set) {
	for _, g := range s.Goals {
		switch g.Kind {
		case goal.Out, goal.Deny:
			ground = ground.Or(p.Occupied(g.Seat))
		case goal.Take, goal.TakeContinent:
			ground = ground.Or(g.Ground(p))
		case goal.Hold, goal.HoldContinent:
			near := g.Ground(p).Or(p.Rules().Ways.In.Around(g.Ground(p)))
			ground = ground.Or(near).Or(p.Rules().Ways.In.Around(near))
		default:
			ground = ground.Or(p.Held(s.Seat)).Or(p.Rules().Ways.In.Around(p.Held(s.Seat)))
		}
	}
	return ground
}

func (h habit) move(v *game.View, ground board.Set) game.Move {
	me, legal := v.Viewer, v.Legal()
	targets := ground.And(v.Hostile(me))
	switch v.Step() {
	case game.StepBuild:
		front := v.Rules().Ways.In.Around(targets).And(v.Occupied(me))
		if front.Empty() {
			front = v.Occupied(me)
		}
		site := largest(v.Position, front)
		if len(legal.Trades) > 0 {
			return me.Trade(legal.Trades[0].Set)
		} else if h.arms && len(legal.Arm) > 0 {
			return me.Arm(game.LandSite(site), v.Rules().Affordable(v.BuildsLeft()))
		}
		return me.Place(site, v.BuildsLeft())
	case game.StepOccupy:
		return me.Occupy(legal.Occupy.Most)
	case game.StepIntercept:
		return me.Intercept(game.FirstWeapons(legal.MostSpent, legal.Intercept)...)
	}
	// With dice already thrown at a target, to fire all that it takes is an idea and no habit (T11).
	bloodied := slices.ContainsFunc(slices.Collect(targets.All()), func(t board.Territory) bool {
		_, conquers := v.SalvoConquest(t)
		return conquers
	})
	if h.salvo != nil && v.MayLaunch() && !targets.Empty() && !bloodied {
		if m, ok := h.salvo(v, targets); ok {
			return m
		}
	}
	var fronts board.Set
	for _, f := range legal.Attacks {
		if f.To.Meets(targets) {
			fronts = fronts.With(f.From)
		}
	}
	if h.attacks && !fronts.Empty() {
		from := largest(v.Position, fronts)
		return me.Blitz(from, v.AttackTargets(me, from).And(targets).First())
	}
	return me.End()
}

func largest(p *game.Position, among board.Set) board.Territory {
	best := among.First()
	for t := range among.All() {
		if p.Armies(t) > p.Armies(best) {
			best = t
		}
	}
	return best
}
