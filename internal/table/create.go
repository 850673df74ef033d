package table

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/notation"
	"nukerisk/internal/store"
	"nukerisk/internal/wire"
)

// Create opens a table with the device as its host, and returns its key. A
// lesson's file is passed in From.
func (h *Hall) Create(device Device, request api.NewTable) (string, error) {
	opened := opening{
		Rules: request.Rules, Options: request.Options, KeepOrder: request.KeepOrder,
		PlaceByHand: request.PlaceByHand, Lesson: request.Lesson,
	}
	var err error
	if opened.Clock, err = checkClock(request.Clock); err != nil {
		return "", err
	}
	if request.From != nil {
		if err := h.think(func() error { return opened.goOnFrom(&request) }); err != nil {
			return "", err
		}
	}
	if _, err := opened.options(); err != nil {
		return "", invalid(err)
	}
	return h.open(opened, map[string]int{string(device): host}, func(t *table) error {
		t.record(entry{Hints: &request.Hints})
		return t.fillSeats(request.Seats)
	})
}

// open makes a table, has it furnished, and starts it unless a seat is open.
func (h *Hall) open(opened opening, members map[string]int, furnish func(*table) error) (string, error) {
	if stored, err := h.store.Count(); err != nil {
		return "", err
	} else if stored >= h.config.MaxTables {
		return "", api.Errorf(api.CodeLimit, "The server has its limit of %d games. Delete an old one first.", h.config.MaxTables)
	}
	t := &table{hall: h, keys: store.Keys{Key: newKey(), WatchKey: newKey()}, ledger: newLedger(members), holds: 1}
	h.mu.Lock()
	h.tables[t.keys.Key] = t
	h.mu.Unlock()
	defer h.release(t)
	err := t.change(func() error {
		t.draft.Members = members
		t.record(entry{Opened: &opened})
		if err := furnish(t); err != nil || slices.ContainsFunc(t.seats, func(s seat) bool { return s.Kind == api.SeatOpen }) {
			return err
		}
		return t.start()
	})
	if err != nil {
		return "", err
	}
	h.config.Log.Info("table opened", "table", t.keys.ID, "rules", opened.Rules)
	return t.keys.Key, nil
}

// newKey has 100 random bits: too many to guess, and few enough for a coarse QR code.
func newKey() string { return strings.ToLower(rand.Text()[:20]) }

func (t *table) fillSeats(specs []api.SeatSpec) error {
	if len(specs) < game.MinPlayers || len(specs) > game.MaxPlayers {
		return api.Errorf(api.CodeInvalid, "A game has two to six seats, not %d.", len(specs))
	}
	for _, spec := range specs {
		s, err := t.seatFor(spec, host)
		if err != nil {
			return err
		}
		if s.Kind == api.SeatNone || t.seat(s.Seat) != nil {
			return api.Errorf(api.CodeInvalid, "Name each seat once, as a person, a bot or open.")
		}
		t.record(entry{Seat: s})
	}
	return nil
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
	if o.Rules != "" || len(o.Options) > 0 {
		return api.Errorf(api.CodeInvalid, "A game from a file or a lesson has that file's rules.")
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
			return invalid(err)
		}
		o.From = fork.Text()
	}
	rules := wire.RulesOf(state.Rules().Options)
	o.Rules, o.Options = rules.Set, rules.Options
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
	if len(origin.Record) > MaxFileBytes {
		return nil, api.Errorf(api.CodeTooLarge, "That is too large: the limit is %d KB.", MaxFileBytes>>10)
	}
	var found *game.State
	var c course
	_, err := notation.Walk([]byte(origin.Record), func(m notation.Moment) {
		c.follow(m)
		if m.State.AtTurnStart() && (origin.Position == nil || *origin.Position == c.position) {
			found = new(*m.State)
		}
	})
	if err != nil {
		return nil, invalid(err)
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

// invalid makes a refusal of an error that was written for people to read.
func invalid(err error) *api.Error {
	refusal := &api.Error{Code: api.CodeInvalid}
	if inFile, ok := errors.AsType[*notation.Error](err); ok {
		refusal.Line, err = inFile.Line, inFile.Err
	}
	first, size := utf8.DecodeRuneInString(err.Error())
	refusal.Message = string(unicode.ToUpper(first)) + err.Error()[size:]
	if !strings.HasSuffix(refusal.Message, "?") {
		refusal.Message += "."
	}
	return refusal
}
