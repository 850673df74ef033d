package turning

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// A turn is what has happened since one began.
type turn struct {
	mover  game.Seat
	before game.Position
	// over says that the next has begun. Until somebody moves in it, craters can still put a player out.
	over bool

	lost        [game.Owners]int // armies, to dice and weapons
	luck        float64          // the armies that the dice gave the mover, beyond the average
	taken       int              // territories
	traded      int              // builds
	cardsWon    int
	drew        bool
	fired       int
	firstStrike bool
	// cardStrike is the Nuked event of a card, and triples are those of the dice.
	cardPlayed          bool
	cardStrike, triples []game.Event
	doomsdays           game.Seats
	out, perished       game.Seats
}

func beginTurn(p *game.Position) *turn { return &turn{mover: p.Mover(), before: *p} }

func (t *turn) follow(events []game.Event) {
	for _, e := range events {
		switch {
		case e.Kind == game.TurnBegan:
			t.over = true
		case !t.over:
			t.note(e)
		case e.Kind == game.Eliminated:
			t.perished = t.perished.With(e.Seat)
		}
	}
}

func (t *turn) note(e game.Event) {
	switch e.Kind {
	case game.Rolled:
		if !e.Roll.Void {
			t.lost[e.Seat] += int(e.Roll.AttackerLoss)
			t.lost[e.Other] += int(e.Roll.DefenderLoss)
			expected, _ := odds.ExpectedLosses(&e.Roll, t.before.Rules().Fallout)
			t.luck += expected - float64(e.Roll.AttackerLoss)
		}
	case game.Struck:
		t.lost[e.Other] += int(e.N)
	case game.CardPlayed:
		t.cardPlayed = true
	case game.Nuked:
		if t.cardPlayed {
			t.cardStrike = append(t.cardStrike, e)
		} else {
			t.triples = append(t.triples, e)
		}
	case game.Conquered, game.WastelandEntered:
		t.taken++
	case game.Traded:
		t.traded += int(e.N)
	case game.CardDrawn:
		t.drew = true
	case game.CardsWon:
		if e.Seat == t.mover {
			t.cardsWon += int(e.N)
		}
	case game.Launched:
		if e.Seat == t.mover {
			t.fired += int(e.Weapons)
		}
	case game.FirstStrike:
		t.firstStrike = t.firstStrike || e.Seat == t.mover
	case game.DoomsdayBegan:
		t.doomsdays = t.doomsdays.With(e.Seat)
	case game.Eliminated:
		t.out = t.out.With(e.Seat)
	}
}
