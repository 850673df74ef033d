package game

import (
	"errors"
	"fmt"
	"slices"

	"nukerisk/internal/rules/board"
)

// Capitals names the capitals, and takes their cards out of the game (G3).
func (l *Layout) Capitals(capitals []board.Territory) error {
	if l.s.rules.Goal != GoalCapitals {
		return errors.New("capitals need goal=capitals (G3)")
	}
	for _, t := range capitals {
		if l.s.capitals.Has(t) {
			return fmt.Errorf("%s is named twice as a capital", l.s.rules.Board.ID(t))
		}
		l.s.capitals = l.s.capitals.With(t)
	}
	return l.checkCardsLeft()
}

// Mission gives a player one of the game's missions (G4).
func (l *Layout) Mission(seat Seat, m Mission) error {
	switch {
	case l.s.rules.Goal != GoalMissions:
		return errors.New("a mission needs goal=missions (G4)")
	case slices.Contains(l.s.missions[:], m):
		return errors.New("two players have the same mission (G4)")
	}
	l.s.missions[seat] = m
	return l.checkPlayer(seat)
}

// An Omission is something that a position's goal needs, and that it lacks.
type Omission struct {
	// Why is for anybody, and Line says what the writer of a file must add.
	Why, Line string
}

func (o *Omission) Error() string { return o.Why + ": the position needs " + o.Line }

// checkGoal refuses a position that lacks what its goal needs.
func (l *Layout) checkGoal() error {
	s := l.s
	if s.rules.Goal == GoalCapitals && s.capitals.Empty() {
		return &Omission{"the game is played for capitals, and no territory is one (G3)", "a capitals line"}
	}
	for _, seat := range s.rules.Players {
		switch has := s.missions[seat] != NoMission; {
		case has && !s.In(seat):
			return refuse("G4", "%s has no army and is out, so cannot hold a mission", seat)
		case !has && s.In(seat) && s.rules.Goal == GoalMissions:
			return &Omission{refuse("G4", "the game is played for missions, and %s has none", seat).Error(), "a mission line for " + seat.String()}
		}
	}
	return nil
}
