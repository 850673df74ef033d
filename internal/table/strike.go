package table

import (
	"nukerisk/internal/study/strike"
)

// The commands about a strike of several salvos.

// planStrike plans one, from the player's View alone.
func planStrike(c *call) error {
	mover, err := c.readKnowledge()
	if err == nil {
		c.reply.StrikePlan, err = strike.Plan(mover.view, *c.request.PlanStrike, mover.pacts, mover.nameOf)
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
