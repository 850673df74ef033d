package setup

import (
	"math/rand/v2"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/luck"
)

// FirstRecord writes the game up to its first move, with a seed: the deal, or the file's position.
func (s *Setup) FirstRecord(seats journal.Seats, seed string) (string, error) {
	if s.opening.From == "" {
		return s.deal(seats, seed)
	} else if s.scenario != nil {
		return s.scenario.Opening(seed), nil
	}
	record, err := notation.Read([]byte(s.opening.From))
	if err == nil {
		record, err = notation.Fork(record.State(), seed)
	}
	if err != nil {
		return "", err
	}
	return record.Text(), nil
}

func (s *Setup) deal(seats journal.Seats, seed string) (string, error) {
	rules, err := game.NewRules(s.gameMap.Board, s.options(seats), seats.Players(), s.teams()...)
	if err == nil && !s.opening.KeepOrder {
		rules, err = game.NewRules(rules.Board, rules.Options, DrawOrder(rules, rand.New(rand.NewPCG(luck.Number(), luck.Number()))), rules.Teams...)
	}
	if err != nil {
		return "", api.Invalid(err)
	}
	record, _ := notation.New(rules, seed)
	return record.Text(), nil
}

// SeatsAtStart returns the seats as the game begins: bots fill the open ones, and
// place people's armies unless those asked to do that.
func (s *Setup) SeatsAtStart(lobby journal.Seats) (seats journal.Seats) {
	for _, seat := range lobby {
		if seat.Kind == journal.SeatOpen {
			seat.Kind, seat.Bot = journal.SeatBot, roster.Default
		}
		seat.PlaceRest = seat.IsPerson() && !s.placesByHand() && !s.DraftsArmies()
		seats = append(seats, seat)
	}
	return seats
}

// placesByHand holds too for those who asked to claim, even if they are two and are dealt (B3).
func (s *Setup) placesByHand() bool {
	asked, _ := s.askedOptions()
	return s.opening.PlaceByHand || asked.Claim
}

// DraftsArmies reports whether each person is to be offered a spread of his starting armies. They
// answer in turn, which on a long clock would cost a whole round of waiting.
func (s *Setup) DraftsArmies() bool {
	return s.opening.DraftArmies && !s.placesByHand() && s.opening.Clock.TurnSeconds < api.LongTurnSeconds
}
