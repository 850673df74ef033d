// Package allowance bounds what one person may ask of a table besides his moves and
// his chat. Each has his own allowance, so that nobody can use up another's.
package allowance

import (
	"time"

	"golang.org/x/time/rate"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// A person may have MaxChanges saved, such as a vote, a standing order or a change
// of seat. A long game needs more, so each round adds ChangesPerRound.
const MaxChanges, ChangesPerRound = 500, 10

// Changes counts those of each person.
type Changes struct{ spent map[journal.Person]int }

// NewChanges returns the count before a table's first entry.
func NewChanges() *Changes { return &Changes{spent: map[journal.Person]int{}} }

// Apply folds in an entry of the log.
func (c *Changes) Apply(e journal.Entry) {
	if isChat := e.Line != nil && e.Line.Kind == journal.LineChat; e.By != journal.Nobody && e.Move == "" && !isChat {
		c.spent[e.By]++
	}
}

// Charge has a person pay for the change under way, if it comes to anything.
func (c *Changes) Charge(d *journal.Draft, person journal.Person, round int) error {
	if c.spent[person] >= MaxChanges+ChangesPerRound*round {
		return api.Errorf(api.CodeLimit, "You have changed your mind too often at this table. Each round allows %d more changes.", ChangesPerRound)
	}
	d.Charge(person)
	return nil
}

// A person may make so many requests a second that are written to disk or set a bot thinking, and so many at once.
const Rate, Burst = 2, 30

// A Pace holds each person to that rate, over all his pages. It is not in the log. The zero Pace is ready.
type Pace struct {
	limiters map[journal.Person]*rate.Limiter
}

// Take counts a request. A spectator needs no limit: all that he can have saved is the seat that makes him a person.
func (p *Pace) Take(person journal.Person, now time.Time) error {
	if person == journal.Nobody {
		return nil
	}
	if p.limiters == nil {
		p.limiters = map[journal.Person]*rate.Limiter{}
	}
	if p.limiters[person] == nil {
		p.limiters[person] = rate.NewLimiter(Rate, Burst)
	}
	if !p.limiters[person].AllowN(now, 1) {
		return api.Errorf(api.CodeLimit, "Not so fast: the limit is %d of these a second.", Rate)
	}
	return nil
}
