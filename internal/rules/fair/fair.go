// Package fair is the promise behind a table's dice: the server shows the hash
// of a secret seed before the first move, and the seed after the last.
package fair

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// NoteKey is the note in which a saved game repeats its commitment.
const NoteKey = "commitment"

// Commitment returns the SHA-256 of a seed, in hexadecimal.
func Commitment(seed string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(seed))) }

// A Proof is what Verify has shown.
type Proof struct {
	notation.Audit
	Commitment string
	// FromPosition says that the game began at a position, whose armies and hands
	// no seed vouches for.
	FromPosition bool
}

// Verify plays a saved game, and tests each roll and shuffle against its seed,
// and the seed against the file's commitment and the one noted, if given.
func Verify(file []byte, noted string) (proof Proof, err error) {
	var start game.State
	record, err := notation.Walk(file, func(m notation.Moment) {
		if m.Move == nil {
			start = *m.State
		}
	})
	if err != nil {
		return proof, err
	}
	if proof.Audit, err = record.Verify(); err != nil {
		return proof, err
	}
	proof.Commitment, proof.FromPosition = Commitment(record.Seed()), start.Round() > 0
	if proof.FromPosition && !pileFollows(&start, record.Seed()) {
		return proof, errors.New("the draw pile of the game's position is not in the order that the seed gives")
	}
	for _, note := range record.Notes {
		if note.Key == NoteKey && !proof.matches(note.Text) {
			return proof, errors.New("the seed does not match the file's own commitment")
		}
	}
	if noted != "" && !proof.matches(noted) {
		return proof, fmt.Errorf("the seed does not match the commitment that you noted: its hash is %s", proof.Commitment)
	}
	return proof, nil
}

// pileFollows reports whether a position's draw pile was shuffled by a seed.
func pileFollows(start *game.State, seed string) bool {
	fork, err := notation.Fork(start, seed)
	return err == nil && slices.Equal(fork.State().DrawPile(), start.DrawPile())
}

// matches allows for the case and spacing of a hash that was copied by hand.
func (p Proof) matches(commitment string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(commitment), ""), p.Commitment)
}
