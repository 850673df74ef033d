package notation

import (
	"errors"
	"fmt"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// An opening gathers what a file settles before its position and its play: the
// rules, the players, the teams and the map.
type opening struct {
	options *game.Options
	rules   *game.Rules // on the world, until the map has been read
	mapping definition
	mapped  bool // a line has needed the map, so it is whole
}

// readRules takes the rules line, which is first, or the players line, which is second.
func (o *opening) readRules(word string, l *line) error {
	switch {
	case o.options == nil && word == "rules":
		o.options = new(l.options())
		return l.done()
	case o.options != nil && o.rules == nil && word == "players":
		players := l.seats()
		if err := l.done(); err != nil {
			return err
		}
		return o.seat(board.World(), players, nil)
	case o.rules != nil:
		return fmt.Errorf("a file has only one %s line", word)
	}
	return o.checkReady()
}

func (o *opening) seat(b *board.Board, players []game.Seat, teams []game.Seats) error {
	rules, err := game.NewRules(b, *o.options, players, teams...)
	if err == nil {
		o.rules = rules
	}
	return err
}

func (o *opening) checkReady() error {
	switch {
	case o.options == nil:
		return errors.New(`a file begins with its rules, as in "rules fallout"`)
	case o.rules == nil:
		return errors.New(`the players follow the rules, as in "players red blue green"`)
	}
	return nil
}

func (o *opening) readTeam(l *line) error {
	if o.mapping.builder != nil {
		return errors.New("a team line comes before the map")
	}
	var team game.Seats
	for _, seat := range l.seats() {
		switch {
		case !o.rules.Seated(seat):
			l.failf("%s is not one of the players", seat)
		case team.Has(seat):
			l.failf("%s is named twice in this team", seat)
		}
		team = team.With(seat)
	}
	if err := l.done(); err != nil {
		return err
	}
	return o.seat(o.rules.Board, o.rules.Players, append(o.rules.Teams, team))
}

func (o *opening) readMap(word string, l *line, number int) error {
	if o.mapped {
		return fmt.Errorf("%s belongs to the map, which comes before shuffles, the position and play", word)
	}
	return o.mapping.read(word, l, number)
}

// settleMap ends the map's lines. Its error is an [*Error], at the line that is at fault.
func (o *opening) settleMap() error {
	if o.mapped || o.mapping.builder == nil {
		o.mapped = true
		return nil
	}
	o.mapped = true
	b, err := o.mapping.board()
	if err != nil {
		return err
	}
	if err := o.seat(b, o.rules.Players, o.rules.Teams); err != nil {
		return &Error{o.mapping.line(), err}
	}
	return nil
}
