package table

import (
	"maps"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/review"
)

// secrets are what a person knows by playing his seats, besides what fog lets him see.
type secrets struct {
	hands, teammates map[wire.Seat][]string
	missions         map[wire.Seat]wire.Mission
	attitudes        []api.Attitude
}

func (l *ledger) secretsOf(person int) secrets {
	known := secrets{map[wire.Seat][]string{}, map[wire.Seat][]string{}, map[wire.Seat]wire.Mission{}, l.attitudesTo(person)}
	for _, s := range l.seats {
		if !s.playedBy(person) {
			continue
		}
		v := l.match.glance(s.Colour.inGame())
		known.hands[wire.Seat(s.Colour)] = wire.HandOf(v.Rules().Board, v.Hand)
		maps.Copy(known.teammates, wire.TeammatesOf(v))
		if mission := wire.MissionOf(v, v.Viewer); mission != nil {
			known.missions[wire.Seat(s.Colour)] = *mission
		}
	}
	for seat := range known.hands {
		delete(known.teammates, seat)
	}
	return known
}

// addChanges puts in an update those that differ from what was sent before.
func (s secrets) addChanges(update *api.Update, sent secrets) {
	if !maps.EqualFunc(s.hands, sent.hands, slices.Equal) {
		update.Hands = s.hands
	}
	if !maps.EqualFunc(s.teammates, sent.teammates, slices.Equal) {
		update.Teammates = s.teammates
	}
	if !maps.Equal(s.missions, sent.missions) {
		update.Missions = s.missions
	}
	if !slices.Equal(s.attitudes, sent.attitudes) {
		update.Attitudes = s.attitudes
	}
}

// unset is the eyes of a viewer who has followed nothing yet.
var unset = review.AllSeeing

// eyesOf returns the audience as which a person follows the game, given the one
// that he was. On a device with seats of several sides, that is the side to
// move, or the one that moved last.
func (l *ledger) eyesOf(person int, were review.Audience) review.Audience {
	switch {
	case l.match == nil || !l.match.rules().Fog:
		return review.Spectator
	case l.match.over():
		return were // the last frame lifts the fog
	case l.phase() == api.PhaseFinished:
		return review.AllSeeing
	}
	eyes := game.Nobody
	for _, s := range l.seats {
		if seat := s.Colour.inGame(); s.playedBy(person) && (eyes == game.Nobody || l.match.progress.MovedAt[seat] > l.match.progress.MovedAt[eyes]) {
			eyes = seat
		}
	}
	old := l.seat(colourOf(were.Seat))
	if old != nil && old.playedBy(person) {
		eyes = were.Seat
	}
	if awaited := l.awaitedPerson(); awaited != nil && awaited.playedBy(person) && !l.match.rules().Side(eyes).Has(awaited.Colour.inGame()) {
		eyes = awaited.Colour.inGame()
	}
	return review.Audience{Seat: eyes}
}
