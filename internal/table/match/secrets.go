package match

import (
	"maps"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
)

// Secrets are what a person knows by playing his seats, besides what fog lets him see.
type Secrets struct {
	Hands, Teammates map[wire.Seat][]string
	Missions         map[wire.Seat]wire.Mission
}

// SecretsOf returns the secrets of the seats that one person plays.
func (m *Match) SecretsOf(own journal.Seats) Secrets {
	known := Secrets{map[wire.Seat][]string{}, map[wire.Seat][]string{}, map[wire.Seat]wire.Mission{}}
	for _, s := range own {
		v := m.Glance(s.Colour.InGame())
		known.Hands[wire.Seat(s.Colour)] = wire.HandOf(v.Rules().Board, v.Hand)
		maps.Copy(known.Teammates, wire.TeammatesOf(v))
		if mission := wire.MissionOf(v, v.Viewer); mission != nil {
			known.Missions[wire.Seat(s.Colour)] = *mission
		}
	}
	for seat := range known.Hands {
		delete(known.Teammates, seat)
	}
	return known
}

// AddChanges puts in an update those that differ from what was sent before.
func (s Secrets) AddChanges(update *api.Update, sent Secrets) {
	if !maps.EqualFunc(s.Hands, sent.Hands, slices.Equal) {
		update.Hands = s.Hands
	}
	if !maps.EqualFunc(s.Teammates, sent.Teammates, slices.Equal) {
		update.Teammates = s.Teammates
	}
	if !maps.Equal(s.Missions, sent.Missions) {
		update.Missions = s.Missions
	}
}

// NoEyes are those of a viewer who has followed nothing yet.
var NoEyes = review.AllSeeing

// EyesOf returns the audience as which a person follows the game, given the seats that
// he plays, the one of them that is asked to move, if any, and the audience that he was.
// On a device with seats of several sides, that is the side to move, or the one that moved last.
func (m *Match) EyesOf(own journal.Seats, toMove game.Seat, were review.Audience) review.Audience {
	switch {
	case m.record == nil || !m.Rules().Fog:
		return review.Spectator
	case m.state().Over():
		return were // the last frame lifts the fog
	case m.Phase() == api.PhaseFinished:
		return review.AllSeeing
	}
	eyes := game.Nobody
	for _, seat := range own.Players() {
		if eyes == game.Nobody || m.progress.MovedAt[seat] > m.progress.MovedAt[eyes] {
			eyes = seat
		}
	}
	if own.At(were.Seat) != nil {
		eyes = were.Seat
	}
	if toMove != game.Nobody && !m.Side(eyes).Has(toMove) {
		eyes = toMove
	}
	return review.Audience{Seat: eyes}
}

// ReplayEyes returns the audience to which a person's replay is told, and the seats that he may ask for instead.
// Where rivals share a device, nothing says who is looking, so it is a spectator's until a seat is asked for.
func (m *Match) ReplayEyes(seats journal.Seats, person journal.Person) (review.Audience, game.Seats) {
	own := seats.PlayedBy(person)
	eyes := m.EyesOf(own, game.Nobody, NoEyes)
	isRival := func(s journal.Seat) bool { return s.TakenBy(person) && !m.Side(eyes.Seat).Has(s.Colour.InGame()) }
	if eyes.Seat != game.Nobody && seats.Any(isRival) {
		eyes = review.Spectator
	}
	return eyes, game.SeatsOf(own.Players()...)
}
