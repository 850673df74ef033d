// Package fair is the promise behind a table's dice: the server shows the hash
// of a secret seed before the first move, and the seed after the last.
package fair

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"nukerisk/internal/notation"
)

// NoteKey is the note in which a saved game repeats its commitment.
const NoteKey = "commitment"

// NewSeed returns a seed that cannot be guessed from its commitment.
func NewSeed() string { return strings.ToLower(rand.Text() + rand.Text()) }

// Commitment returns the SHA-256 of a seed, in hexadecimal.
func Commitment(seed string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(seed))) }

// A Proof is what Verify has shown.
type Proof struct {
	notation.Audit
	Commitment string
	// FromPosition says that the game began at a position, which no seed vouches for.
	FromPosition bool
}

// Verify plays a saved game, and tests each roll and shuffle against its seed,
// and the seed against the file's commitment and the one noted, if given.
func Verify(file []byte, noted string) (proof Proof, err error) {
	record, err := notation.Walk(file, func(m notation.Moment) {
		proof.FromPosition = proof.FromPosition || m.Move == nil && m.State.Round() > 0
	})
	if err != nil {
		return proof, err
	}
	if proof.Audit, err = record.Verify(); err != nil {
		return proof, err
	}
	proof.Commitment = Commitment(record.Seed())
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

// matches allows for the case and spacing of a hash that was copied by hand.
func (p Proof) matches(commitment string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(commitment), ""), p.Commitment)
}
