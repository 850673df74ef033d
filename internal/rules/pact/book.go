package pact

import (
	"errors"
	"fmt"
	"slices"

	"nukerisk/internal/rules/game"
)

// A Status is how far a deal has come. Tables store these words.
type Status string

// A deal is proposed, and then declined, withdrawn or active. An active one
// expires or is broken. A warning is active at once, and expires or is defied.
const (
	Proposed  Status = "proposed"
	Declined  Status = "declined"
	Withdrawn Status = "withdrawn"
	Active    Status = "active"
	Expired   Status = "expired"
	Broken    Status = "broken"
	Defied    Status = "defied"
)

// Agreed reports whether the deal ever came into force. Until then only its two seats know of it.
func (s Status) Agreed() bool { return s == Active || s == Expired || s == Broken || s == Defied }

// A Deal is a proposal, and what has come of it.
type Deal struct {
	Pact
	ID     string
	Status Status
	// Traitor is who broke it, if it is Broken.
	Traitor game.Seat
	// Reason is what a bot said as it brought the deal to this status.
	Reason string
}

func (d *Deal) open() bool { return d.Status == Proposed || d.Status == Active }

func (d *Deal) become(status Status) { d.Status, d.Reason = status, "" }

func (d *Deal) endedBy(notice Terms, p *game.Position) bool {
	return d.Status == Active && d.Binds(notice.To) && d.TakesNotice(notice.From, p)
}

// A RepeatError refuses terms that are already proposed, or in force.
type RepeatError struct{ Status Status }

func (e *RepeatError) Error() string {
	return fmt.Sprintf("such a pact is already %s between you", e.Status)
}

// A Book is all the deals of one game, and the only place where they change.
// A method that changes deals returns them as they then are. The zero Book is empty.
type Book struct {
	deals     []Deal
	betrayals []Betrayal // in the order in which they happened
	// Blows follow from the game's events alone. Whoever reads a game back has them witnessed again.
	Blows Blows
}

// Clone returns a book that can be changed without changing b.
func (b *Book) Clone() Book {
	return Book{slices.Clone(b.deals), slices.Clone(b.betrayals), slices.Clone(b.Blows)}
}

// Deals returns every deal, in the order of their proposals. Do not change them.
func (b *Book) Deals() []Deal { return b.deals }

// Check says why terms cannot be proposed in a position, if they cannot.
func (b *Book) Check(terms Terms, p *game.Position) error {
	if err := terms.Check(p); err != nil {
		return err
	}
	if terms.Kind == Notice && !slices.ContainsFunc(b.deals, func(d Deal) bool { return d.endedBy(terms, p) }) {
		return errors.New("you have no pact with that player that a notice would end sooner")
	}
	for i := range b.deals {
		if d := &b.deals[i]; d.open() && d.Repeats(terms) {
			return &RepeatError{d.Status}
		}
	}
	return nil
}

// declare puts in force terms that have passed Check and need no answer. A
// warning takes the id, and a notice changes the deals that it ends.
func (b *Book) declare(id string, terms Terms, p *game.Position) (changed []Deal) {
	if terms.Kind == Warning {
		warning := Deal{Pact: terms.Agree(p), ID: id, Status: Active}
		b.deals = append(b.deals, warning)
		return []Deal{warning}
	}
	for i := range b.deals {
		if d := &b.deals[i]; d.endedBy(terms, p) {
			d.LastRound, d.Notice = noticeEnds(terms.From, p), game.SeatsOf(terms.From)
			changed = append(changed, *d)
		}
	}
	return changed
}

// propose adds terms that have passed Check and need an answer, under an id of their own.
func (b *Book) propose(id string, terms Terms) Deal {
	terms.Secret = terms.Secret || terms.Kind.IsRequest()
	b.deals = append(b.deals, Deal{Pact: Pact{Terms: terms}, ID: id, Status: Proposed})
	return b.deals[len(b.deals)-1]
}

// Answer gives a seat's answer to a proposal. Its partner accepts or declines,
// and its proposer withdraws it by declining. It reports false if no such
// proposal awaits that answer.
func (b *Book) Answer(id string, seat game.Seat, accept bool, p *game.Position) (Deal, bool) {
	d := b.find(id)
	switch {
	case d == nil || d.Status != Proposed:
		return Deal{}, false
	case seat == d.To && accept:
		d.Pact = d.Agree(p)
		d.become(Active)
	case seat == d.To:
		d.become(Declined)
	case seat == d.From && !accept:
		d.become(Withdrawn)
	default:
		return Deal{}, false
	}
	return *d, true
}

// Explain adds its maker's reason to a deal that has just changed.
func (b *Book) Explain(deal Deal, reason string) Deal {
	d := b.find(deal.ID)
	d.Reason = reason
	return *d
}

// Withdraw takes back all that a seat has proposed, and that still awaits an answer.
func (b *Book) Withdraw(seat game.Seat) (changed []Deal) {
	for i := range b.deals {
		if d := &b.deals[i]; d.Status == Proposed && d.From == seat {
			d.become(Withdrawn)
			changed = append(changed, *d)
		}
	}
	return changed
}

// reprisalRounds is how long after a warning is defied its reprisal may come.
const reprisalRounds = 2

// breakBy ends the pacts that a move breaks in the position before it. A hostile move also
// withdraws what its maker has proposed to its victim.
func (b *Book) breakBy(before *game.Position, move game.Move) (changed []Deal) {
	for i := range b.deals {
		switch d := &b.deals[i]; {
		case !d.open() || !d.BrokenBy(before, move):
		case d.Kind == Warning:
			d.LastRound = before.Round() + reprisalRounds
			d.become(Defied)
			changed = append(changed, *d)
		case d.Status == Active:
			d.Traitor = move.Seat
			d.become(Broken)
			b.betrayals = append(b.betrayals, Betrayal{d.Terms, d.Traitor})
			changed = append(changed, *d)
		case move.Seat == d.From:
			d.become(Withdrawn)
			changed = append(changed, *d)
		}
	}
	return changed
}

// lapse ends the pacts whose time is up, and the deals of players who are out.
func (b *Book) lapse(p *game.Position) (changed []Deal) {
	for i := range b.deals {
		switch d := &b.deals[i]; {
		case !d.open() || !d.Lapsed(p):
		case d.Status == Active:
			d.become(Expired)
			changed = append(changed, *d)
		default:
			d.become(Withdrawn)
			changed = append(changed, *d)
		}
	}
	return changed
}

// Restore puts back a deal as one of the methods above returned it. Restored in
// the same order, they give the same book.
func (b *Book) Restore(deal Deal) {
	if deal.Status == Broken {
		b.betrayals = append(b.betrayals, Betrayal{deal.Terms, deal.Traitor})
	}
	if d := b.find(deal.ID); d != nil {
		*d = deal
	} else {
		b.deals = append(b.deals, deal)
	}
}

func (b *Book) find(id string) *Deal {
	if i := slices.IndexFunc(b.deals, func(d Deal) bool { return d.ID == id }); i >= 0 {
		return &b.deals[i]
	}
	return nil
}

// Standing returns what a seat knows of the pacts.
func (b *Book) Standing(seat game.Seat) (known Standing) {
	for i := range b.deals {
		switch d := &b.deals[i]; {
		case d.Status == Active && d.knownTo(seat):
			known.Active = append(known.Active, d.Pact)
		case d.Status == Defied && d.Binds(seat):
			known.Defied = append(known.Defied, d.Pact)
		case (d.Status == Declined || d.Status == Withdrawn) && d.From == seat:
			known.Rebuffed = append(known.Rebuffed, d.Terms)
		}
	}
	for i, blow := range b.Blows {
		if blow.By == seat || blow.On == seat {
			known.Blows = append(slices.Grow(known.Blows, len(b.Blows)-i), blow)
		}
	}
	for _, betrayal := range b.betrayals {
		if betrayal.knownTo(seat) {
			known.Betrayals = append(known.Betrayals, betrayal)
		}
	}
	known.Efforts = b.efforts(seat)
	return known
}

func (t Terms) knownTo(seat game.Seat) bool { return !t.Secret || t.Binds(seat) }
