package table

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/attackline"
	"nukerisk/internal/study/threat"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/state"
)

// The questions that look further than one move. Each is answered from the player's View alone, outside the lock.

func attackLine(c *call) error {
	var view *game.View
	var known pact.Standing
	var seats journal.Seats
	err := c.read(func(s *state.State) error {
		view, known, seats = s.Match.View(s.Match.Awaited()), s.Match.Standing(s.Match.Awaited()), s.Seats()
		return nil
	})
	if err == nil {
		c.reply.AttackLine, err = attackline.Odds(view, *c.request.AttackLine, known, seats.NameOf)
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
