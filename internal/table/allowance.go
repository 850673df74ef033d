package table

import (
	"golang.org/x/time/rate"

	"nukerisk/internal/protocol/api"
)

// What one person may add to a table's log besides his moves. Each has his own
// allowance, so that nobody can use up another's.
const (
	maxChatLines = 2000
	// A chore is any other request that is saved: a vote, a standing order, a
	// change of seat. A long game needs more of them.
	maxChores, choresPerRound = 500, 10
	// maxPeople bounds those who ever take a seat at one table.
	maxPeople = 100
)

// Requests other than moves, previews and pings have a tighter rate, since each
// is written to disk or sets a bot thinking.
const requestRate, requestBurst = 2, 30

// spending is how much of his allowance a person has used.
type spending struct{ lines, chores int }

func (l *ledger) spend(e entry) {
	if e.By == stranger || e.Move != "" {
		return
	}
	spent := l.spent[e.By]
	if e.Line != nil && e.Line.Kind == lineChat {
		spent.lines++
	} else {
		spent.chores++
	}
	l.spent[e.By] = spent
}

// chargeLine has a person pay for the line that he is about to say.
func (t *Table) chargeLine(person int) error {
	if t.spent[person].lines >= maxChatLines {
		return api.Errorf(api.CodeLimit, "You have reached the limit of %d lines of chat in one game.", maxChatLines)
	}
	t.draft.payer = person
	return nil
}

// chargeChore has a person pay for the change under way, if it comes to anything.
func (t *Table) chargeChore(person int) error {
	if t.spent[person].chores >= maxChores+choresPerRound*t.round() {
		return api.Errorf(api.CodeLimit, "You have changed your mind too often at this table. Each round allows %d more changes.", choresPerRound)
	}
	t.draft.payer = person
	return nil
}

// pace holds a person to the rate of requests, over all his sockets. A stranger
// needs none: all that he can have saved is the seat that makes him a person.
func (t *Table) pace(person int) error {
	if person == stranger {
		return nil
	}
	if t.paces[person] == nil {
		t.paces[person] = rate.NewLimiter(requestRate, requestBurst)
	}
	if !t.paces[person].Allow() {
		return api.Errorf(api.CodeLimit, "Not so fast: the limit is %d of these a second.", requestRate)
	}
	return nil
}
