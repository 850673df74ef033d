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
		return fmt.Errorf("two players have the mission %s (G4)", m.ID(l.s.rules.Board))
	}
	l.s.missions[seat] = m
	return l.checkPlayer(seat)
}

// checkGoal refuses a position that lacks what its goal needs.
func (l *Layout) checkGoal() error {
	s := l.s
	if s.rules.Goal == GoalCapitals && s.capitals.Empty() {
		return errors.New("with goal=capitals a position needs a capitals line (G3)")
	}
	for _, seat := range s.rules.Players {
		switch has := s.missions[seat] != NoMission; {
		case has && !s.In(seat):
			return fmt.Errorf("%s has no army and is out, so cannot hold a mission (G4)", seat)
		case !has && s.In(seat) && s.rules.Goal == GoalMissions:
			return fmt.Errorf("with goal=missions a position needs a mission line for %s (G4)", seat)
		}
	}
	return nil
}
