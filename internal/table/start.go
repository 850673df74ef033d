package table

import (
	"math/rand/v2"
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/fair"
	"nukerisk/internal/game"
	"nukerisk/internal/lesson"
	"nukerisk/internal/notation"
	"nukerisk/internal/wire"
)

// start begins the game, and plays as much of the set-up as nobody wants a say in.
func (t *Table) start() error {
	if t.phase() != api.PhaseLobby {
		return api.Errorf(api.CodeConflict, "The game has already started.")
	}
	record, err := t.firstRecord(fair.NewSeed())
	if err != nil {
		return err
	}
	if t.match, err = readMatch(record); err != nil {
		return err
	}
	for _, s := range slices.Clone(t.seats) {
		if s.Kind == api.SeatOpen {
			s.Kind, s.Bot = api.SeatBot, defaultBot
		}
		s.PlaceRest = s.isPerson() && !t.PlaceByHand && t.match.Step() != game.StepClaim
		t.record(entry{Seat: &s})
	}
	started := start{Record: record}
	for _, player := range t.match.Rules().Players {
		started.Order = append(started.Order, wire.SeatOf(player))
	}
	t.record(entry{Started: &started})
	t.keepTime()
	for t.match.Round() == 0 && t.botIsAwaited() {
		if err := t.moveForBot(); err != nil {
			return err
		}
	}
	clear(t.bots) // most stood in for people, and will not be needed again
	return nil
}

// firstRecord writes the game up to its first move.
func (l *ledger) firstRecord(seed string) (string, error) {
	if l.From == "" {
		return l.recordFromSetUp(seed)
	}
	if l.Lesson != "" {
		script, err := lesson.Read(l.From)
		if err != nil {
			return "", err
		}
		return script.Opening(seed), nil
	}
	record, err := notation.Read([]byte(l.From))
	if err != nil {
		return "", err
	}
	if record, err = notation.Fork(record.State(), seed); err != nil {
		return "", err
	}
	return record.Text(), nil
}

func (l *ledger) recordFromSetUp(seed string) (string, error) {
	var players []game.Seat
	for _, s := range l.seats {
		players = append(players, s.Seat.InGame())
	}
	if !l.KeepOrder {
		rand.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	}
	options, _ := l.options()
	rules, err := game.NewRules(l.board(), options, players)
	if err != nil {
		return "", err
	}
	record, _ := notation.New(rules, seed)
	return record.Text(), nil
}

// lessonMove returns the move that a lesson's file has next for a seat, if it is legal.
func (l *ledger) lessonMove(seat game.Seat) (move game.Move, found bool) {
	if l.Lesson == "" {
		return move, false
	}
	script, err := lesson.Read(l.From)
	if err != nil {
		return move, false
	}
	return script.Move(l.match.view(seat), l.match.progress.Made[seat])
}
