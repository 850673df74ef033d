package table

import (
	"cmp"
	"fmt"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/fair"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/review"
	"nukerisk/internal/text/names"
)

func (t *Table) resign(person int, c colour) error {
	s, err := t.ownSeat(person, c)
	if err = cmp.Or(err, t.during(api.PhasePlaying)); err != nil {
		return err
	}
	t.record(entry{Seat: &seat{Colour: c, Kind: s.Kind, Name: s.Name, Person: s.Person, Resigned: true}})
	t.announce(c, "%s resigns, and a bot takes the seat.", s.Name)
	for _, d := range t.pacts.Deals() {
		if d.Status == pact.Proposed && d.To == c.inGame() {
			if err := t.answer(d.ID, d.To, false, ""); err != nil {
				return err
			}
		}
	}
	return nil
}

// vote casts a person's vote to stop, or refuses the proposal, which ends it. A
// vote lapses after the next round, so that it cannot be taken up when the game
// has turned.
func (t *Table) vote(person int, stop bool) error {
	if err := t.during(api.PhasePlaying); err != nil {
		return err
	}
	own := t.seatsIn(person)
	if len(own) == 0 {
		return api.Errorf(api.CodeForbidden, "Only the people still in can end the game.")
	}
	if !stop {
		t.playOn(own[0])
		return nil
	}
	for _, s := range own {
		if s.StopUntil == 0 {
			s.StopUntil = t.round() + 1
			t.announce(s.Colour, "%s offers to end the game here.", s.Name)
			t.record(entry{Seat: &s})
			t.alert(t.poll().undecided, api.AlertAnswer, topicTable, s.Name+" offers to end the game, and waits for your answer.")
		}
	}
	return nil
}

func (t *Table) playOn(objector seat) {
	voters := t.poll().agreed
	if len(voters) > 0 {
		t.announce(objector.Colour, "%s wants to play on.", objector.Name)
	}
	for _, s := range voters {
		s.StopUntil = 0
		t.record(entry{Seat: &s})
	}
}

// A poll sorts the people still in by where they stand on ending the game.
type poll struct {
	agreed []seat
	// undecided must agree. Those who are away need not, but without their
	// consent the game is abandoned.
	undecided, away []seat
}

func (l *ledger) poll() (p poll) {
	for _, s := range l.peopleIn() {
		switch {
		case s.StopUntil > 0:
			p.agreed = append(p.agreed, s)
		case s.Away:
			p.away = append(p.away, s)
		default:
			p.undecided = append(p.undecided, s)
		}
	}
	return p
}

// stopIfDue ends a game that its people agree to end, or that would never end.
func (t *Table) stopIfDue() {
	for _, s := range t.poll().agreed {
		if s.StopUntil < t.round() {
			s.StopUntil = 0
			t.record(entry{Seat: &s})
		}
	}
	const deserted = "No territory had changed hands for 15 rounds, and nobody was left to play on."
	p := t.poll()
	unopposed, consented := len(p.undecided) == 0, len(p.away) == 0
	switch {
	case unopposed && len(p.agreed) > 0 && consented:
		t.stop("The players agreed to end the game.", nil)
	case unopposed && len(p.agreed) > 0:
		t.stop(fmt.Sprintf("%s ended the game without %s, so nobody wins.", namesOf(p.agreed), namesOf(p.away)), &stop{By: coloursOf[colour](p.agreed)})
	case unopposed && t.match.stalled() && consented:
		t.stop(deserted, nil)
	case unopposed && t.match.stalled():
		t.stop(deserted, &stop{})
	case t.match.progress.Length >= review.MaxLength:
		t.stop("The game reached the server's limit on its length.", nil)
	}
}

func (t *Table) stop(why string, how *stop) {
	t.record(entry{Stopped: why, How: how})
	t.announce("", "%s", why)
}

// claimant returns the seat for which a person may claim the win, or nil: every
// rival who is still in is a person who has resigned.
func (l *ledger) claimant(person int) *seat {
	own := l.seatsIn(person)
	if l.phase() != api.PhasePlaying || len(own) == 0 {
		return nil
	}
	side := l.match.rules().Side(own[0].Colour.inGame())
	for _, s := range l.seats {
		if !side.Has(s.Colour.inGame()) && l.match.in(s.Colour.inGame()) && !s.Resigned {
			return nil
		}
	}
	return &own[0]
}

func (t *Table) claimWin(person int) error {
	if err := t.during(api.PhasePlaying); err != nil {
		return err
	}
	s := t.claimant(person)
	if s == nil {
		return api.Errorf(api.CodeConflict, "You can claim the win only when every rival who is still in has resigned.")
	}
	t.stop(s.Name+" claims the win, since every rival has resigned.", &stop{Claimed: true, By: []colour{s.Colour}})
	return nil
}

// endingFor tells a person what it would take for him to end the game, or is nil if he has no say.
func (l *ledger) endingFor(person int) *api.Ending {
	if l.phase() != api.PhasePlaying || len(l.seatsIn(person)) == 0 {
		return nil
	}
	p := l.poll()
	others := func(seats []seat) []wire.Seat {
		return coloursOf[wire.Seat](slices.DeleteFunc(seats, func(s seat) bool { return s.Person == person }))
	}
	return &api.Ending{MustAgree: others(p.undecided), Without: others(p.away), MayClaim: l.claimant(person) != nil}
}

func coloursOf[ID ~string](seats []seat) (ids []ID) {
	for _, s := range seats {
		ids = append(ids, ID(s.Colour))
	}
	return ids
}

func namesOf(seats []seat) string {
	return names.List(names.Of(seats, func(s seat) string { return s.Name }))
}

func (l *ledger) commitment() string {
	if l.opening.Lesson != "" { // its dice are written in advance
		return ""
	}
	return fair.Commitment(l.match.record.Seed())
}

// earlyEnd returns how the game was stopped, or nil if it was not.
func (l *ledger) earlyEnd() *review.Stop {
	if l.stopped == "" {
		return nil
	}
	early := &review.Stop{Why: l.stopped}
	if l.how != nil {
		early.Claimed, early.Abandoned = l.how.Claimed, !l.how.Claimed
		for _, c := range l.how.By {
			early.By = append(early.By, c.inGame())
		}
	}
	return early
}

// result is nil until the game has finished. It is the only way out for the
// seed, but for the saved game.
func (l *ledger) result() *api.Result {
	if l.phase() != api.PhaseFinished {
		return nil
	}
	return review.Result(l.match.record, &l.match.progress, l.earlyEnd(), l.teller())
}
