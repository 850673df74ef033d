package analyst

import (
	"math/bits"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// dice are a game's chance, told of each move before it is made.
type dice interface {
	game.Chance
	prepare(p *game.Position, m game.Move)
	// pick returns a number below n, for a guess at what is hidden.
	pick(n int) int
}

// commonDice are the chance of one play-out. Each battle has a stream of its own, named by its turn
// and its target. So two lines meet the same luck in the same battle, whatever else they did first.
type commonDice struct {
	sample uint64
	turn   uint64
	target board.Territory
	rolled [board.Slots]uint64 // at each target, in this turn
	dealt  uint64
}

func (d *commonDice) prepare(p *game.Position, m game.Move) {
	if turn := uint64(p.Round()*game.MaxPlayers + int(p.Mover())); turn != d.turn {
		d.turn = turn
		clear(d.rolled[:])
	}
	d.target = m.To
}

// draw returns a number below n that depends on its keys and the sample alone. It mixes as SplitMix64 does.
func (d *commonDice) draw(n int, keys ...uint64) int {
	x := d.sample
	for _, key := range keys {
		x += (key + 1) * 0x9e3779b97f4a7c15
		x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
		x = (x ^ x>>27) * 0x94d049bb133111eb
		x ^= x >> 31
	}
	scaled, _ := bits.Mul64(x, uint64(n))
	return int(scaled)
}

func (d *commonDice) Roll() game.Die {
	d.rolled[d.target]++
	return game.Die(1 + d.draw(6, d.turn, uint64(d.target), d.rolled[d.target]))
}

func (d *commonDice) pick(n int) int {
	d.dealt++
	return d.draw(n, d.dealt, 0)
}

func (d *commonDice) Shuffle(cards []game.Card) { shuffle(d, cards) }

func (d *commonDice) Assign(missions []game.Mission, _ int) { shuffle(d, missions) }

func shuffle[T any](d *commonDice, pile []T) {
	for i := range pile {
		j := i + d.pick(len(pile)-i)
		pile[i], pile[j] = pile[j], pile[i]
	}
}

// steadyDice fall so that the attacker always loses the same share of what he could expect to, and
// never rolls a triple. A bot that plays on them shows its plan.
type steadyDice struct {
	commonDice // for the cards
	share      float64
	owed       float64
	position   *game.Position
	move       game.Move
	faces      []game.Die // what is left of the present roll
}

func (d *steadyDice) prepare(p *game.Position, m game.Move) { d.position, d.move = p, m }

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
