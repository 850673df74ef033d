package clock

import (
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

// A rig is a clock with one seat, whose turn began at the time 0.
type rig struct {
	*Clock
	seat journal.Seat
	step game.Step
}

var began = time.Unix(1_000_000, 0)

func newRig(t *testing.T, asked api.Clock) *rig {
	limits, err := LimitsOf(asked)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Clock: New(began), seat: journal.Seat{Colour: "red", Kind: journal.SeatPerson, Person: 1}}
	r.Apply(journal.Entry{Opened: &journal.Opening{Clock: limits}})
	r.moveTo(game.StepBuild, 0)
	return r
}

func (r *rig) at(after time.Duration) *journal.Draft {
	return journal.NewDraft(began.Add(after), 0, func(e journal.Entry) {
		if r.Apply(e); e.Seat != nil {
			r.seat = *e.Seat
		}
	})
}

func (r *rig) wait() Wait { return Wait{Seat: new(r.seat), Step: r.step, Turn: 11} }

func (r *rig) moveTo(step game.Step, after time.Duration) {
	r.step = step
	r.AfterMove(r.at(after), step, 11)
}

func TestWarningsComeBeforeTimeAndSpareTimeRunOut(t *testing.T) {
	r := newRig(t, api.Clock{TurnSeconds: 4 * 3600, BankSeconds: 8 * 3600})
	for i, due := range []time.Duration{3 * time.Hour, 11 * time.Hour, 12 * time.Hour} {
		if r.Attend(r.at(due-time.Millisecond), r.wait()); r.NextDue(r.wait()).Sub(began) != due || r.Warnings() != i || r.seat.Misses != 0 {
			t.Fatalf("before %v: %d warnings, and next %v", due, r.Warnings(), r.NextDue(r.wait()).Sub(began))
		}
		r.Attend(r.at(due), r.wait())
	}
	if r.seat.TimedOutIn != 11 || r.seat.Misses != 1 || r.SpareTimeOf(r.seat) != 0 {
		t.Errorf("in the end the seat is %+v", r.seat)
	}
}

func TestAnInterceptionStopsTheMoversClock(t *testing.T) {
	r := newRig(t, api.Clock{TurnSeconds: 100})
	r.moveTo(game.StepIntercept, 40*time.Second)
	answer := r.TimeUp(r.wait()).Sub(began)
	if r.moveTo(game.StepCombat, 50*time.Second); answer != 65*time.Second || r.TimeUp(r.wait()).Sub(began) != 110*time.Second {
		t.Errorf("the answer was due at %v, and the turn is at %v", answer, r.TimeUp(r.wait()).Sub(began))
	}
}

func TestLatenessIsPaidInSpareTime(t *testing.T) {
	r := newRig(t, api.Clock{TurnSeconds: 60, BankSeconds: 100})
	r.ChargeLateness(r.at(59*time.Second), r.wait())
	r.ChargeLateness(r.at(70*time.Second), r.wait())
	if got := r.Deadline(r.wait(), began.Add(70*time.Second)); *got != (api.Deadline{Seat: wire.Red, RemainingMs: 90_000, BankMs: 90_000}) {
		t.Errorf("ten seconds late he has %+v", got)
	}
}

func TestAPauseMovesTheDeadlineByItsLength(t *testing.T) {
	r := newRig(t, api.Clock{TurnSeconds: 100})
	if err := r.Pause(r.at(10*time.Second), r.seat, 1, 3600); err != nil || r.Deadline(r.wait(), began) != nil {
		t.Fatalf("%v, with the deadline %+v", err, r.Deadline(r.wait(), began))
	}
	if r.Attend(r.at(r.NextDue(r.wait()).Sub(began)), r.wait()); r.Paused() != nil || r.TimeUp(r.wait()).Sub(began) != time.Hour+100*time.Second {
		t.Errorf("afterwards his time is up at %v", r.TimeUp(r.wait()).Sub(began))
	}
}
