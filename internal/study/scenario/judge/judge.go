// Package judge follows an attempt at a task, move by move, and says whether it has succeeded.
package judge

import (
	"slices"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/scenario/goal"
	"nukerisk/internal/study/scenario/luck"
)

// A Task is what one seat has to do.
type Task struct {
	Seat game.Seat
	// Goals must all be met at once.
	Goals []goal.Goal
	// Turns is how many of his own he has, the one under way included.
	Turns int
	// Odds is the least chance, in hundredths, that his attacks together must have.
	Odds int
	// Risk is the chance up to which he may ignore an attack on him: the rivals make none that is less likely.
	Risk int
}

// Lasting reports whether the task is judged only once the rivals have answered his last turn.
func (t *Task) Lasting() bool {
	return slices.ContainsFunc(t.Goals, func(g goal.Goal) bool { return g.Kind.Lasting() })
}

// A Status is how an attempt stands.
type Status string

// An attempt is under way until it is solved or has failed, and then never changes.
const (
	UnderWay Status = "under-way"
	Solved   Status = "solved"
	Failed   Status = "failed"
)

// A Judge follows one attempt. Assignment copies it.
type Judge struct {
	*Task
	// Own is the odds of his attacks, and Rivals of theirs since his last turn.
	Own, Rivals luck.Tally
	TurnsLeft   int
	EarnedCard  bool
	// Killer is the mover in whose turn he was put out, or Nobody.
	Killer game.Seat

	status Status
	mover  game.Seat
	// doomed is set if he begins in his own doomsday, and so cannot be asked to live.
	doomed bool
}

// New returns the judge of a task that begins in a position.
func New(t *Task, p *game.Position) Judge {
	return Judge{Task: t, TurnsLeft: t.Turns, Killer: game.Nobody, status: UnderWay, mover: p.Mover(), doomed: p.Step() == game.StepDoomsday}
}

// Follow takes in a move: its events, and the position after it.
func (j *Judge) Follow(events []game.Event, p *game.Position) {
	if j.status != UnderWay {
		return
	}
	if j.mover == j.Seat {
		j.Own.Follow(events, p)
	} else {
		j.Rivals.Follow(events, p)
	}
	j.mover = p.Mover()
	timeIsUp := false
	for i := range events {
		if e := &events[i]; e.Seat == j.Seat {
			switch e.Kind {
			case game.Conquered, game.WastelandEntered:
				j.EarnedCard = true
			case game.Eliminated:
				j.Killer = e.Other
			case game.TurnEnded:
				j.TurnsLeft--
				j.Rivals = luck.Tally{}
			case game.TurnBegan:
				timeIsUp = j.TurnsLeft == 0
			}
		}
	}
	if p.Step() != game.StepIntercept && p.Step() != game.StepDoomsday {
		j.status = j.decide(p, timeIsUp)
	}
}

func (j *Judge) decide(p *game.Position, timeIsUp bool) Status {
	met := j.Unmet(p) == nil
	switch {
	case p.Winners().Has(j.Seat), j.doomed && met:
		return Solved
	case !p.In(j.Seat), p.Over():
		return Failed
	case met && (timeIsUp || !j.Lasting()):
		return Solved
	case !met && j.TurnsLeft == 0:
		return Failed
	}
	return UnderWay
}

// Unmet returns the first goal that a position does not meet, or nil.
func (j *Judge) Unmet(p *game.Position) *goal.Goal {
	for i := range j.Goals {
		if g := &j.Goals[i]; !g.Met(p, j.Seat, j.EarnedCard) {
			return g
		}
	}
	return nil
}

// Status is how the attempt stands. A plan's odds only fall, so it has failed as soon as they are too low.
func (j *Judge) Status() Status {
	if j.Own.Percent() < j.Odds {
		return Failed
	}
	return j.status
}

// RivalsGamble reports whether the rivals have counted on more luck than the task lets its player ignore.
func (j *Judge) RivalsGamble() bool { return j.Rivals.Percent() <= j.Risk }

// Ended reports whether the goals or the limit have settled the attempt, whatever its odds.
func (j *Judge) Ended() bool { return j.status != UnderWay }
