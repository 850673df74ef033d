package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario/goal"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/text/names"
)

// The limits of a scenario. Those on pieces and builds hold only if it has a goal, and keep judging it cheap.
const (
	MaxFileSize = 256 << 10
	MaxTitle    = 80   // characters
	MaxText     = 1000 // characters of a briefing, a nudge or a reason
	MaxGoals    = 4
	MaxTurns    = 5
	MaxPieces   = 1000 // armies and weapons together
	MaxBuilds   = 200  // for all the continents together, and for a set
	maxSteps    = 2000 // moves and rolls in the file
)

// DefaultOdds is the least chance, in hundredths, where a file states none.
const DefaultOdds = 70

// Read reads a scenario, which may be a stranger's. Its error is a [*notation.Error].
func Read(src []byte) (*Scenario, error) {
	if len(src) > MaxFileSize {
		return nil, &notation.Error{Line: 1, Err: fmt.Errorf("a scenario is at most %d KB", MaxFileSize>>10)}
	}
	r := reader{Scenario: new(Scenario), src: src, first: map[string]int{}}
	var began game.State
	var err error
	r.record, err = notation.WalkWithin(context.Background(), src, maxSteps, func(m notation.Moment) {
		if r.lastLine = m.Line; m.Move == nil {
			began = *m.State
		} else {
			r.moves = append(r.moves, *m.Move)
		}
	})
	if err != nil {
		return nil, err
	}
	r.start = *r.record.State()
	if r.Scripted = slices.ContainsFunc(r.record.Notes, func(n notation.Note) bool { return n.Key == "scripted" }); r.Scripted {
		r.start = began
	}
	if r.start.Over() {
		return nil, &notation.Error{Line: r.lastLine, Err: errors.New("the game is over before the scenario begins")}
	}
	r.Seat, r.Odds = r.start.Awaited(), DefaultOdds
	for i, note := range r.record.Notes {
		if err := r.readNote(i, note.Key, strings.TrimSpace(note.Text)); err != nil {
			return nil, r.at(i, err)
		}
	}
	if !r.Judged() {
		return r.Scenario, nil
	}
	r.Risk = 100 - r.Odds
	if err := r.settleTurns(); err != nil {
		return nil, r.at(cmp.Or(r.first["turns"], r.first["goal"]), err)
	}
	if err := cmp.Or(r.checkTask(), r.checkSize()); err != nil {
		return nil, r.at(r.first["goal"], err)
	}
	return r.Scenario, nil
}

type reader struct {
	*Scenario
	src      []byte
	lastLine int
	first    map[string]int // the index of the first note with each key
}

// at places an error at the line of a note.
func (r *reader) at(note int, err error) error {
	return &notation.Error{Line: notation.NoteLines(r.src)[note], Err: err}
}

func (r *reader) readNote(index int, key, text string) (err error) {
	_, repeated := r.first[key]
	if !repeated {
		r.first[key] = index
	}
	switch key {
	case "goal":
		return r.readGoal(text)
	case "key":
		r.Keys = append(r.Keys, text)
		return nil
	case "fails":
		line, err := r.line(text)
		r.Fails = append(r.Fails, line)
		return err
	case "title":
		r.Title, err = text, checkLength(key, text, MaxTitle)
	case "briefing":
		r.Briefing, err = text, checkLength(key, text, MaxText)
	case "nudge":
		r.Nudge, err = text, checkLength(key, text, MaxText)
	case "reason":
		r.Reason, err = text, checkLength(key, text, MaxText)
	case "turns":
		r.Turns, err = number("the limit of turns", text, 0, MaxTurns)
	case "odds":
		r.Odds, err = number("the least chance", text, 1, 100)
	case "best":
		r.Best, err = number("the solution's chance", text, 1, 100)
	case "solution":
		r.Solution, err = r.line(text)
	default:
		return nil
	}
	if repeated {
		return fmt.Errorf("a scenario has only one %q line", "note "+key)
	}
	return err
}

func checkLength(key, text string, most int) error {
	if n := utf8.RuneCountInString(text); n > most {
		return fmt.Errorf("the %s has %d characters, and may have %d", key, n, most)
	}
	return nil
}

func number(what, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is a number from %d to %d, not %s", what, least, most, names.Quote(text))
	}
	return n, nil
}

// line reads the player's moves, with semicolons between them.
func (r *reader) line(text string) (moves []game.Move, err error) {
	for written := range strings.SplitSeq(text, ";") {
		m, err := notation.ParseMove(r.start.Rules().Board, r.Seat, written)
		if err != nil {
			return nil, err
		} else if m.Seat != r.Seat {
			return nil, fmt.Errorf("a line has only %s's own moves, and none of %s's", r.Seat, m.Seat)
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func (r *reader) readGoal(text string) error {
	g, err := goal.Parse(r.start.Rules(), text)
	switch {
	case err != nil:
		return err
	case len(r.Goals) == MaxGoals:
		return fmt.Errorf("a scenario has at most %d goals", MaxGoals)
	case (g.Kind == goal.Out || g.Kind == goal.Deny) && r.start.Rules().Side(r.Seat).Has(g.Seat):
		return fmt.Errorf("%s has the move, so the goal cannot be aimed at %s", r.Seat, g.Seat)
	case g.Places.Meets(r.start.Craters()):
		return fmt.Errorf("nobody can occupy a crater, such as %s", goal.Named(r.start.Rules().Board, g.Places.And(r.start.Craters())))
	}
	r.Goals = append(r.Goals, g)
	return nil
}

// settleTurns gives the player one turn unless the file says otherwise, or he has none to come.
func (r *reader) settleTurns() error {
	_, stated := r.first["turns"]
	needsNone := r.start.Step() == game.StepDoomsday || r.Lasting() && r.start.Mover() != r.Seat
	switch {
	case !stated && !needsNone:
		r.Turns = 1
	case r.Turns == 0 && !needsNone:
		return errors.New("this goal needs at least one turn")
	}
	return nil
}

func (r *reader) checkTask() error {
	p, j := &r.start.Position, judge.New(&r.Task, &r.start.Position)
	switch {
	case r.Scripted:
		return errors.New("a scripted scenario has its own dice, and so cannot have a goal")
	case p.Round() == 0:
		return errors.New(`a goal needs a position, which ends with its turn, as in "turn red"`)
	case p.Rules().Initiative && !p.Launched():
		return errors.New("a goal cannot be judged while dice settle who leads: use initiative=off")
	case p.Step() == game.StepDoomsday && r.Lasting():
		return fmt.Errorf("%s begins in a doomsday, and will have no next turn", r.Seat)
	case !r.Lasting() && j.Unmet(p) == nil:
		return errors.New("the goal is met before the first move")
	}
	return nil
}

func (r *reader) checkSize() error {
	p := &r.start.Position
	pieces, bonuses := p.TotalArmies(game.Neutral), 0
	for _, seat := range p.Rules().Players {
		pieces += p.Strength(seat)
	}
	for _, c := range p.Rules().Board.Continents {
		bonuses += c.Bonus
	}
	switch set := p.SetValue([3]game.Card{game.Wild, game.Wild, 0}); {
	case pieces > MaxPieces:
		return fmt.Errorf("a scenario with a goal has at most %d armies and weapons, not %d", MaxPieces, pieces)
	case max(bonuses, set) > MaxBuilds:
		return fmt.Errorf("in a scenario with a goal, a set is worth at most %d builds, and so are all the continents together", MaxBuilds)
	}
	return nil
}
