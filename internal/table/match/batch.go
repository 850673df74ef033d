package match

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/table/journal"
)

const maxBatch = 200

// ReadBatch returns the moves that the awaited seat may make now: all of them, or up to the one that ends the game.
func (m *Match) ReadBatch(texts []string, seats journal.Seats) (moves []game.Move, err error) {
	if len(texts) == 0 || len(texts) > maxBatch {
		return nil, api.Errorf(api.CodeInvalid, "A batch has from 1 to %d moves.", maxBatch)
	}
	// The batch is tried on a guess, so that no refusal can depend on a secret.
	seat := m.Awaited()
	var trial game.State
	chance := game.Seeded("trial")
	m.View(seat).Guess(chance, &trial)
	for i, text := range texts {
		move, err := m.readMove(text, seats)
		switch {
		case err != nil:
			return nil, err
		case i > 0 && !revealsNothing(moves[i-1]):
			return nil, api.Errorf(api.CodeInvalid, "In a batch, all moves but the last must be trade, place, arm or occupy.")
		}
		if _, err := trial.Apply(move, chance, nil); err != nil {
			return nil, illegal(err, m.Teller(seats).Name)
		}
		if moves = append(moves, move); trial.Over() {
			break
		}
	}
	return moves, nil
}

// readMove reads a move in the notation, which must be the awaited seat's.
func (m *Match) readMove(text string, seats journal.Seats) (game.Move, error) {
	move, err := notation.ParseMove(m.Rules().Board, m.Awaited(), text)
	if err != nil {
		return move, api.Invalid(err)
	} else if move.Seat != m.Awaited() {
		return move, api.Errorf(api.CodeForbidden, "Only %s may move now.", seats.NameOf(m.Awaited()))
	}
	return move, nil
}

func revealsNothing(m game.Move) bool {
	return m.Kind == game.MoveTrade || m.Kind == game.MovePlace || m.Kind == game.MoveArm || m.Kind == game.MoveOccupy
}
