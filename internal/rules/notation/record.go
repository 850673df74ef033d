// Package notation turns text into games and games into text. The format is
// docs/notation.md.
//
// A [Record] is a game in play together with its text. [Read] makes one from a
// file and [New] from rules and a seed; [Record.Play] extends it, and
// [Record.Text] is the saved game.
package notation

import (
	"slices"
	"strings"

	"nukerisk/internal/rules/game"
)

// A Record is a game and all that it takes to play it again.
type Record struct {
	Notes []Note

	state  game.State
	script script
	body   []byte // the position, then each move after its chance
}

// New starts a game at set-up, with chance from a seed that is not empty. It
// also returns what the deal brought about.
func New(rules *game.Rules, seed string) (*Record, []game.Event) {
	r := &Record{script: newScript(rules.Board, seed)}
	state, events := game.New(rules, &r.script, nil)
	r.begin(state, events)
	return r, events
}

func (r *Record) begin(state *game.State, events []game.Event) {
	r.state = *state
	chance, _ := r.script.take(events)
	r.body = append(r.body, chance...)
}

// State returns the game as it stands. Change it only through Play.
func (r *Record) State() *game.State { return &r.state }

// Seed returns where the game's chance comes from, or "" if only from its lines.
func (r *Record) Seed() string { return r.script.seed }

// Clone returns a record that can be played on without changing r.
func (r *Record) Clone() *Record {
	c := *r
	c.Notes, c.body = slices.Clip(c.Notes), slices.Clip(c.body)
	c.script.clip()
	return &c
}

// Played is the result of moves.
type Played struct {
	Events []game.Event
	// Text is the lines for these moves. Appended to the record's earlier
	// Text, they make a file of the game as it now stands.
	Text string
}

// Play makes all the moves, or none: on an error the record is as it was.
func (r *Record) Play(moves ...game.Move) (Played, error) {
	before := *r
	var played Played
	var text strings.Builder
	for _, m := range moves {
		start := len(played.Events)
		events, err := r.state.Apply(m, &r.script, played.Events)
		if err == nil {
			err = r.script.err
		}
		if err != nil {
			*r = before
			return Played{}, err
		}
		played.Events = events
		used, fresh := r.script.take(events[start:])
		move := FormatMove(r.state.Rules().Board, m) + "\n"
		r.body = append(append(r.body, used...), move...)
		text.WriteString(fresh)
		text.WriteString(move)
	}
	played.Text = text.String() + r.result()
	return played, nil
}

// result is the line that ends a finished game.
func (r *Record) result() string {
	if !r.state.Over() {
		return ""
	}
	return "expect " + status(&r.state) + "\n"
}

// Text returns the saved game, with all its chance written out. It holds every
// secret: the seed, the draw pile, and through them the hands.
func (r *Record) Text() string {
	var text strings.Builder
	text.WriteString(header(r.state.Rules(), r.Seed(), r.Notes))
	text.Write(r.body)
	if !r.state.Over() {
		text.WriteString(r.script.leftover().format(r.script.board, nil))
	}
	text.WriteString(r.result())
	return text.String()
}
