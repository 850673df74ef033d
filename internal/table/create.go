package table

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/lesson"
	"nukerisk/internal/study/review"
)

// A Plan is a table that is yet to be opened.
type Plan struct {
	opener  Device
	opening opening
	hints   bool
	// title and webhook may be empty.
	title, webhook string
	members        map[string]int
	seats          []seat
}

// Opener returns the device that asks for the table.
func (p *Plan) Opener() Device { return p.opener }

// NewPlan checks a request for a table with the device as its host. With a
// file to go on from, that is heavy work.
func NewPlan(device Device, request api.NewTable, shelf Shelf) (*Plan, error) {
	if request.Lesson != "" {
		file, err := lesson.File(request.Lesson)
		if err != nil {
			return nil, api.Invalid(err)
		}
		request.From = &api.Origin{Record: file}
	}
	return planFor(device, request, shelf)
}

// planFor is NewPlan with a lesson's file in From.
func planFor(device Device, request api.NewTable, shelf Shelf) (*Plan, error) {
	opened := opening{
		Rules: request.Rules, Options: request.Options, Teams: teamsOf(request.Teams), KeepOrder: request.KeepOrder,
		PlaceByHand: request.PlaceByHand, Lesson: request.Lesson, MapID: request.Map,
	}
	var err error
	if opened.Clock, err = checkClock(request.Clock); err != nil {
		return nil, err
	}
	title, err := checkTitle(request.Title)
	if err != nil {
		return nil, err
	}
	if request.From != nil {
		if err := opened.goOnFrom(&request); err != nil {
			return nil, err
		}
	}
	if err := opened.chooseMap(shelf); err != nil {
		return nil, err
	}
	if _, err := opened.options(); err != nil {
		return nil, api.Invalid(err)
	}
	seats, err := seatsFor(request.Seats)
	if err == nil {
		err = opened.check(seats)
	}
	if err != nil {
		return nil, err
	}
	return &Plan{opener: device, opening: opened, hints: request.Hints, title: title, members: map[string]int{string(device): opener}, seats: seats}, nil
}

// Open stores a new table, and starts it unless a seat is open.
func (t *Table) Open(plan *Plan) error {
	t.mu.Lock()
	t.ledger, t.since = newLedger(plan.members), time.Now()
	t.mu.Unlock()
	err := t.change(func() error {
		t.draft.batch.Members = plan.members
		t.record(entry{Opened: &plan.opening})
		t.record(entry{Hints: &plan.hints})
		if plan.title != "" {
			t.record(entry{Title: &plan.title})
		}
		if plan.webhook != "" {
			t.record(entry{Webhook: &plan.webhook})
		}
		for _, s := range plan.seats {
			t.record(entry{Seat: &s})
		}
		if t.openSeat() != nil {
			return nil
		}
		// Nobody knows of the table yet, so its bots may think under its lock.
		prelude, err := t.planPrelude()
		if err == nil {
			err = t.venue.Think(WorkBot, prelude.rehearsal.playSetUp)
		}
		if err != nil {
			return err
		}
		return t.begin(prelude)
	})
	if err == nil {
		t.log.Info("table opened", "table", t.keys.ID, "rules", plan.opening.Rules)
	}
	return err
}

// seatsFor checks the seats of a new table. The people in them are its opener.
func seatsFor(specs []api.SeatSpec) ([]seat, error) {
	if len(specs) < game.MinPlayers || len(specs) > game.MaxPlayers {
		return nil, api.Errorf(api.CodeInvalid, "A game has two to six seats, not %d.", len(specs))
	}
	var l ledger
	for _, spec := range specs {
		s, err := l.seatFor(spec, opener)
		if err != nil {
			return nil, err
		}
		if s.Kind == seatNone || l.seat(s.Colour) != nil {
			return nil, api.Errorf(api.CodeInvalid, "Name each seat once, as a person, a bot or open.")
		}
		l.replaceSeat(*s)
	}
	return l.seats, nil
}

func (o *opening) options() (game.Options, error) {
	var settings []string
	for _, name := range slices.Sorted(maps.Keys(o.Options)) {
		settings = append(settings, name+"="+o.Options[name])
	}
	return notation.ParseOptions(o.Rules, settings...)
}

// goOnFrom takes the rules, the position and, if none are asked for, the seats from a file.
func (o *opening) goOnFrom(request *api.NewTable) error {
	if o.Rules != "" || len(o.Options) > 0 || len(o.Teams) > 0 || o.MapID != "" {
		return errFileDecides
	}
	if o.Lesson != "" {
		request.From.Position = new(0)
	}
	state, err := turnIn(*request.From)
	if err != nil {
		return err
	}
	if o.From = request.From.Record; o.Lesson == "" {
		// Only the position is kept. Its seed is replaced at the start.
		fork, err := notation.Fork(state, "none")
		if err != nil {
			return api.Invalid(err)
		}
		o.From = fork.Text()
	}
	rules := wire.GameRulesOf(state.Rules())
	o.Rules, o.Options, o.Teams = rules.Set, rules.Options, teamsOf(rules.Teams)
	if len(request.Seats) == 0 {
		request.Seats = soloSeats(state)
	}
	players := state.Rules().Players
	if len(request.Seats) != len(players) || slices.ContainsFunc(request.Seats, func(s api.SeatSpec) bool { return !state.Rules().Seated(s.Seat.InGame()) }) {
		return api.Errorf(api.CodeInvalid, "The seats must be the file's: %s.", strings.Trim(fmt.Sprint(players), "[]"))
	}
	return nil
}

// turnIn returns the start of the turn that an origin asks for.
func turnIn(origin api.Origin) (*game.State, error) {
	if len(origin.Record) > review.MaxFileBytes {
		return nil, api.Errorf(api.CodeTooLarge, "That is too large: the limit is %d KB.", review.MaxFileBytes>>10)
	}
	var found *game.State
	var progress review.Progress
	// More than any file of that size can have, unless a seed rolls its dice.
	const mostSteps = 500_000
	_, err := review.Walk([]byte(origin.Record), mostSteps, func(m notation.Moment) {
		progress.Follow(m)
		if m.State.AtTurnStart() && (origin.Position == nil || *origin.Position == progress.Position) {
			found = new(*m.State)
		}
	})
	if err != nil {
		return nil, err
	} else if found == nil {
		return nil, api.Errorf(api.CodeInvalid, "A game can be played on only from the start of a turn, and none starts there.")
	}
	return found, nil
}

func soloSeats(state *game.State) (specs []api.SeatSpec) {
	for _, player := range state.Rules().Players {
		spec := api.SeatSpec{Seat: wire.SeatOf(player), Kind: api.SeatBot}
		if player == state.Awaited() {
			spec.Kind = api.SeatPerson
		}
		specs = append(specs, spec)
	}
	return specs
}
