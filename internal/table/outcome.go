package table

import (
	"maps"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/tally"
)

// What a finished game adds to its players' records, and to its group's standings.

// whoIs names the person in a seat as he is known in his other games. It is empty for one of several on a device.
func (l *ledger) whoIs(s seat) string {
	if len(slices.DeleteFunc(l.people(), func(o seat) bool { return o.Person != s.Person })) != 1 {
		return ""
	}
	for _, device := range slices.Sorted(maps.Keys(l.members)) {
		if l.members[device] == s.Person {
			return hash("who " + device)[:16]
		}
	}
	return ""
}

func (l *ledger) whoIsWho() (who []string) {
	for _, s := range l.seats {
		who = append(who, l.whoIs(s))
	}
	return who
}

// playersOf lists a game's seats. Older summaries have nothing in who.
func playersOf(seats []api.Sitter, who []string, winners []wire.Seat) []tally.Player {
	players := make([]tally.Player, len(seats))
	for i, s := range seats {
		players[i] = tally.Player{Name: s.Name, Bot: s.Bot, Won: !s.Resigned && slices.Contains(winners, s.Seat)}
		if i < len(who) {
			players[i].Who = who[i]
		}
	}
	return players
}

// standings are those of the game's series, with the game itself once it has finished.
func (t *Table) standings() tally.Standings {
	standings := tally.Standings{Series: Ref(t.keys.Key)}
	if t.opening.Earlier != nil {
		standings = *t.opening.Earlier
	}
	if result := t.result(); result != nil && !result.Abandoned {
		return standings.With(playersOf(t.sitters(), t.whoIsWho(), result.Winners), len(result.Winners) > 0)
	}
	return standings
}

func (t *Table) group() *api.Group {
	if t.opening.Earlier == nil || t.opening.Earlier.Games == 0 {
		return nil
	}
	return new(t.standings().Group(t.title))
}

// Outcome returns a finished game as its member had it. It does not count if it
// was abandoned, a lesson or from a file, or if he played several sides or none.
func (m Membership) Outcome() (g tally.Game, finished bool) {
	s, whole := m.summary()
	if !whole || s.Phase != api.PhaseFinished {
		return g, false
	}
	g = tally.Game{RuleSet: s.Rules.Set, Title: s.Title, Standings: s.Standings, Ended: s.Ended}
	own := s.seatsOf(m.Person)
	forfeited, wasReplaced := s.Forfeits[m.Person]
	if wasReplaced {
		own = append(own, forfeited)
	}
	if len(own) == 0 {
		return g, false
	}
	side := own[:1]
	if i := slices.IndexFunc(s.Rules.Teams, func(team []wire.Seat) bool { return slices.Contains(team, own[0]) }); i >= 0 {
		side = s.Rules.Teams[i]
	}
	isOneSide := !slices.ContainsFunc(own, func(seat wire.Seat) bool { return !slices.Contains(side, seat) })
	g.Counts = isOneSide && !s.Abandoned && s.Lesson == "" && !s.FromFile
	resigned := wasReplaced
	for i, p := range playersOf(s.Seats, s.Who, s.Winners) {
		if !slices.Contains(side, s.Seats[i].Seat) {
			g.Rivals = append(g.Rivals, p)
		} else if s.People[i] == m.Person {
			g.Won, resigned = g.Won || p.Won, resigned || s.Seats[i].Resigned
		}
	}
	g.Lost = !g.Won && (resigned || len(s.Winners) > 0)
	return g, true
}
