package general

import (
	"fmt"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
)

// A temptation is a line that a player would ask about, if he were advised against it.
type temptation struct {
	reach, value float64
	forces       float64 // Me's, if it succeeds
}

// temptations are the best lines that a search has seen to a likely win, and to each likely elimination.
type temptations struct {
	win temptation
	out [game.MaxPlayers]temptation
}

func (t *temptations) note(l *line) {
	const likely = 0.5
	keep := func(known *temptation, reach float64) {
		if reach >= likely && (known.reach == 0 || l.value > known.value) {
			*known = temptation{reach, l.value, forces(&l.f)}
		}
	}
	if l.f.Won() && alive(&l.f) {
		keep(&t.win, l.reach)
		return
	}
	for victim := range (l.f.View.Survivors() &^ l.f.In &^ l.f.Allies).All() {
		known, reach := &t.out[victim], l.reachOf(victim)
		if reach >= likely {
			surest := max(known.reach, reach) // a player thinks of the surest way, and the plan has to beat the best
			keep(known, reach)
			known.reach = surest
		}
	}
}

func forces(f *field.Field) float64 { return f.Sum(f.Mine()) + float64(f.TotalWeapons(f.Me)) }

// alternative names a likely win or elimination that the plan passes over, and says why. It
// is empty if there is none. In fog the odds of either would be mere guesses.
func (p *Player) alternative(nameOf func(game.Seat) string) string {
	const costly = 3
	s, plan := &p.search, &p.chosen
	if plan.f.Won() || !alive(&plan.f) || !plan.f.View.Hidden().Empty() {
		return ""
	}
	var passed temptation
	words, pieces := "", "armies"
	if plan.f.Rules().Weapons {
		pieces = "armies and weapons"
	}
	for rival := range plan.f.Rivals {
		if t := p.tempted.out[rival]; t.reach > passed.reach {
			passed, words = t, fmt.Sprintf("You could put %s out (%s likely), but ", nameOf(rival), roughly(t.reach))
			if cost := int(forces(&plan.f) - t.forces); cost >= costly {
				words += fmt.Sprintf("you would end the turn with %d fewer %s.", cost, pieces)
			} else {
				words += "that leaves you worse placed."
			}
		}
	}
	if t := p.tempted.win; t.reach > 0 {
		passed, words = t, fmt.Sprintf("You could try to win at once (%s likely), but a failure would spend your forces.", roughly(t.reach))
	}
	if words == "" {
		return ""
	}
	pace := s.evaluation.Evaluate(&s.extractor, &plan.f, plan.f.Rules().After(plan.f.Me)).Pace
	ours, theirs := chanceAt(plan.value, pace), chanceAt(passed.value, pace)
	if passed == p.tempted.win {
		failure := (passed.value - float64(passed.reach*victory)) / max(1e-9, 1-passed.reach)
		theirs = passed.reach + float64((1-passed.reach)*chanceAt(failure, pace))
	}
	if inFives(ours) <= inFives(theirs) {
		return words + " It is a close call."
	}
	return fmt.Sprintf("%s That wins about %s of games, and this plan %s.", words, roughly(theirs), roughly(ours))
}

// chanceAt returns the chance of winning that a value stands for: it undoes [search.judgeBefore], nearly.
func chanceAt(value, pace float64) float64 {
	chance := field.Clamp(value/pace, 0.01, 0.99)
	return chance - float64(oddsWeight*eval.Log(chance/(1-chance)))
}
