package notation

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// An Error is what is wrong with a file, and where.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// atLine places an error, unless it has a line of its own.
func atLine(number int, err error) error {
	if _, placed := errors.AsType[*Error](err); placed || err == nil {
		return err
	}
	return &Error{number, err}
}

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
	return WalkContext(context.Background(), src, watch)
}

// WalkContext is Walk, and gives up with the error of ctx when that ends.
func WalkContext(ctx context.Context, src []byte, watch func(Moment)) (*Record, error) {
	return (&reader{ctx: ctx, watch: watch, record: unstarted()}).walk(src)
}

// WalkWithin is WalkContext for a file that somebody hands in. Its map is held to [board.MaxBorders], and its
// game to so many moves and rolls together. A longer one costs about as much work as that, and no more.
func WalkWithin(ctx context.Context, src []byte, steps int, watch func(Moment)) (*Record, error) {
	return (&reader{ctx: ctx, watch: watch, record: unstarted(), mostSteps: steps}).walk(src)
}

func (r *reader) walk(src []byte) (*Record, error) {
	if err := r.read(src); err != nil {
		return nil, err
	}
	if err := r.start(); err != nil {
		return nil, atLine(r.number, err)
	}
	return r.record, nil
}

// Check is Read for a file that is only to be tested. One with no move and no
// check never starts its game, and so needs no chance.
func Check(src []byte) error {
	return (&reader{watch: func(Moment) {}, record: unstarted(), dropsNotes: true}).read(src)
}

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
	ctx    context.Context // nil if it is never stopped
	watch  func(Moment)
	number int // of the last line that said something
	opening
	position *position // nil for a game from set-up
	record   *Record
	started  bool
	// dropsNotes says that nobody will look at the record.
	dropsNotes bool

	steps, mostSteps int
	size             int // of the file, in bytes
}

// unstarted returns a record that can take notes and chance before its map is known.
func unstarted() *Record { return &Record{script: newScript(nil, "")} }

var lineWords = slices.Concat(seatIDs(game.Neutral), positionWords, board.Keywords,
	[]string{"rules", "players", "team", "seed", "note", "map", "dice", "shuffle", "assign", "expect", "refuse"})

func (r *reader) read(src []byte) error {
	r.size = len(src)
	if err := eachLine(src, r.readLine); err != nil {
		return err
	}
	return atLine(max(1, r.number), r.checkWhole())
}

func (r *reader) readLine(l *line, number int) error {
	if r.number = number; r.ctx != nil && r.ctx.Err() != nil {
		return r.ctx.Err()
	}
	word := l.word("")
	_, isSeat := game.ParseSeat(word)
	switch {
	case !isSeat && slices.Contains(verbs, word):
		return fmt.Errorf("a move begins with its seat, as in \"red %s …\"", word)
	case !isSeat && !slices.Contains(lineWords, word):
		return names.Unknown("word", word, lineWords)
	case r.rules == nil || word == "rules" || word == "players":
		return r.readRules(word, l)
	case word == "team" && (r.started || r.position != nil):
		return errors.New("a team line comes before the position and play")
	case word == "team":
		return r.readTeam(l)
	case isMapWord(word):
		return r.readMap(word, l, number)
	case word == "seed":
		return r.readSeed(l)
	case word == "note":
		r.addNote(Note{l.word("the note's key"), l.text()})
	case word == "dice":
		r.record.script.readDice(l, number)
	default:
		return r.readOnMap(word, l)
	}
	return l.done()
}

// addNote makes room once for a flood of notes, each of which takes five times its line.
func (r *reader) addNote(note Note) {
	const flood = 4096
	if r.dropsNotes {
		return
	}
	if len(r.record.Notes) == flood {
		r.record.Notes = slices.Grow(r.record.Notes, r.size/len("note a\n"))
	}
	r.record.Notes = append(r.record.Notes, note)
}

// readOnMap takes a line that may name the map's places.
func (r *reader) readOnMap(word string, l *line) error {
	if err := r.settleMap(); err != nil {
		return err
	}
	l.board, l.players = r.rules.Board, r.rules.Players
	switch seat, isSeat := game.ParseSeat(word); {
	case isSeat:
		return r.readMove(seat, l)
	case word == "expect":
		return r.readExpect(l)
	case word == "refuse":
		return r.readRefuse(l)
	case word == "shuffle":
		r.record.script.readShuffle(l, r.number)
	case word == "assign":
		r.record.script.readAssign(l, r.number)
	default:
		return r.readPosition(word, l)
	}
	return l.done()
}

// checkWhole refuses a file that has not said enough for its game to start.
func (r *reader) checkWhole() error {
	if err := r.checkReady(); err != nil {
		return err
	}
	if r.position != nil && !r.position.complete {
		return errors.New(`a position ends with its turn, as in "turn red"`)
	}
	return r.settleMap()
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
	if err := r.checkWhole(); err != nil {
		return err
	}
	if r.mostSteps > 0 {
		if err := r.rules.Board.CheckBorders(); err != nil {
			return err
		}
	}
	r.record.script.board = r.rules.Board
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
	played, err := r.playWithin(m)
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
