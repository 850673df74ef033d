package seating

import (
	"time"

	"nukerisk/internal/table/journal"
)

// Presence is which players have the table open. It is not in the log, and
// outlives a Seating that is thrown away and read again.
type Presence struct {
	// since stands for the time at which anybody last looked who has not been here.
	since   time.Time
	players map[journal.PlayerID]attendance
}

type attendance struct {
	// pages counts his open pages, and looking those that he has in front of him.
	pages, looking int
	// came is when his stay began, and lookedAway when he last stopped looking.
	came, lookedAway time.Time
}

// NewPresence begins when the table was opened or the server started, whichever was later.
func NewPresence(since time.Time) *Presence {
	return &Presence{since: since, players: map[journal.PlayerID]attendance{}}
}

// A Page is one open page of a player's.
type Page struct {
	presence *Presence
	player   journal.PlayerID
	looking  bool
}

// Open notes a page, which its player is looking at.
func (p *Presence) Open(player journal.PlayerID, now time.Time) *Page {
	a := p.players[player]
	a.pages++
	p.players[player] = a
	page := &Page{presence: p, player: player}
	page.Look(true, now)
	return page
}

// Look notes whether anybody is looking at the page.
func (p *Page) Look(looking bool, now time.Time) {
	a := p.presence.players[p.player]
	if looking && !p.looking {
		if a.looking++; a.looking == 1 && now.Sub(a.lookedAway) >= Patience { // a glance elsewhere does not end a stay
			a.came = now
		}
	} else if !looking && p.looking {
		a.looking, a.lookedAway = a.looking-1, now
	}
	p.presence.players[p.player], p.looking = a, looking
}

// Close ends the page. Only a member's times are kept, so that spectators cost no memory.
func (p *Page) Close(now time.Time, isMember bool) {
	p.Look(false, now)
	a := p.presence.players[p.player]
	if a.pages--; a.pages > 0 || isMember {
		p.presence.players[p.player] = a
	} else {
		delete(p.presence.players, p.player)
	}
}

// attendanceOf sums up all the players who speak for a person.
func (s *Seating) attendanceOf(person Person) attendance {
	sum := attendance{lookedAway: s.presence.since}
	for player, speaksFor := range s.members {
		if speaksFor != person || person == journal.Nobody {
			continue
		}
		a := s.presence.players[player]
		sum = attendance{sum.pages + a.pages, sum.looking + a.looking, latest(sum.came, a.came), latest(sum.lookedAway, a.lookedAway)}
	}
	return sum
}

// IsOnline reports whether a person has the table open.
func (s *Seating) IsOnline(person Person) bool { return s.attendanceOf(person).pages > 0 }

// lastPresent is when a person who is not present last was.
func (s *Seating) lastPresent(person Person) time.Time { return s.attendanceOf(person).lookedAway }

// IsPresent reports whether a person has the table in front of him. A page in the background does not count.
func (s *Seating) IsPresent(person Person) bool { return s.attendanceOf(person).looking > 0 }
