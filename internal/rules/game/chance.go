package game

import (
	"crypto/sha256"
	"math/bits"
	"math/rand/v2"
)

// A Die is the face that a die shows, from 1 to 6. Zero is a die not rolled.
type Die uint8

// Chance supplies a game's dice and shuffles.
type Chance interface {
	Roll() Die
	// Shuffle puts the cards in their new order, top first. They arrive in
	// board order, wilds last.
	Shuffle(cards []Card)
	// Assign shuffles the missions, of which so many are then dealt from the top (G4).
	Assign(missions []Mission, dealt int)
}

// SeededChance draws every outcome from a seed. What it yields is a published
// format (docs/notation.md): saved games are verified against it.
type SeededChance struct {
	words rand.ChaCha8
}

// Seeded returns the chance that a seed stands for.
func Seeded(seed string) *SeededChance {
	c := new(SeededChance)
	c.words.Seed(sha256.Sum256([]byte("nukerisk chance " + seed)))
	return c
}

// draw scales the stream's next word to [0, n). Each draw takes exactly one
// word, so the n-th draw depends on the seed and n alone.
func (c *SeededChance) draw(n int) int {
	scaled, _ := bits.Mul64(c.words.Uint64(), uint64(n))
	return int(scaled)
}

// Roll rolls a die, with one draw.
func (c *SeededChance) Roll() Die { return Die(c.draw(6) + 1) }

// Shuffle is a Fisher-Yates shuffle, with one draw for each card but the last.
func (c *SeededChance) Shuffle(cards []Card) { shuffle(c, cards) }

// Assign shuffles all the missions, as Shuffle does cards.
func (c *SeededChance) Assign(missions []Mission, _ int) { shuffle(c, missions) }

func shuffle[T any](c *SeededChance, pile []T) {
	for i := 0; i < len(pile)-1; i++ {
		j := i + c.draw(len(pile)-i)
		pile[i], pile[j] = pile[j], pile[i]
	}
}
