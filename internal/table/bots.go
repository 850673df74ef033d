package table

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"time"

	"nukerisk/internal/advice"
	"nukerisk/internal/api"
	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/game"
	"nukerisk/internal/wire"
)

// A table's bots save what they have done, and let other tables' bots think,
// after so long or so many moves.
const (
	sliceTime  = 20 * time.Millisecond
	sliceMoves = 100
)

// awaitedPerson returns the seat whose person the game waits for, or nil.
func (l *ledger) awaitedPerson() *seat {
	if l.phase() != api.PhasePlaying {
		return nil
	}
	s, turn, step := l.seat(wire.SeatOf(l.match.Awaited())), turnOf(&l.match.Position), l.match.Step()
	switch {
	case !s.isPerson(), s.TimedOutIn == turn,
		s.PlaceRest && (step == game.StepClaim || step == game.StepDeploy),
		step == game.StepIntercept && s.standingOrder(turn) != api.OrderAsk:
		return nil
	case s.Away && (l.Clock.TurnSeconds == 0 || slices.ContainsFunc(l.peopleIn(), func(s seat) bool { return !s.Away })):
		// With everybody away the clock sets the pace, or the game would be over in a moment.
		return nil
	}
	return s
}

func (l *ledger) botIsAwaited() bool {
	return l.phase() == api.PhasePlaying && l.awaitedPerson() == nil
}

// proceed arranges for what must happen next with no request: a bot's move, or
// the end of a person's time.
func (t *Table) proceed() {
	switch {
	case t.botsBusy.Load():
	case t.trouble != "":
		t.setAlarm(time.Now().Add(retryInterval))
	case t.botIsAwaited():
		t.setAlarm(time.Now())
	default:
		t.setAlarm(t.dueAt())
	}
}

// moveOn is the alarm. It plays one slice for the bots, and sets itself again.
func (t *Table) moveOn() {
	if t.botsBusy.Swap(true) {
		return
	}
	err := t.venue.Think(WorkBot, func() error { return t.change(t.playSlice) })
	t.botsBusy.Store(false)
	t.read(func() error {
		t.setTrouble(err)
		t.proceed()
		return nil
	})
}

// setTrouble tells the viewers why the game stands still, or that it no longer does.
func (t *Table) setTrouble(err error) {
	trouble := ""
	if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Code == api.CodeStorage {
		trouble = refusal.Message + " The game will go on by itself once it can."
	} else if err != nil {
		trouble = "A bot could not move. The server's log says why."
		t.log.Error("a bot could not move", "table", t.keys.ID, "error", err)
	}
	if trouble != t.trouble {
		t.trouble = trouble
		t.tell(news{roster: true})
	}
}

func (t *Table) playSlice() error {
	if due := t.dueAt(); !due.IsZero() && !time.Now().Before(due) {
		t.timeOut(t.awaitedPerson())
	}
	began := time.Now()
	for moves := 0; t.botIsAwaited() && moves < sliceMoves && time.Since(began) < sliceTime; moves++ {
		if err := t.moveForBot(); err != nil {
			return err
		}
	}
	return nil
}

// moveForBot makes the awaited move by a standing order, a lesson or a bot.
func (t *Table) moveForBot() error {
	awaited := t.match.Awaited()
	s := t.seat(wire.SeatOf(awaited))
	if order := s.standingOrder(turnOf(&t.match.Position)); s.isPerson() && t.match.Step() == game.StepIntercept && order != api.OrderAsk {
		return t.move(advice.Intercept(t.match.view(awaited), order), stranger)
	}
	if move, scripted := t.lessonMove(awaited); scripted && !s.isPerson() {
		return t.move(move, stranger)
	}
	if !s.isPerson() && t.Lesson == "" && t.match.AtTurnStart() {
		t.botProposes(s)
	}
	move, err := decide(t.botFor(s), t.match.view(awaited))
	if err != nil {
		// A fault in a strong bot must not freeze the game.
		t.log.Error("a bot could not move", "table", t.keys.ID, "position", t.position(), "error", err)
		delete(t.bots, s.Seat)
		recruit, _ := roster.Find("recruit")
		move = recruit.New(0).Move(t.match.view(awaited))
	}
	if s.isPerson() {
		move = advice.Spread(t.match.view(awaited), move)
	}
	return t.move(move, stranger)
}

func decide(player bot.Bot, view *game.View) (move game.Move, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	move = player.Move(view)
	return move, view.Check(move)
}

// botFor returns the bot that plays a seat, or stands in for its person.
func (t *Table) botFor(s *seat) bot.Bot {
	if t.bots[s.Seat] == nil {
		kind, err := roster.Find(cmp.Or(s.Bot, defaultBot))
		if err != nil {
			kind, _ = roster.Find(defaultBot)
		}
		t.bots[s.Seat] = kind.New(rand.Uint64())
	}
	t.brief(s, t.bots[s.Seat])
	return t.bots[s.Seat]
}

func (t *Table) showBots(events []game.Event) {
	for _, player := range t.bots {
		if watcher, ok := player.(bot.Watcher); ok {
			watcher.Watch(events)
		}
	}
}
