package table

import (
	"log/slog"
	"maps"
	"slices"
	"time"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/lesson"
)

// A table's bots hand in what they have done, and let other tables' bots think,
// after so long or so many moves.
const (
	sliceTime  = 20 * time.Millisecond
	sliceMoves = 100
)

// A rehearsal is bots playing ahead on a copy of a table, outside its lock. The
// copy throws the table's dice, so a run of moves can be handed in, and saved,
// at once. Each bot still sees only its View.
type rehearsal struct {
	// position is the one that the moves answer.
	position int
	moves    []game.Move
	// proposal is what the awaited bot proposes after them, and reason what it says.
	proposal *pact.Terms
	reason   string

	stage *ledger
	log   *slog.Logger
}

// rehearse copies what bots need of the table, and hands them the events that they have not seen.
func (t *Table) rehearse() *rehearsal {
	stage := newLedger(nil)
	stage.opening, stage.seats, stage.pacts = t.opening, slices.Clone(t.seats), t.pacts.Clone()
	if t.match != nil {
		stage.match = t.match.clone()
	}
	for _, s := range t.seats {
		if !s.isPerson() {
			t.bots.mind(&s)
		}
	}
	stage.bots = t.bots
	stage.bots.minds, t.bots.unseen = maps.Clone(t.bots.minds), map[colour][]game.Event{}
	return &rehearsal{position: t.position(), stage: stage, log: t.log.With("table", t.keys.ID)}
}

// playSlice plays until a person is awaited, a bot proposes a pact, or the slice is used up.
func (r *rehearsal) playSlice() error {
	began := time.Now()
	for r.stage.botIsAwaited() {
		r.showEvents()
		if r.parley(); r.proposal != nil {
			break
		}
		if err := r.playMove(); err != nil {
			return err
		}
		if len(r.moves) >= sliceMoves || time.Since(began) >= sliceTime {
			break
		}
	}
	r.showEvents()
	return nil
}

// playSetUp plays as much of the set-up as nobody wants a say in.
func (r *rehearsal) playSetUp() error {
	for r.stage.round() == 0 && r.stage.botIsAwaited() {
		r.showEvents()
		if err := r.playMove(); err != nil {
			return err
		}
	}
	return nil
}

func (r *rehearsal) showEvents() {
	for c, events := range r.stage.bots.unseen {
		r.report(r.stage.bots.minds[c].watch(events))
	}
	clear(r.stage.bots.unseen)
}

// parley lets a bot open its turn with a proposal. One that the table would
// refuse, such as a repeat, is not made.
func (r *rehearsal) parley() {
	stage, s := r.stage, r.stage.awaitedSeat()
	if s.isPerson() || stage.opening.Lesson != "" || !stage.match.atTurnStart() || stage.bots.parleyed == stage.position() {
		return
	}
	stage.bots.parleyed = stage.position()
	seat := s.Colour.inGame()
	terms, reason, wanted, err := stage.bots.mind(s).propose(stage.match.view(seat), stage.pacts.Standing(seat))
	if r.report(err); wanted && stage.checkProposal(terms) == nil {
		r.proposal, r.reason = &terms, reason
	}
}

func (r *rehearsal) playMove() error {
	move := r.choose(r.stage.awaitedSeat())
	_, err := r.stage.apply(move)
	r.moves = append(r.moves, move)
	return err
}

// choose returns the awaited seat's move, from the lesson's file or from a bot.
func (r *rehearsal) choose(s *seat) game.Move {
	stage, view := r.stage, r.stage.match.view(s.Colour.inGame())
	if move, scripted := stage.lessonMove(view); scripted && !s.isPerson() {
		return move
	}
	move, err := stage.bots.mind(s).move(view, stage.pacts.Standing(view.Viewer))
	if err != nil {
		// A fault in a strong bot must not freeze the game.
		r.report(err)
		stage.bots.forget(s.Colour)
		move = newBot("recruit").Move(stage.match.view(view.Viewer))
	}
	return move
}

// lessonMove returns the move that a lesson's file has next for a viewer, if it is legal.
func (l *ledger) lessonMove(v *game.View) (move game.Move, found bool) {
	if l.opening.Lesson == "" {
		return move, false
	}
	script, err := lesson.Read(l.opening.From)
	if err != nil {
		return move, false
	}
	return script.Move(v, l.match.progress.Made[v.Viewer])
}

func (r *rehearsal) report(fault error) {
	if fault != nil {
		r.log.Error("a bot could not move", "position", r.stage.position(), "error", fault)
	}
}
