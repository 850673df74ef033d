package seating

import (
	"time"

	"nukerisk/internal/table/journal"
)

// Presence is which players have the table open. It is not in the log, and
// outlives a Seating that is thrown away and read again.
type Presence struct {
	// since stands for the time at which anybody left who has not been here.
	since   time.Time
	players map[journal.PlayerID]attendance
}

type attendance struct {
	// pages counts his open pages, and looking those that he has in front of him.
	pages, looking int
	left           time.Time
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
func (p *Presence) Open(player journal.PlayerID) *Page {
	a := p.players[player]
	a.pages++
	a.looking++
	p.players[player] = a
	return &Page{presence: p, player: player, looking: true}
}

// Look notes whether anybody is looking at the page.
func (p *Page) Look(looking bool) {
	a := p.presence.players[p.player]
	if looking && !p.looking {
		a.looking++
	} else if !looking && p.looking {
		a.looking--
	}
	p.presence.players[p.player], p.looking = a, looking
}

// Close ends the page. Only a member's time of leaving is kept, so that spectators cost no memory.
func (p *Page) Close(now time.Time, isMember bool) {
	p.Look(false)
	a := p.presence.players[p.player]
	if a.pages, a.left = a.pages-1, now; a.pages > 0 || isMember {
		p.presence.players[p.player] = a
	} else {
		delete(p.presence.players, p.player)
	}
}

// attendanceOf sums up all the players who speak for a person.
func (s *Seating) attendanceOf(person Person) attendance {
	sum := attendance{left: s.presence.since}
	for player, speaksFor := range s.members {
		if speaksFor != person || person == journal.Nobody {
			continue
		}
		a := s.presence.players[player]
		if sum.pages, sum.looking = sum.pages+a.pages, sum.looking+a.looking; a.left.After(sum.left) {
			sum.left = a.left
		}
	}
	return sum
}

// IsOnline reports whether a person has the table open.
func (s *Seating) IsOnline(person Person) bool { return s.attendanceOf(person).pages > 0 }

// IsLooking reports whether he has it in front of him.
func (s *Seating) IsLooking(person Person) bool { return s.attendanceOf(person).looking > 0 }
