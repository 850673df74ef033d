package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

// An Error is what is wrong with a file, and where.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// A Moment is a game just after it started, or just after a move.
type Moment struct {
	Line   int
	Move   *game.Move // nil at the start
	Events []game.Event
	State  *game.State // changes with the next move: copy it to keep it
}

// Read plays a file to its end, with its checks. Its error is an [*Error].
func Read(src []byte) (*Record, error) { return Walk(src, func(Moment) {}) }

// Walk is Read, and shows each moment of the game to watch.
func Walk(src []byte, watch func(Moment)) (*Record, error) {
	r := &reader{watch: watch}
	if err := r.read(src); err != nil {
		return nil, err
	}
	if err := r.start(); err != nil {
		return nil, &Error{r.number, err}
	}
	return r.record, nil
}

// Check is Read for a file that is only to be tested. One with no move and no
// check never starts its game, and so needs no chance.
func Check(src []byte) error { return (&reader{watch: func(Moment) {}}).read(src) }

// An Audit counts the outcomes that Verify has compared.
type Audit struct{ Dice, Shuffles int }

// Verify tests that each die and shuffle that a record has used is the one its seed gives.
func (r *Record) Verify() (Audit, error) {
	switch {
	case r.Seed() == "":
		return Audit{}, errors.New("the file has no seed line, so there is nothing to check its dice against")
	case r.script.deviation != nil:
		return Audit{}, r.script.deviation
	}
	return r.script.audit, nil
}

// A reader plays a file line by line.
type reader struct {
	watch    func(Moment)
	number   int // of the last line that said something
	options  *game.Options
	rules    *game.Rules
	position *position // nil for a game from set-up
	record   *Record
	started  bool
}

var lineWords = slices.Concat(seatIDs(game.Neutral), positionWords,
	[]string{"rules", "players", "seed", "note", "dice", "shuffle", "expect", "refuse"})

func (r *reader) read(src []byte) error {
	text, err := decode(src)
	if err != nil {
		return &Error{1, err}
	}
	number := 0
	for rest := range strings.SplitSeq(text, "\n") {
		number++
		if l := (line{board: board.World(), rest: rest}); l.more() {
			r.number = number
			if err := r.readLine(&l); err != nil {
				return &Error{number, err}
			}
		}
	}
	if err := r.checkReady(); err != nil {
		return &Error{max(1, r.number), err}
	}
	return nil
}

func (r *reader) readLine(l *line) error {
	word := l.word("")
	seat, isSeat := game.ParseSeat(word)
	switch {
	case !isSeat && slices.Contains(verbs, word):
		return fmt.Errorf("a move begins with its seat, as in \"red %s …\"", word)
	case !isSeat && !slices.Contains(lineWords, word):
		return unknown("word", word, lineWords)
	case r.rules == nil || word == "rules" || word == "players":
		return r.readOpening(word, l)
	case isSeat:
		return r.readMove(seat, l)
	case slices.Contains(positionWords, word):
		return r.readPosition(word, l)
	}
	switch word {
	case "seed":
		return r.readSeed(l)
	case "note":
		r.record.Notes = append(r.record.Notes, Note{l.word("the note's key"), l.text()})
	case "dice":
		r.record.script.readDice(l, r.number)
	case "shuffle":
		r.record.script.readShuffle(l, r.number)
	case "expect":
		return r.readExpect(l)
	case "refuse":
		return r.readRefuse(l)
	}
	return l.done()
}

// readOpening takes the rules line, which is first, or the players line, which is second.
func (r *reader) readOpening(word string, l *line) error {
	switch {
	case r.options == nil && word == "rules":
		r.options = new(l.options())
	case r.options != nil && r.rules == nil && word == "players":
		r.rules = l.players(*r.options)
		r.record = &Record{script: newScript(l.board, "")}
	case r.rules != nil:
		return fmt.Errorf("a file has only one %s line", word)
	default:
		return r.checkReady()
	}
	return l.done()
}

// checkReady refuses a file that has not said enough for its game to start.
func (r *reader) checkReady() error {
	switch {
	case r.options == nil:
		return errors.New(`a file begins with its rules, as in "rules fallout"`)
	case r.rules == nil:
		return errors.New(`the players follow the rules, as in "players red blue green"`)
	case r.position != nil && !r.position.complete:
		return errors.New(`a position ends with its turn, as in "turn red"`)
	}
	return nil
}

func (r *reader) readSeed(l *line) error {
	switch seed := l.text(); {
	case r.started:
		return errors.New("the seed must come before the first move or check")
	case r.record.Seed() != "":
		return errors.New("a file has only one seed line")
	case seed == "":
		return errors.New("the line ends where the seed's text should come")
	default:
		r.record.script.setSeed(seed)
		return nil
	}
}

func (r *reader) readPosition(word string, l *line) error {
	switch {
	case r.started:
		return fmt.Errorf("%s belongs to the position, which comes before the first move or check", word)
	case r.position == nil:
		r.position = &position{layout: game.NewLayout(r.rules)}
	case r.position.complete:
		return fmt.Errorf("%s belongs to the position, which has ended with its turn line", word)
	}
	return r.position.read(word, l)
}

// start begins the game, if it has not begun.
func (r *reader) start() error {
	if r.started {
		return nil
	}
	if err := r.checkReady(); err != nil {
		return err
	}
	var state *game.State
	var events []game.Event
	if r.position == nil {
		state, events = game.New(r.rules, &r.record.script, nil)
	} else {
		state, events = r.position.layout.Start(&r.record.script, nil)
		r.record.body = r.position.text
	}
	if err := r.record.script.err; err != nil {
		return err
	}
	r.started = true
	r.record.begin(state, events)
	r.watch(Moment{Line: r.number, Events: events, State: r.record.State()})
	return nil
}

// startFor begins the game for a line of play, if that line is well formed.
func (r *reader) startFor(l *line) error {
	if err := l.done(); err != nil {
		return err
	}
	return r.start()
}

func (r *reader) readMove(seat game.Seat, l *line) error {
	m := l.move(seat)
	if err := r.startFor(l); err != nil {
		return err
	}
	played, err := r.record.Play(m)
	if err != nil {
		return err
	}
	if len(r.record.body) > MaxFileSize {
		return errTooLarge
	}
	r.watch(Moment{r.number, &m, played.Events, r.record.State()})
	return nil
}

func (r *reader) readExpect(l *line) error {
	e := l.expectation()
	if err := r.startFor(l); err != nil {
		return err
	}
	return e.check(r.record.State())
}

func (r *reader) readRefuse(l *line) error {
	m := l.move(l.seat())
	if err := r.startFor(l); err != nil {
		return err
	}
	if r.record.State().Check(m) == nil {
		return fmt.Errorf("expected %q to be refused, but it is legal", FormatMove(l.board, m))
	}
	return nil
}
