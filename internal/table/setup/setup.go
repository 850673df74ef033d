// Package setup holds what game a table is for: its rules, map and teams, and the
// host's other choices. It checks the requests that open a table or change a lobby.
package setup

import (
	"cmp"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/table/journal"
)

// A Setup is the game that a table is for.
type Setup struct {
	opening journal.Opening
	// scenario is the one that the opening holds, if any.
	scenario *scenario.Scenario
	// gameMap is the map that the opening names or holds, and mapErr why it cannot be found.
	gameMap *atlas.Map
	mapErr  error
	drawn   func() *atlas.Map
	// addedMaps counts the changes to an added map.
	addedMaps int

	created                 int64
	hints, hideThreats      bool
	title, webhook, rematch string
}

// Apply folds in an entry of the log.
func (s *Setup) Apply(e journal.Entry) {
	switch {
	case e.Opened != nil:
		s.opening, s.created = *e.Opened, e.At
		s.findMap()
	case e.Changed != nil:
		s.change(e.Changed)
	case e.Seat != nil && e.Seat.Kind == journal.SeatNone:
		s.opening.Teams = teamsWithout(s.opening.Teams, e.Seat.Colour)
	case e.Hints != nil:
		s.hints = *e.Hints
	case e.HideThreats != nil:
		s.hideThreats = *e.HideThreats
	case e.Title != nil:
		s.title = *e.Title
	case e.Webhook != nil:
		s.webhook = *e.Webhook
	case e.Rematch != "":
		s.rematch = e.Rematch
	}
}

func (s *Setup) change(to *journal.Settings) {
	o := &s.opening
	if o.Rules, o.Options, o.Teams, o.Clock = to.Rules, to.Options, to.Teams, to.Clock; to.Map == nil {
		return
	}
	if o.MapID, o.OwnMap = to.Map.ID, to.Map.Own; o.OwnMap != nil {
		s.addedMaps++
	}
	s.findMap()
}

// Err says why the entries so far describe no game, if they do not.
func (s *Setup) Err() error {
	_, err := s.askedOptions()
	return cmp.Or(err, s.mapErr)
}

// Opening returns the game as it now stands. Do not change its lists.
func (s *Setup) Opening() journal.Opening { return s.opening }

// MapVersion changes when the table takes a new copy of an added map, which may have the id of the old one.
func (s *Setup) MapVersion() int { return s.addedMaps }

// Created is when the table was opened, in milliseconds since 1970.
func (s *Setup) Created() int64 { return s.created }

// Rematch returns the key of the next game, or "".
func (s *Setup) Rematch() string { return s.rematch }

func (s *Setup) askedOptions() (game.Options, error) {
	return notation.ParseOptionMap(s.opening.Rules, s.opening.Options)
}

// options are those that the seats play by: two players are always dealt (B3).
func (s *Setup) options(seats journal.Seats) game.Options {
	options, _ := s.askedOptions() // checked when the table was opened or loaded
	options.Claim = options.Claim && (len(seats) > game.MinPlayers || s.opening.From != "")
	return options
}

// Rules describes the rules that the seats play by.
func (s *Setup) Rules(seats journal.Seats) wire.Rules {
	rules := wire.RulesOf(s.options(seats))
	for _, team := range s.teams() {
		inOrder := seats.Where(func(seat journal.Seat) bool { return team.Has(seat.Colour.InGame()) })
		rules.Teams = append(rules.Teams, journal.ColoursOf[wire.Seat](inOrder))
	}
	return rules
}

// Numbers returns the figures that those rules come to.
func (s *Setup) Numbers(seats journal.Seats) api.Numbers { return api.NumbersOf(s.options(seats)) }

// check says why these seats cannot play the game, if they cannot.
func (s *Setup) check(seats journal.Seats) error {
	if err := s.Err(); err != nil {
		return api.Invalid(err)
	}
	for _, team := range s.opening.Teams {
		if journal.SetOf(team...).Len() != len(team) {
			return api.Errorf(api.CodeInvalid, "A team names each of its seats once, by its colour.")
		}
	}
	options, _ := s.askedOptions()
	if _, err := game.NewRules(s.gameMap.Board, options, seats.Players(), s.teams()...); err != nil {
		return api.Invalid(err)
	}
	return nil
}
