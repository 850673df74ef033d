// Package state is a table as its log leaves it: all its parts, and the questions
// that take more than one of them to answer. It has no data of its own, and no
// method but Apply changes anything.
package state

import (
	"errors"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/alerts"
	"nukerisk/internal/table/allowance"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/chat"
	"nukerisk/internal/table/clock"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/match"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/setup"
)

// A State is the parts of one table.
type State struct {
	Setup   *setup.Setup
	Seating *seating.Seating
	Match   *match.Match
	Clock   *clock.Clock
	Chat    *chat.Chat
	Changes *allowance.Changes
	Bots    *autoplay.Bots
	Alerts  *alerts.Alerts
}

// Surroundings are what the parts need that is not in the log.
type Surroundings struct {
	ServerStarted time.Time
	Presence      *seating.Presence
	NewBot        autoplay.Factory
}

// New returns a table's state before its first entry.
func New(around Surroundings, members journal.Members) *State {
	return build(around, members, new(match.Match), nil)
}

// Read rebuilds a state from a stored log. There is no other way to do that.
func Read(around Surroundings, members journal.Members, rows []journal.Row) (*State, error) {
	entries, err := journal.Decode(rows)
	if err != nil {
		return nil, err
	}
	played, err := match.Read(entries)
	if err != nil {
		return nil, err
	}
	s := build(around, members, played, entries)
	if err := s.Setup.Err(); err != nil {
		return nil, err
	} else if played.Phase() != api.PhaseLobby && game.SeatsOf(played.Rules().Players...) != game.SeatsOf(s.Seats().Players()...) {
		return nil, errors.New("the seats are not the game's players")
	}
	s.Alerts = alerts.New(s.ForAlerts())
	return s, nil
}

func build(around Surroundings, members journal.Members, played *match.Match, entries []journal.Entry) *State {
	s := &State{
		Setup: new(setup.Setup), Seating: seating.New(played, around.Presence, members), Match: played,
		Clock: clock.New(around.ServerStarted), Chat: chat.New(), Changes: allowance.NewChanges(), Bots: autoplay.NewBots(around.NewBot),
		Alerts: new(alerts.Alerts),
	}
	for _, e := range entries {
		s.Apply(e)
	}
	return s
}

// Apply folds an entry into every part.
func (s *State) Apply(e journal.Entry) {
	s.Setup.Apply(e)
	s.Seating.Apply(e)
	s.Match.Apply(e)
	s.Clock.Apply(e)
	s.Chat.Apply(e)
	s.Changes.Apply(e)
	s.Bots.Apply(e)
}

// Access is how a player has come to a table: by one of its two keys.
type Access struct {
	Player journal.PlayerID
	// Invited says that it was the table's own key, and not the one for watching.
	Invited bool
}

// PersonOf returns whom a player speaks for. The watch key makes anyone a
// spectator, so that a player can show the game on a shared screen.
func (s *State) PersonOf(a Access) journal.Person {
	if !a.Invited {
		return journal.Nobody
	}
	return s.Seating.PersonOf(a.Player)
}

// Seats returns the seats as they are now.
func (s *State) Seats() journal.Seats { return s.Seating.Seats() }

// IsPlaying reports whether the game has started, and not finished.
func (s *State) IsPlaying() bool { return s.Match.Phase() == api.PhasePlaying }

// Situation returns all that decides who moves next.
func (s *State) Situation() autoplay.Situation {
	return autoplay.Situation{Match: s.Match, Seats: s.Seats(), Limits: s.Clock.Limits()}
}

// Wait returns whom the game waits for. It is zero unless the game is running.
func (s *State) Wait() clock.Wait {
	if !s.IsPlaying() {
		return clock.Wait{}
	}
	return clock.Wait{Seat: s.Situation().AwaitedPerson(), Step: s.Match.Step(), Turn: s.Match.Turn()}
}

// ToMove returns the seat that a person is asked to move, or game.Nobody.
func (s *State) ToMove(person journal.Person) game.Seat {
	if seat := s.Situation().AwaitedPerson(); seat != nil && seat.PlayedBy(person) {
		return seat.Colour.InGame()
	}
	return game.Nobody
}

// EyesOf returns the audience as which a person follows the game, given the one that he was.
func (s *State) EyesOf(person journal.Person, were review.Audience) review.Audience {
	return s.Match.EyesOf(s.Seats().PlayedBy(person), s.ToMove(person), were)
}

// NextDue is when something must next happen with no request, or zero. For a bot or an order that is long ago.
func (s *State) NextDue() time.Time {
	switch wait := s.Wait(); {
	case !s.IsPlaying():
		return time.Time{}
	case wait.Seat == nil:
		return time.UnixMilli(1)
	default:
		return s.Clock.NextDue(wait)
	}
}

// Timekeeping returns what seating needs to know of the clock.
func (s *State) Timekeeping(now time.Time) seating.Timekeeping {
	t := seating.Timekeeping{Now: now, Turn: time.Duration(s.Clock.Limits().TurnSeconds) * time.Second, Paused: s.Clock.Paused() != nil}
	if awaited := s.Wait().Seat; awaited != nil {
		t.Awaited = awaited.Colour
	}
	return t
}

// ForAlerts returns as much of the state as alerts compare.
func (s *State) ForAlerts() alerts.State {
	return alerts.State{
		Phase: s.Match.Phase(), Round: s.Match.Round(), Position: s.Match.Position(), Seats: s.Seats(), Host: s.Seating.Host(),
		Fallen: s.Match.Fallen(), Wait: s.Wait(), Warnings: s.Clock.Warnings(),
	}
}
