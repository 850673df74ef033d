package setup

import (
	"reflect"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/clock"
	"nukerisk/internal/table/journal"
)

// MaxAddedMaps bounds how often a lobby changes to an added map, since the log keeps a copy of each.
const MaxAddedMaps = 10

// SettingsFor reads a request to change the game. It may have to load a map, so
// it is called on a copy of the Setup, outside the table's lock.
func (s Setup) SettingsFor(request api.SetUp, added AddedMaps) (to *journal.Settings, err error) {
	to = &journal.Settings{Rules: request.Rules, Options: request.Options, Teams: teamsOf(request.Teams)}
	if to.Clock, err = clock.LimitsOf(request.Clock); err != nil {
		return nil, err
	}
	switch o := &s.opening; {
	case o.From != "" && (to.Rules != "" || len(to.Options) > 0 || len(to.Teams) > 0 || request.Map != ""):
		return nil, errFileDecides
	case o.From != "":
		to.Rules, to.Options, to.Teams = o.Rules, o.Options, o.Teams
	case request.Map != s.gameMap.ID:
		to.Map, err = chooseMap(request.Map, added)
	case o.OwnMap != nil:
		// The map may have been added again under its id. If it has been deleted, the table keeps its copy.
		m, found, err := added.Find(request.Map)
		if found && !reflect.DeepEqual(m, s.gameMap) {
			to.Map = &journal.MapChoice{Own: &atlas.Stored{Map: m}}
		}
		return to, err
	}
	return to, err
}

// Change changes the game that a lobby is for, if its seats can play that.
func (s *Setup) Change(d *journal.Draft, to *journal.Settings, seats journal.Seats) error {
	next := *s
	next.change(to)
	if err := next.check(seats); err != nil {
		return err
	} else if next.addedMaps > MaxAddedMaps {
		return api.Errorf(api.CodeLimit, "A lobby can change to an added map %d times. Open a new one.", MaxAddedMaps)
	}
	d.Write(journal.Entry{Changed: to})
	return nil
}
