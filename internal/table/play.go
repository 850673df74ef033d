package table

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/forecast"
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

// beginMoves notes that the requester is back at his seat, and charges him for any lateness.
func (tx *transaction) beginMoves(seat game.Seat) {
	s := tx.state
	s.Seating.ComeBack(tx.draft, tx.requester)
	s.Bots.Forget(journal.ColourOf(seat)) // any that stood in for him
	s.Clock.ChargeLateness(tx.draft, s.Wait())
}

// foresee makes a command of a question, whose answer is worked out outside the lock.
func foresee(question forecast.Question) func(*call) error {
	return func(c *call) error {
		var answer forecast.Answer
		err := c.read(func(s *state.State) (err error) {
			answer, err = question(s, &c.request)
			return err
		})
		if err != nil {
			return err
		}
		return answer(&c.reply)
	}
}

// hint is such a question, whose answer waits its turn to think.
func hint(c *call) error {
	t := c.visit.table
	return foresee(func(s *state.State, _ *api.Request) (forecast.Answer, error) {
		answer, err := forecast.Hint(s, &t.hints)
		return func(reply *api.Reply) error {
			return t.think(t.config.Queues.Hints, func() error { return answer(reply) })
		}, err
	})(c)
}

func help(c *call, tx *transaction) error {
	return tx.state.Match.Attempt().Help(tx.draft, c.request.Help)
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
