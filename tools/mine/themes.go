package main

import (
	"fmt"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/puzzles/mined"
	"nukerisk/internal/study/puzzles/proof"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/study/scenario/goal"
	"nukerisk/internal/study/scenario/search"
)

// A theme is how to recognise an idea.
type theme struct {
	mined.Theme
	// verb is a key that picks out every move of its kind.
	verb string
	// suits says cheaply whether a position and a goal could have the idea.
	suits func(s *game.State, g goal.Goal) bool
	// key returns the key that a step of a solution would be, if the theme's words are true of it.
	key func(at step) string
}

// keys lists the steps of a solution that could be the theme's key.
func (t theme) keys(s *scenario.Scenario, steps []proof.Step) (keys []string) {
	for i := range steps {
		if key := t.key(step{&steps[i].Before, steps[i].Move, s.Goals[0], steps[:i], steps[i+1:]}); key != "" {
			keys = append(keys, key)
		}
	}
	return slices.Compact(keys)
}

// mayBeNeeded reports whether a puzzle might fail without the theme's kind of move. For
// the kinds that every solution has, only the key's place can tell.
func (t theme) mayBeNeeded(s *scenario.Scenario) bool {
	if t.verb == "place" || t.verb == "intercept" {
		return true
	}
	glance, attempt := search.Search{Budget: glanceBudget, Ban: must(proof.ParseKey(s.Start().Rules(), t.verb))}, s.Begin()
	return glance.Solve(s.Start(), attempt.Judge()) != search.Succeeds
}

// A step is a move of a solution, with the rest of it.
type step struct {
	*game.State // before the move
	game.Move
	goal           goal.Goal
	earlier, later []proof.Step
}

func (at step) keyIf(holds bool, verb string, t board.Territory) string {
	if !holds {
		return ""
	}
	return verb + " " + at.Rules().Board.ID(t)
}

func wordIf(holds bool, key string) string {
	if !holds {
		return ""
	}
	return key
}

// impact is what a launch does if nothing can be shot down. It is zero for any other move.
func (at step) impact() game.Impact {
	if at.Kind != game.MoveLaunch || at.MostInterceptors(at.SalvoOf(&at.Move)) > 0 {
		return game.Impact{}
	}
	return at.Impact(at.SalvoOf(&at.Move), 0)
}

func (at step) battles() (n int) {
	for _, s := range slices.Concat(at.earlier, at.later) {
		if s.Move.Kind == game.MoveBlitz {
			n++
		}
	}
	return n
}

func (at step) thenConquers() bool {
	return slices.ContainsFunc(at.later, func(s proof.Step) bool { return s.Move.Kind == game.MoveBlitz && s.Move.To == at.To })
}

func (at step) nuked() board.Territory { return board.Territory(at.Cards[0]) }

func mayFire(s *game.State) bool {
	return s.Rules().Weapons && !s.InMoratorium() && s.Mover() == s.Awaited() && s.TotalWeapons(s.Mover())+s.BuildsLeft() > 0
}

func attacksWithWeapons(s *game.State, g goal.Goal) bool { return mayFire(s) && !g.Kind.Lasting() }

func opensFire(s *game.State, g goal.Goal) bool { return attacksWithWeapons(s, g) && !s.Launched() }

// prey returns the territories that a goal is aimed at.
func prey(s *game.State, g goal.Goal) board.Set {
	if g.Kind == goal.Out || g.Kind == goal.Deny {
		return s.Owned(g.Seat)
	}
	return g.Ground(&s.Position).Minus(s.Owned(s.Awaited()))
}

// themes are tried in this order, the rarest first.
var themes = []theme{
	{mined.Interception, "intercept", func(s *game.State, _ goal.Goal) bool { return s.Step() == game.StepIntercept }, func(at step) string {
		return wordIf(len(at.earlier) == 0 && at.Fired() < at.MostInterceptors(at.Salvo()), fmt.Sprint("intercept ", at.Rules().Board.ID(at.Salvo().Target), " ", at.Fired()))
	}},
	{mined.Shelter, "move", func(s *game.State, g goal.Goal) bool { return g.Kind == goal.Survive && !s.Craters().Empty() }, func(at step) string {
		return at.keyIf(at.Kind == game.MoveStrategic && at.Craters().Has(at.To) && at.N > 1, "move", at.To)
	}},
	{mined.Sortie, "sortie", func(s *game.State, g goal.Goal) bool {
		return !g.Kind.Lasting() && s.Held(s.Awaited()).Meets(s.Craters())
	}, func(at step) string {
		return at.keyIf(at.Kind == game.MoveBlitz && at.Craters().Has(at.From), "sortie", at.To)
	}},
	{mined.CraterContinent, "nuke", func(s *game.State, g goal.Goal) bool {
		return g.Kind == goal.Builds || g.Kind == goal.TakeContinent && s.HandSize(s.Mover()) > 2 && completes(s, prey(s, g).First())
	}, func(at step) string {
		return at.keyIf(at.Kind == game.MoveNuke && completes(at.State, at.nuked()), "nuke", at.nuked())
	}},
	{mined.CardStrike, "nuke", func(s *game.State, g goal.Goal) bool {
		cards := s.Hand(s.Awaited()).Territories
		near := g.Ground(&s.Position).Or(s.Rules().Ways.In.Around(g.Ground(&s.Position)))
		return s.MayNuke() && cards.Len() > 1 && g.Kind == goal.HoldContinent && cards.Meets(near)
	}, func(at step) string { return at.keyIf(at.Kind == game.MoveNuke, "nuke", at.nuked()) }},
	{mined.Spoils, "trade", func(s *game.State, g goal.Goal) bool {
		return victim(s, g) != game.Nobody
	}, func(at step) string {
		tradedBefore := slices.ContainsFunc(at.earlier, func(s proof.Step) bool { return s.Move.Kind == game.MoveTrade })
		return wordIf(at.Kind == game.MoveTrade && at.TradingDown() && !tradedBefore, "trade")
	}},
	{mined.Finish, "finish", func(s *game.State, g goal.Goal) bool {
		return attacksWithWeapons(s, g) && s.LostToDice(s.Mover())
	}, func(at step) string { return at.keyIf(at.impact().Conquest && at.Fired() > 1, "finish", at.To) }},
	{mined.ReEntry, "move", func(s *game.State, g goal.Goal) bool {
		return !g.Kind.Lasting() && prey(s, g).Meets(s.OpenWastelands())
	}, func(at step) string {
		return at.keyIf(at.Kind == game.MoveStrategic && at.Wastelands().Has(at.To) && at.battles() > 0, "move", at.To)
	}},
	{mined.HalfMeasure, "undoubled", opensFire, func(at step) string {
		return at.keyIf(at.Undoubled && at.Fired() == 1 && at.Armies(at.To) == 2 && at.thenConquers(), "undoubled", at.To)
	}},
	{mined.Battery, "attack", func(s *game.State, g goal.Goal) bool {
		return attacksWithWeapons(s, g) && slices.ContainsFunc(slices.Collect(prey(s, g).All()), func(t board.Territory) bool {
			return g.Kind != goal.Deny && !s.Interceptors(t).Minus(prey(s, g)).Empty()
		})
	}, func(at step) string {
		covers := slices.ContainsFunc(at.later, func(s proof.Step) bool {
			return s.Move.Kind == game.MoveLaunch && at.Interceptors(s.Move.To).Has(at.To)
		})
		return at.keyIf(at.Kind == game.MoveBlitz && covers && !prey(at.State, at.goal).Has(at.To), "attack", at.To)
	}},
	{mined.Submarines, "submarine", func(s *game.State, g goal.Goal) bool {
		for site := range s.Arsenal(s.Awaited()) {
			if site.AtSea() {
				return attacksWithWeapons(s, g)
			}
		}
		return false
	}, func(at step) string {
		if at.Kind != game.MoveLaunch || !at.Volleys[0].Site.AtSea() || len(at.earlier)+len(at.later) < 2 {
			return ""
		}
		return at.keyIf(true, "launch", at.To) + " from " + at.Volleys[0].Site.ID(at.Rules().Board)
	}},
	{mined.DeadZone, "waste", func(s *game.State, g goal.Goal) bool { return mayFire(s) && g.Kind == goal.HoldContinent }, func(at step) string {
		return at.keyIf(at.impact().Wasteland && at.Armies(at.To) <= 3, "waste", at.To)
	}},
	{mined.FirstStrike, "double", opensFire, func(at step) string {
		return wordIf(at.Kind == game.MoveLaunch && at.SalvoOf(&at.Move).Doubled && len(at.earlier)+len(at.later) > 2, "double")
	}},
	{mined.OutOfReach, "waste", func(s *game.State, g goal.Goal) bool { return mayFire(s) && g.Kind == goal.Out }, func(at step) string {
		return at.keyIf(at.impact().Wasteland && at.battles() > 0 && at.Owner(at.To) == at.goal.Seat, "waste", at.To)
	}},
	{mined.Soften, "soften", attacksWithWeapons, func(at step) string {
		return at.keyIf(at.impact().Survivors > 0 && at.thenConquers() && at.battles() > 1, "soften", at.To)
	}},
	{mined.Route, "place", func(s *game.State, g goal.Goal) bool {
		return !s.Rules().Weapons && !g.Kind.Lasting() && s.BuildsLeft() > 0
	}, func(at step) string {
		front := at.Rules().Ways.In.Around(prey(at.State, at.goal))
		isOutranked := front.Meets(at.Stacks(at.Seat, at.Armies(at.To)+2))
		return at.keyIf(at.Kind == game.MovePlace && at.N == at.BuildsLeft() && len(at.earlier) == 0 && isOutranked && at.battles() > 1, "place", at.To)
	}},
}

// victim returns a weak rival, other than the goal's own, whose cards would make the mover trade at once (B17); or Nobody.
func victim(s *game.State, g goal.Goal) game.Seat {
	for seat := range s.Survivors().Without(s.Mover()).All() {
		isGoal := g.Kind == goal.Out && g.Seat == seat
		if !g.Kind.Lasting() && !isGoal && s.Held(seat).Len() <= 2 && s.HandSize(seat)+s.HandSize(s.Mover()) >= 6 {
			return seat
		}
	}
	return game.Nobody
}
