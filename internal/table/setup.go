package table

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
)

// maxOwnMaps bounds how often a lobby changes to an added map, since the log keeps a copy of each.
const maxOwnMaps = 10

func (o *opening) apply(s *settings) {
	o.Rules, o.Options, o.Teams, o.Clock = s.Rules, s.Options, s.Teams, s.Clock
	if s.Map != nil {
		o.MapID, o.OwnMap, o.atlas = s.Map.ID, s.Map.Own, s.Map.atlas
	}
}

// changeSetUp changes the game that a lobby is for. It looks for the map outside the lock.
func (v *Visit) changeSetUp(request api.SetUp) error {
	t := v.table
	var old opening
	if err := t.read(func() error { old = t.opening; return t.checkLobbyHost(v.person()) }); err != nil {
		return err
	}
	changed, err := old.settingsFor(request, t.venue.Shelf(v.device))
	if err != nil {
		return err
	}
	return t.change(func() error {
		next := t.opening
		next.apply(changed)
		if err := cmp.Or(t.checkLobbyHost(v.person()), next.check(t.seats), t.chargeChore(v.person())); err != nil {
			return err
		}
		if changed.Map != nil && changed.Map.Own != nil && t.ownMaps >= maxOwnMaps {
			return api.Errorf(api.CodeLimit, "A lobby can change to an added map %d times. Open a new one.", maxOwnMaps)
		}
		t.record(entry{Changed: changed})
		if len(t.talk.lines) == 0 || t.talk.lines[len(t.talk.lines)-1].Text != setUpChanged {
			t.announce("", setUpChanged)
		}
		return nil
	})
}

const setUpChanged = "The host has changed the terms of the game."

func (l *ledger) checkLobbyHost(person int) error {
	if person != l.host() {
		return errNotHost
	} else if l.phase() != api.PhaseLobby {
		return api.Errorf(api.CodeConflict, "The game has already started.")
	}
	return nil
}

func (o *opening) settingsFor(request api.SetUp, shelf Shelf) (s *settings, err error) {
	s = &settings{Rules: request.Rules, Options: request.Options, Teams: teamsOf(request.Teams)}
	if s.Clock, err = checkClock(request.Clock); err != nil {
		return nil, err
	}
	switch {
	case o.From != "" && (s.Rules != "" || len(s.Options) > 0 || len(s.Teams) > 0 || request.Map != ""):
		return nil, errFileDecides
	case o.From != "":
		s.Rules, s.Options, s.Teams = o.Rules, o.Options, o.Teams
	case request.Map != o.atlas.ID:
		chosen := opening{MapID: request.Map}
		err = chosen.chooseMap(shelf)
		s.Map = &mapChoice{ID: chosen.MapID, Own: chosen.OwnMap, atlas: chosen.atlas}
	}
	return s, err
}

var errFileDecides = api.Errorf(api.CodeInvalid, "A game from a file or a lesson has that file's rules, teams and map.")

func teamsOf(asked [][]wire.Seat) (teams [][]colour) {
	for _, team := range asked {
		var colours []colour
		for _, seat := range team {
			colours = append(colours, colour(seat))
		}
		teams = append(teams, colours)
	}
	return teams
}

// check says why these seats cannot play the game that is asked for, if they cannot.
func (o *opening) check(seats []seat) error {
	options, err := o.options()
	if err != nil {
		return api.Invalid(err)
	}
	var teams []game.Seats
	for _, team := range o.Teams {
		if teams = append(teams, seatsOf(team...)); seatsOf(team...).Len() != len(team) {
			return api.Errorf(api.CodeInvalid, "A team names each of its seats once, by its colour.")
		}
	}
	if _, err := game.NewRules(o.board(), options, playersIn(seats), teams...); err != nil {
		return api.Invalid(err)
	}
	return nil
}

func playersIn(seats []seat) (players []game.Seat) {
	for _, s := range seats {
		players = append(players, s.Colour.inGame())
	}
	return players
}

// leaveTeams takes a seat that is removed out of its team. One who is left alone is in none.
func (o *opening) leaveTeams(removed colour) {
	var teams [][]colour
	for _, team := range o.Teams {
		if team = slices.DeleteFunc(slices.Clone(team), func(c colour) bool { return c == removed }); len(team) > 1 {
			teams = append(teams, team)
		}
	}
	o.Teams = teams
}

func (o *opening) teams() (teams []game.Seats) {
	for _, team := range o.Teams {
		teams = append(teams, seatsOf(team...))
	}
	return teams
}

// drawOrder draws an order of play in which teammates follow each other as seldom as they can.
func drawOrder(rules *game.Rules) []game.Seat {
	drawn := slices.Clone(rules.Players)
	rand.Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	var sides [][]game.Seat
	for _, seat := range drawn {
		if i := slices.IndexFunc(sides, func(side []game.Seat) bool { return rules.Side(seat).Has(side[0]) }); i >= 0 {
			sides[i] = append(sides[i], seat)
		} else {
			sides = append(sides, []game.Seat{seat})
		}
	}
	slices.SortStableFunc(sides, func(a, b []game.Seat) int { return len(b) - len(a) })
	// Equal sides take turns in rotation. Otherwise the largest takes every other turn.
	stride := 2
	if len(sides[0]) == len(sides[len(sides)-1]) {
		stride = len(sides)
	}
	order, waiting := make([]game.Seat, len(drawn)), slices.Concat(sides...)
	for offset := range stride {
		for place := offset; place < len(order); place += stride {
			order[place], waiting = waiting[0], waiting[1:]
		}
	}
	lead := rand.IntN(len(order))
	return slices.Concat(order[lead:], order[:lead])
}
