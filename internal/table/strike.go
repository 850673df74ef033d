package table

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/strike"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/state"
)

// The commands about a strike of several salvos.

// planStrike plans one, from the player's View alone.
func planStrike(c *call) error {
	var view *game.View
	var known pact.Standing
	var seats journal.Seats
	err := c.read(func(s *state.State) error {
		view, known, seats = s.Match.View(s.Match.Awaited()), s.Match.Standing(s.Match.Awaited()), s.Seats()
		return nil
	})
	if err == nil {
		c.reply.StrikePlan, err = strike.Plan(view, *c.request.PlanStrike, known, seats.NameOf)
	}
	return err
}

// fire launches salvos in one change, for as long as nothing comes between them. It stops where
// play would refuse, since in fog a refusal would tell of interceptors, or of a last army, for free.
func fire(c *call, tx *transaction) error {
	s := tx.state
	salvos, err := s.Match.ReadSalvos(c.request.Fire.Moves, s.Seats())
	if err != nil {
		return err
	}
	tx.beginMoves(salvos[0].Seat)
	step := s.Match.Step()
	for _, salvo := range salvos {
		if !s.IsPlaying() || !s.Match.MayFollow(salvo, step) {
			break
		}
		if err := tx.move(salvo, tx.requester); err != nil {
			return err
		}
		c.reply.Fired++
	}
	return nil
}
