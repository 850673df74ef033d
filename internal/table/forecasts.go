package table

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/attackline"
	"nukerisk/internal/study/threat"
	"nukerisk/internal/table/state"
)

// The questions that look further than one move. Each is answered from the player's View alone, outside the lock.

// knowledge is a copy of all that the awaited seat may know.
type knowledge struct {
	view   *game.View
	pacts  pact.Standing
	nameOf func(game.Seat) string
}

func knowledgeOfMover(s *state.State) knowledge {
	seat := s.Match.Awaited()
	return knowledge{s.Match.View(seat), s.Match.Standing(seat), s.Match.Teller(s.Seats()).Name}
}

func (c *call) readKnowledge() (mover knowledge, err error) {
	err = c.read(func(s *state.State) error {
		mover = knowledgeOfMover(s)
		return nil
	})
	return mover, err
}

func attackLine(c *call) error {
	mover, err := c.readKnowledge()
	if err == nil {
		c.reply.AttackLine, err = attackline.Odds(mover.view, *c.request.AttackLine, mover.pacts, mover.nameOf)
	}
	return err
}

func threats(c *call) error {
	asked := c.request.Threats
	var view *game.View
	var moves []game.Move
	err := c.read(func(s *state.State) (err error) {
		seat := asked.Seat.InGame()
		switch {
		case s.Setup.ThreatsHidden(s.Seats()):
			return forbidden("The host has turned warnings of a wipe-out off.")
		case asked.After != "" && seat != s.Match.Awaited():
			return forbidden("It is not your move.")
		case asked.After != "":
			moves, err = s.Match.ReadBatch([]string{asked.After}, s.Seats())
		}
		view = s.Match.View(seat)
		return err
	})
	switch {
	case err != nil:
	case moves != nil:
		c.reply.Threats, err = threat.After(view, moves[0])
	default:
		c.reply.Threats = threat.All(view)
	}
	return err
}

func hideThreats(c *call, tx *transaction) error {
	tx.state.Setup.HideThreats(tx.draft, *c.request.HideThreats)
	return nil
}
