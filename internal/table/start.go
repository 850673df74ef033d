package table

import (
	"reflect"
	"slices"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/fair"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/lesson"
)

// A prelude is the start of a game, worked out before it is recorded.
type prelude struct {
	// opening and seats are the lobby as it was.
	opening   opening
	seats     []seat
	match     *match
	entries   []entry
	rehearsal *rehearsal
}

// start begins the game for its host, and plays as much of the set-up as nobody wants a say in.
func (v *Visit) start() error {
	t := v.table
	var planned *prelude
	err := t.read(func() (err error) {
		if err = t.checkLobbyHost(v.person()); err == nil {
			planned, err = t.planPrelude()
		}
		return err
	})
	if err == nil {
		err = t.venue.Think(WorkBot, planned.rehearsal.playSetUp)
	}
	if err != nil {
		return err
	}
	return t.change(func() error {
		if err := t.checkLobbyHost(v.person()); err != nil {
			return err
		} else if !slices.Equal(t.seats, planned.seats) || !reflect.DeepEqual(t.opening, planned.opening) {
			return api.Errorf(api.CodeConflict, "The lobby changed just as you started. Look at it, and start again.")
		}
		return t.begin(planned)
	})
}

// planPrelude deals, and changes nothing.
func (t *Table) planPrelude() (*prelude, error) {
	record, err := t.firstRecord(fair.NewSeed())
	if err != nil {
		return nil, err
	}
	planned := &prelude{opening: t.opening, seats: slices.Clone(t.seats), rehearsal: t.rehearse()}
	if planned.match, err = readMatch(record, nil, new(pact.Blows)); err != nil {
		return nil, err
	}
	// Those who asked to claim also place by hand, even if they are two and are dealt (B3).
	asked, _ := t.opening.options()
	byHand := t.opening.PlaceByHand || asked.Claim
	for _, s := range t.seats {
		if s.Kind == seatOpen {
			s.Kind, s.Bot = seatBot, roster.Default
		}
		s.PlaceRest = s.isPerson() && !byHand
		planned.entries = append(planned.entries, entry{Seat: &s})
	}
	started := start{Record: record}
	for _, player := range planned.match.rules().Players {
		started.Order = append(started.Order, colourOf(player))
	}
	planned.entries = append(planned.entries, entry{Started: &started})

	stage := planned.rehearsal.stage
	stage.match, stage.bots = planned.match.clone(), newBots()
	for _, e := range planned.entries {
		stage.enter(e, 0)
	}
	return planned, nil
}

func (t *Table) begin(planned *prelude) error {
	t.match, t.bots = planned.match, newBots()
	for _, e := range planned.entries {
		t.record(e)
	}
	t.keepTime()
	for _, move := range planned.rehearsal.moves {
		if err := t.move(move, stranger); err != nil {
			return err
		}
	}
	return nil
}

// options are those that the game is played by: two players are always dealt (B3).
func (l *ledger) options() game.Options {
	options, _ := l.opening.options() // checked when the table was opened or loaded
	options.Claim = options.Claim && (len(l.seats) > game.MinPlayers || l.opening.From != "")
	return options
}

// firstRecord writes the game up to its first move.
func (l *ledger) firstRecord(seed string) (string, error) {
	if l.opening.From == "" {
		return l.recordFromSetUp(seed)
	}
	if l.opening.Lesson != "" {
		script, err := lesson.Read(l.opening.From)
		if err != nil {
			return "", err
		}
		return script.Opening(seed), nil
	}
	record, err := notation.Read([]byte(l.opening.From))
	if err != nil {
		return "", err
	}
	if record, err = notation.Fork(record.State(), seed); err != nil {
		return "", err
	}
	return record.Text(), nil
}

func (l *ledger) recordFromSetUp(seed string) (string, error) {
	rules, err := game.NewRules(l.opening.board(), l.options(), playersIn(l.seats), l.opening.teams()...)
	if err == nil && !l.opening.KeepOrder {
		rules, err = game.NewRules(rules.Board, rules.Options, drawOrder(rules), rules.Teams...)
	}
	if err != nil {
		return "", api.Invalid(err)
	}
	record, _ := notation.New(rules, seed)
	return record.Text(), nil
}
