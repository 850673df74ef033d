package general

import (
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// An aim is one thing that a plan achieves.
type aim struct {
	words string    // that follow "to"
	where board.Set // the territories that it is about
}

// aims lists what the plan achieves that a player would set out to do, the weightiest first.
func (e *explanation) aims() (aims []aim) {
	before, after, b := &e.f, &e.after, e.f.Rules().Board
	if after.Won() {
		return []aim{{"win the game" + e.odds(game.Nobody), b.All}}
	}
	for rival := range before.Rivals {
		if !after.In.Has(rival) {
			words := fmt.Sprintf("put %s out", e.nameOf(rival))
			if cards := before.Cards[rival]; cards > 0 {
				words += " for " + names.Count(cards, "card", "cards")
			}
			aims = append(aims, aim{words + e.odds(rival), before.Land(rival)})
		}
	}
	var broken, most []aim
	for i := range b.Continents {
		c := &b.Continents[i]
		ground, was := after.Ground(c), before.Holder(c)
		had, has := ground.And(before.Owned[before.Me]).Len(), ground.And(after.Owned[after.Me]).Len()
		switch {
		case has > had && has == ground.Len():
			aims = append(aims, aim{"take all of " + c.Name, ground})
		case has > had+1 && 2*has > ground.Len():
			most = append(most, aim{fmt.Sprintf("hold most of %s (%d of %d)", c.Name, has, ground.Len()), ground})
		case was != before.Me && before.In.Has(was) && after.In.Has(was) && after.Holder(c) != was && !ground.Meets(before.View.Hidden()):
			broken = append(broken, aim{fmt.Sprintf("break %s's hold on %s", e.nameOf(was), c.Name), ground})
		}
	}
	if after.In != before.In {
		most = nil // beside an elimination they only make the sentence long
	}
	return append(append(aims, broken...), most...)
}

// odds says how likely the plan is to get as far as an elimination or, for Nobody, to its end. It says
// nothing of what is all but certain. In fog it is a guess, and says so.
func (e *explanation) odds(victim game.Seat) string {
	const certain = 0.97
	if !e.f.View.Hidden().Empty() {
		return " (unless the fog hides more)"
	}
	if e.fresh == nil || len(e.fresh.orders) == 1 { // a lone attack states its own odds
		return ""
	}
	chance := e.fresh.reach
	if victim != game.Nobody {
		chance = e.fresh.reachOf(victim)
	}
	if chance >= certain {
		return ""
	}
	return fmt.Sprintf(" (%s likely)", roughly(chance))
}

// roughly rounds a chance to five points, since it is an estimate, and never to a certainty.
func roughly(chance float64) string { return fmt.Sprintf("%d%%", inFives(chance)) }

func inFives(chance float64) int { return min(95, max(5, 5*int(float64(20*chance)+0.5))) }

// purpose says what the plan achieves in some territories, as words that follow "to".
func (e *explanation) purpose(where board.Set) string {
	aims := e.aims()
	if i := slices.IndexFunc(aims, func(a aim) bool { return a.where.Meets(where) }); i >= 0 {
		e.told = aims[i].words
	} else {
		e.told = e.lesserPurpose(where)
	}
	return e.told
}

// lesserPurpose is the purpose of attacks that serve no aim.
func (e *explanation) lesserPurpose(where board.Set) string {
	before, after := &e.f, &e.after
	taken := after.Mine().And(where).Minus(before.Mine()).Len()
	switch earns := after.Earned && !before.Earned; {
	case taken > 1 && earns:
		return fmt.Sprintf("take %d territories and earn a card", taken)
	case taken > 1:
		return fmt.Sprintf("take %d territories", taken)
	case taken > 0 && earns:
		return "earn a card"
	case after.Sum(after.Hostile()) < before.Sum(before.Hostile()):
		return "weaken the enemy while the odds are yours"
	}
	return "strengthen your position"
}

// otherAims returns a sentence, after a space, with the aims that the move's own reason has not named.
func (e *explanation) otherAims() string {
	var rest []string
	for _, aim := range e.aims() {
		if n := len(rest); aim.words != e.told && n > 0 && strings.Contains(rest[n-1], "all of ") {
			rest = append(rest, strings.TrimPrefix(aim.words, "take "))
		} else if aim.words != e.told {
			rest = append(rest, aim.words)
		}
	}
	if len(rest) == 0 && e.told == "" && e.after.Mine() != e.f.Mine() && len(e.moves) > 1 {
		rest = append(rest, e.lesserPurpose(e.f.Rules().Board.All))
	}
	if len(rest) == 0 {
		return ""
	}
	return fmt.Sprintf(" The plan goes on to %s.", names.List(rest))
}
