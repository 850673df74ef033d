package scenario

import (
	"context"
	"fmt"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/study/scenario/luck"
	"nukerisk/internal/study/scenario/search"
	"nukerisk/internal/text/names"
)

// A Verdict is how an attempt stands.
type Verdict struct {
	Status judge.Status
	// Why is a sentence or two for the player. It is empty while the attempt is under way.
	Why string
	// Chance is how often his attacks so far would all work, in hundredths.
	Chance    int
	TurnsLeft int
}

// An Attempt follows a game that began with a scenario's Opening. Assignment copies it.
type Attempt struct {
	scenario *Scenario
	judge    judge.Judge
	leadUp   int // moves still to pass over
	made     [game.MaxPlayers]int
	// shortfall is why the goals were missed, in the words of the position that settled it.
	shortfall string
}

// Begin returns an attempt that is to be shown every moment of its record, from the first.
func (s *Scenario) Begin() Attempt {
	return Attempt{scenario: s, judge: judge.New(&s.Task, &s.start.Position), leadUp: s.LeadUp()}
}

// Follow takes in a moment of the record.
func (a *Attempt) Follow(m notation.Moment) {
	switch {
	case m.Move == nil:
	case a.leadUp > 0:
		a.leadUp--
	default:
		a.made[m.Move.Seat]++
		if a.scenario.Judged() && !a.judge.Ended() {
			if a.judge.Follow(m.Events, &m.State.Position); a.judge.Ended() {
				a.shortfall = a.explain(&m.State.Position)
			}
		}
	}
}

// Play makes anybody's move in the attempt's record, with the scenario's dice, and follows it.
func (a *Attempt) Play(r *notation.Record, m game.Move) (notation.Played, error) {
	played, err := r.PlayWith(m, a.scenario.Dice(r.State(), m))
	if err == nil {
		a.Follow(notation.Moment{Move: &m, Events: played.Events, State: r.State()})
	}
	return played, err
}

// Dice returns the dice for [notation.Record.PlayWith]: none if the record's own are to be thrown.
func (s *Scenario) Dice(state *game.State, m game.Move) []game.Die {
	if !s.Judged() || state.Check(m) != nil {
		return nil
	}
	return luck.Dice(&state.Position, &m, nil)
}

// RivalMove returns the move of the awaited seat, which is not the player's. If it has none, a bot
// is to choose: there is no goal, or the script has run out or no longer fits. The work is bounded,
// and the same attempt always gets the same move, unless ctx ends first.
func (a *Attempt) RivalMove(ctx context.Context, state *game.State) (game.Move, bool) {
	if a.scenario.Judged() {
		return search.Defend(ctx, state, a.judge), true
	}
	if !a.scenario.Scripted {
		return game.Move{}, false
	}
	skip := a.made[state.Awaited()]
	for _, m := range a.scenario.moves {
		if m.Seat != state.Awaited() {
			continue
		}
		if skip--; skip < 0 {
			return m, state.Check(m) == nil
		}
	}
	return game.Move{}, false
}

// Judge returns the attempt's judge, for a search to go on from.
func (a *Attempt) Judge() judge.Judge { return a.judge }

// Verdict says how the attempt stands. With no goal it is always under way.
func (a *Attempt) Verdict() Verdict {
	j, best := &a.judge, a.scenario.Best
	v := Verdict{Status: j.Status(), Chance: j.Own.Percent(), TurnsLeft: j.TurnsLeft}
	switch {
	case v.Chance < j.Odds:
		v.Why = fmt.Sprintf("Your plan works %s", times(v.Chance))
		if !j.Ended() {
			v.Why += " at best"
		}
		if best > 0 {
			v.Why += fmt.Sprintf("; there is one that works %s.", times(best))
		} else {
			v.Why += fmt.Sprintf(", and must work %s.", times(j.Odds))
		}
	case v.Status == judge.Failed:
		v.Why = a.shortfall
	case v.Status == judge.Solved && v.Chance == 100:
		v.Why = "Your plan needed no luck at all."
	case v.Status == judge.Solved:
		v.Why = fmt.Sprintf("With real dice your plan works %s.", times(v.Chance))
	}
	return v
}

func times(percent int) string {
	switch percent {
	case 0:
		return "less than once in 100"
	case 1:
		return "once in 100"
	case 100:
		return "every time"
	}
	return fmt.Sprintf("%d times in 100", percent)
}

// explain says why a position that has ended the attempt misses its goals, if it does.
func (a *Attempt) explain(p *game.Position) string {
	j := &a.judge
	var why string
	switch unmet := j.Unmet(p); {
	case !p.In(j.Seat) && a.scenario.start.Step() != game.StepDoomsday:
		why = "you are out"
	case p.Over() && p.In(j.Seat):
		why = "the game is over, and you have not won"
	case unmet == nil:
		return ""
	case p.AtTurnStart() && a.scenario.Turns > 0 && j.Rivals.Percent() == 100:
		why = "your last turn is over, and " + unmet.Shortfall(p, j.Seat)
	default:
		why = unmet.Shortfall(p, j.Seat)
	}
	why = names.Capitalised(why) + "."
	if chance := j.Rivals.Percent(); chance < 100 {
		why += fmt.Sprintf(" With real dice the attack on you works %s.", times(chance))
	}
	return why
}
