package table

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/advice"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/state"
)

// The commands about the game itself.

// play makes a person's moves, all or none.
func play(c *call, tx *transaction) error {
	s := tx.state
	moves, err := s.Match.ReadBatch(c.request.Play.Moves, s.Seats())
	if err != nil {
		return err
	}
	tx.beginMoves(moves[0].Seat)
	for _, move := range moves {
		if err := tx.move(move, tx.requester); err != nil || !s.IsPlaying() {
			return err
		}
	}
	return nil
}

// beginMoves notes that the requester is back at his seat, and charges him for any lateness.
func (tx *transaction) beginMoves(seat game.Seat) {
	s := tx.state
	s.Seating.ComeBack(tx.draft, tx.requester)
	s.Bots.Forget(journal.ColourOf(seat)) // any that stood in for him
	s.Clock.ChargeLateness(tx.draft, s.Wait())
}

// preview foretells a move, from the player's View alone.
func preview(c *call) error {
	var mover knowledge
	var moves []game.Move
	err := c.read(func(s *state.State) (err error) {
		mover = knowledgeOfMover(s)
		moves, err = s.Match.ReadBatch([]string{c.request.Preview.Move}, s.Seats())
		return err
	})
	if err == nil {
		c.reply.Preview = advice.Preview(mover.view, moves[0])
		c.reply.Preview.Warnings = append(c.reply.Preview.Warnings, advice.Betrayals(mover.view, moves[0], mover.pacts, mover.nameOf)...)
	}
	return err
}

func hint(c *call) error {
	t := c.visit.table
	var mover knowledge
	var position int
	err := c.read(func(s *state.State) error {
		if !s.Setup.HintsAllowed(s.Seats()) {
			return forbidden("Hints are off in a game between people, unless the host allows them.")
		}
		mover, position = knowledgeOfMover(s), s.Match.Position()
		return nil
	})
	if err != nil {
		return err
	}
	return t.think(t.config.Queues.Hints, func() error {
		c.reply.Hint = new(t.hints.Next(mover.view, mover.pacts, mover.nameOf))
		c.reply.Hint.Position = position
		return nil
	})
}

func standings(c *call) error {
	return c.read(func(s *state.State) error {
		c.reply.Standings = s.Match.Standings()
		return nil
	})
}

func placeRest(c *call, tx *transaction) error {
	return tx.state.Situation().PlaceRest(tx.draft, journal.Colour(c.request.PlaceRest))
}

func suggestSpread(c *call) error {
	return c.read(func(s *state.State) (err error) {
		c.reply.Spread, err = s.Situation().Spread()
		return err
	})
}

func deploy(c *call, tx *transaction) error {
	s := tx.state
	if err := s.Situation().Deploy(tx.draft, c.request.Deploy.Armies); err != nil {
		return err
	}
	s.Seating.ComeBack(tx.draft, tx.requester)
	return nil
}

func setOrders(c *call, tx *transaction) error {
	return tx.state.Situation().SetOrders(tx.draft, *c.request.Order, tx.state.Setup.Opening().Teams)
}

func pactChoices(c *call) error {
	return c.read(func(s *state.State) error {
		c.reply.PactChoices = s.Match.PactChoices(c.request.PactChoices.InGame())
		return nil
	})
}

func propose(c *call) error {
	return c.visit.table.propose(c.change, func(s *state.State) autoplay.Proposal {
		return autoplay.Proposal{Terms: c.request.Propose.InGame(s.Match.Rules().Board)}
	})
}

// propose puts terms to a seat, for a person or a bot. A bot considers them between
// two changes, outside the lock, and its answer is saved with the proposal.
func (t *Table) propose(change func(func(*transaction) error) error, read func(*state.State) autoplay.Proposal) error {
	var proposal autoplay.Proposal
	var consult func() (autoplay.Answer, error)
	err := change(func(tx *transaction) error {
		proposal = read(tx.state)
		err := tx.state.Match.CheckProposal(proposal.Terms)
		if err == nil {
			consult = tx.state.Bots.Consult(tx.state.Situation(), proposal.Terms)
		}
		return err
	})
	var answer autoplay.Answer
	if err == nil && consult != nil {
		err = t.think(t.config.Queues.Bots, func() (err error) { answer, err = consult(); return err })
	}
	if err != nil {
		return err
	}
	return change(func(tx *transaction) error {
		s, terms := tx.state, proposal.Terms
		id, err := s.Match.Propose(tx.draft, terms, proposal.Reason, s.Seats())
		if err != nil || terms.Kind.IsDeclared() || s.Seats().At(terms.To).IsPerson() {
			return err
		}
		return s.Match.Answer(tx.draft, id, terms.To, answer.Accepted, answer.Reason, s.Seats())
	})
}

func answer(c *call, tx *transaction) error {
	given := c.request.Answer
	return tx.state.Match.Answer(tx.draft, given.ID, given.Seat.InGame(), given.Accept, "", tx.state.Seats())
}
