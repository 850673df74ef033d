package analyst

import (
	"nukerisk/internal/bot/sample"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// dice are a game's chance, told of each move before it is made.
type dice interface {
	game.Chance
	Prepare(p *game.Position, m game.Move)
	// Pick returns a number below n, for a guess at what is hidden.
	Pick(n int) int
}

// steadyDice fall so that the attacker always loses the same share of what he could expect to, and
// never rolls a triple. A bot that plays on them shows its plan.
type steadyDice struct {
	sample.Dice // for the cards
	share       float64
	owed        float64
	position    *game.Position
	move        game.Move
	faces       []game.Die // what is left of the present roll
}

func (d *steadyDice) Prepare(p *game.Position, m game.Move) { d.position, d.move = p, m }

func (d *steadyDice) Roll() game.Die {
	if len(d.faces) == 0 {
		d.throw()
	}
	face := d.faces[0]
	d.faces = d.faces[1:]
	return face
}

func (d *steadyDice) throw() {
	p, m := d.position, d.move
	attack, defend := m.N, min(game.MaxDefendDice, p.Armies(m.To))
	if m.Kind == game.MoveBlitz {
		attack = min(game.MaxAttackDice, p.ArmiesOf(m.Seat, m.From)-max(m.N, p.Garrison(m.From)))
	}
	d.owed += float64(d.share * expectedLoss(attack, defend, false))
	lost := max(0, min(attack, defend, int(d.owed+0.5)))
	d.owed -= float64(lost)
	// These dice beat a defender's 1, and lose to his 6. His highest meet the attacker's highest.
	d.faces = append(d.faces, []game.Die{5, 4, 3}[:attack]...)
	for i := range defend {
		if i < lost {
			d.faces = append(d.faces, 6)
		} else {
			d.faces = append(d.faces, 1)
		}
	}
}

// expectedLoss is the armies that an attacker can expect to lose in a roll that is not void.
func expectedLoss(attack, defend int, triples bool) float64 {
	if triples {
		return expectedLosses[1][attack][defend]
	}
	return expectedLosses[0][attack][defend]
}

var expectedLosses = func() (losses [2][game.MaxAttackDice + 1][game.MaxDefendDice + 1]float64) {
	for i := range losses {
		for attack := 1; attack <= game.MaxAttackDice; attack++ {
			for defend := 1; defend <= game.MaxDefendDice; defend++ {
				chances := odds.Roll(attack, defend, i == 1).Decided().AttackerLoss
				losses[i][attack][defend] = chances[1] + 2*chances[2]
			}
		}
	}
	return losses
}()
