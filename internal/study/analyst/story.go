package analyst

import "nukerisk/internal/rules/game"

// A story is what befell a seat in one play-out.
type story struct {
	won  bool       // in his own turn
	card bool       // he earned one
	out  game.Seats // whom he put out
	// fellTo has, for each seat that went out in a later turn, whose turn that was.
	fellTo [game.MaxPlayers]game.Seats
	// struck is who took the first strike, and salvoKills the armies that the seat's own salvos killed.
	struck     game.Seats
	salvoKills int
	// luck is the armies that each owner has, more than the odds of the rolls would give him.
	luck [game.Owners]float64
	// triple says that one was rolled.
	triple bool
}

func (s *story) note(e *game.Event, seat game.Seat, ownTurn bool, rules *game.Rules) {
	switch e.Kind {
	case game.Rolled:
		if r := &e.Roll; r.Void {
			s.triple = true
		} else {
			lost := float64(r.AttackerLoss) - expectedLoss(len(r.AttackDice()), len(r.DefendDice()), rules.Fallout)
			s.luck[e.Seat] -= lost
			s.luck[e.Other] += lost
		}
	case game.Eliminated:
		if ownTurn && e.Seat != seat {
			s.out = s.out.With(e.Seat)
		} else {
			s.fellTo[e.Seat] = game.SeatsOf(e.Other)
		}
	case game.FirstStrike:
		s.struck = game.SeatsOf(e.Seat)
	case game.Struck:
		if ownTurn && e.Seat == seat && e.Other != seat {
			s.salvoKills += int(e.N)
		}
	case game.CardDrawn:
		s.card = s.card || ownTurn
	case game.GameEnded:
		s.won = ownTurn && e.Winners.Has(seat)
	}
}
