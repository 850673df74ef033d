// Package sample makes up what a player cannot know: the dice to come, the order of the cards, and
// what fog hides. Lines of play that are tried on the same sample meet the same luck, so the
// difference between them shows in few samples.
package sample

import (
	"math/bits"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// Dice are the chance of one play-out. Each battle has a stream of its own, named by its turn and
// its target. So two lines meet the same luck in the same battle, whatever else they did first.
type Dice struct {
	Sample uint64
	turn   uint64
	target board.Territory
	rolled [board.Slots]uint64 // at each target, in this turn
	dealt  uint64
}

// Prepare tells the dice of the move that is about to be made.
func (d *Dice) Prepare(p *game.Position, m game.Move) {
	if turn := uint64(p.Round()*game.MaxPlayers + int(p.Mover())); turn != d.turn {
		d.turn = turn
		clear(d.rolled[:])
	}
	d.target = m.To
}

// Draw returns a number below n that depends on its keys and the sample alone. It mixes as SplitMix64 does.
func (d *Dice) Draw(n int, keys ...uint64) int {
	x := d.Sample
	for _, key := range keys {
		x += (key + 1) * 0x9e3779b97f4a7c15
		x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
		x = (x ^ x>>27) * 0x94d049bb133111eb
		x ^= x >> 31
	}
	scaled, _ := bits.Mul64(x, uint64(n))
	return int(scaled)
}

// Roll implements [game.Chance].
func (d *Dice) Roll() game.Die {
	d.rolled[d.target]++
	return game.Die(1 + d.Draw(6, d.turn, uint64(d.target), d.rolled[d.target]))
}

// Pick returns the next of a series of numbers below n, for a guess at what is hidden.
func (d *Dice) Pick(n int) int {
	d.dealt++
	return d.Draw(n, d.dealt, 0)
}

// Shuffle implements [game.Chance].
func (d *Dice) Shuffle(cards []game.Card) { shuffle(d, cards) }

// Assign implements [game.Chance].
func (d *Dice) Assign(missions []game.Mission, _ int) { shuffle(d, missions) }

func shuffle[T any](d *Dice, pile []T) {
	for i := range pile {
		j := i + d.Pick(len(pile)-i)
		pile[i], pile[j] = pile[j], pile[i]
	}
}
