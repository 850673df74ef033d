package game_test

import (
	"crypto/sha256"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"nukerisk/internal/rules/game"
)

// The test follows docs/notation.md, which promises this function to those who verify games.
func TestSeededChanceIsAsDocumented(t *testing.T) {
	words := rand.NewChaCha8(sha256.Sum256([]byte("nukerisk chance some text")))
	draw := func(n int) int {
		product := new(big.Int).Mul(new(big.Int).SetUint64(words.Uint64()), big.NewInt(int64(n)))
		return int(product.Rsh(product, 64).Int64())
	}
	chance := game.Seeded("some text")
	for range 100 {
		if got, want := chance.Roll(), game.Die(draw(6)+1); got != want {
			t.Fatalf("rolled %d, want %d", got, want)
		}
		got, want := []game.Card{0, 1, 2, 3, 4}, []game.Card{0, 1, 2, 3, 4}
		chance.Shuffle(got)
		for i := range len(want) - 1 {
			j := i + draw(len(want)-i)
			want[i], want[j] = want[j], want[i]
		}
		if !slices.Equal(got, want) {
			t.Fatalf("shuffled to %v, want %v", got, want)
		}
	}
}
