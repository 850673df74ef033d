package match

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

// ReadSalvos returns launches of the awaited seat, each of which he could make now.
func (m *Match) ReadSalvos(texts []string, seats journal.Seats) (moves []game.Move, err error) {
	if len(texts) == 0 || len(texts) > board.MaxTerritories {
		return nil, api.Errorf(api.CodeInvalid, "A strike has from 1 to %d salvos.", board.MaxTerritories)
	}
	view := m.View(m.Awaited())
	for _, text := range texts {
		move, err := m.readMove(text, seats)
		if err != nil {
			return nil, err
		} else if move.Kind != game.MoveLaunch {
			return nil, api.Errorf(api.CodeInvalid, "Every move of a strike is a launch.")
		} else if err := view.Check(move); err != nil {
			return nil, illegal(err, m.Teller(seats).Name)
		}
		moves = append(moves, move)
	}
	return moves, nil
}

// MayFollow reports whether a salvo can follow at once those that were fired at a step: nobody
// has to answer them, they have not brought on another step, and it is still legal.
func (m *Match) MayFollow(salvo game.Move, step game.Step) bool {
	return m.Awaited() == salvo.Seat && m.Step() == step && m.Glance(salvo.Seat).Check(salvo) == nil
}
