package board

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/text/names"
)

// The limits that keep a map's numbers far from overflow.
const (
	MaxBonus    = 10_000
	MaxMissions = 10_000
)

// A Border is a way of joining two territories.
type Border uint8

// The kinds of border.
const (
	Land  Border = iota + 1
	Lane         // a sea lane
	Extra        // a sea lane that exists only with lanes=on (T1)
)

func (k Border) String() string { return [...]string{Land: "land", Lane: "lane", Extra: "extra"}[k] }

// A Builder puts a map together. A name is defined before it is used, and each
// method refuses what no map could hold. An empty name is made from the id.
type Builder struct {
	b        *Board
	borders  map[[2]Territory]Border // by pair, in both orders
	barred   Links                   // the wrong way along a one-way border
	missions map[string]string       // each one's spelling, by its parts in order
}

// NewBuilder begins a map.
func NewBuilder(id string) (*Builder, error) {
	return &Builder{
		b:       &Board{MapID: id, byID: map[string]Territory{}},
		borders: map[[2]Territory]Border{}, missions: map[string]string{},
	}, CheckID(id)
}

// Continent adds a continent.
func (m *Builder) Continent(id string, bonus int, name string) error {
	name, err := checkName(id, name)
	switch {
	case err != nil:
		return err
	case slices.Contains(m.continentIDs(), id):
		return fmt.Errorf("the continent %s is defined twice", id)
	case len(m.b.Continents) == MaxTerritories:
		return fmt.Errorf("a map has at most %d continents, since none is empty (M1)", MaxTerritories)
	case bonus < 0 || bonus > MaxBonus:
		return fmt.Errorf("a continent's bonus is from 0 to %d, not %d", MaxBonus, bonus)
	}
	m.b.Continents = append(m.b.Continents, Continent{ID: id, Name: name, Bonus: bonus})
	return nil
}

// Territory adds the next territory in board order.
func (m *Builder) Territory(id, continent string, symbol Symbol, name string) error {
	name, err := m.checkPlace(id, name)
	if err != nil {
		return err
	}
	c, err := m.continent(continent)
	if err != nil {
		return err
	}
	if len(m.b.Territories) == MaxTerritories {
		return fmt.Errorf("a map has at most %d territories (M1)", MaxTerritories)
	}
	b, t := m.b, Territory(len(m.b.Territories))
	b.Territories, b.byID[id] = append(b.Territories, TerritoryInfo{id, name, c, symbol}), t
	b.All, b.Continents[c].Territories = b.All.With(t), b.Continents[c].Territories.With(t)
	return nil
}

// Join adds a border between two territories. It may be given again as the same kind.
func (m *Builder) Join(kind Border, from, to string) error {
	a, b, err := m.pair(from, to)
	if err != nil {
		return err
	}
	if given := m.borders[[2]Territory{a, b}]; given != 0 && given != kind {
		return fmt.Errorf("%s and %s are joined both as %s and as %s", from, to, given, kind)
	}
	m.borders[[2]Territory{a, b}], m.borders[[2]Territory{b, a}] = kind, kind
	return nil
}

// OneWay lets a border that has been given be crossed only from one side (M3).
func (m *Builder) OneWay(from, to string) error {
	a, b, err := m.pair(from, to)
	switch {
	case err != nil:
		return err
	case m.borders[[2]Territory{a, b}] == 0:
		return fmt.Errorf("no border or lane joins %s and %s yet, so none can be one-way", from, to)
	case m.barred[a].Has(b):
		return fmt.Errorf("the way between %s and %s is one-way in both directions", from, to)
	}
	m.barred[b] = m.barred[b].With(a)
	return nil
}

// Ocean adds an ocean with its coast (T20).
func (m *Builder) Ocean(id string, coast ...string) error {
	name, err := m.checkPlace(id, "")
	switch {
	case err != nil:
		return err
	case len(m.b.Oceans) == MaxOceans:
		return fmt.Errorf("a map has at most %d oceans", MaxOceans)
	case len(coast) == 0:
		return fmt.Errorf("the ocean %s needs a coast", id)
	}
	ocean := OceanInfo{ID: id, Name: name}
	for _, id := range coast {
		t, err := m.territory(id)
		if err != nil {
			return err
		}
		ocean.Coast = ocean.Coast.With(t)
	}
	m.b.Oceans = append(m.b.Oceans, ocean)
	return nil
}

// Mission adds one of the map's own missions, such as "europe+australia+any" (G4).
func (m *Builder) Mission(id string) error {
	named, anyOther := strings.CutSuffix(id, "+any")
	mission := Mission{ID: id, Any: anyOther}
	for part := range strings.SplitSeq(named, "+") {
		c, err := m.continent(part)
		switch {
		case part == "any":
			return errors.New("any comes last in a mission, after one continent or more")
		case err != nil:
			return err
		case slices.Contains(mission.Continents, c):
			return fmt.Errorf("a mission names %s twice", part)
		}
		mission.Continents = append(mission.Continents, c)
	}
	key := fmt.Sprint(slices.Sorted(slices.Values(mission.Continents)), anyOther)
	if earlier, listed := m.missions[key]; listed {
		return fmt.Errorf("the mission %s is listed twice", earlier)
	}
	if len(m.b.Missions) == MaxMissions {
		return fmt.Errorf("a map has at most %d missions", MaxMissions)
	}
	m.missions[key], m.b.Missions = id, append(m.b.Missions, mission)
	return nil
}

// checkPlace checks the id and name of a new territory or ocean.
func (m *Builder) checkPlace(id, name string) (string, error) {
	_, isTerritory := m.b.Territory(id)
	if _, isOcean := m.b.Ocean(id); isTerritory || isOcean {
		return "", fmt.Errorf("%s is defined twice: no two territories or oceans share an id", id)
	}
	return checkName(id, name)
}

func (m *Builder) continentIDs() []string {
	return names.Of(m.b.Continents, func(c Continent) string { return c.ID })
}

func (m *Builder) continent(id string) (int, error) {
	return names.Find("continent", id, m.continentIDs())
}

func (m *Builder) territory(id string) (Territory, error) {
	if t, ok := m.b.Territory(id); ok {
		return t, nil
	}
	return 0, names.Unknown("territory", id, m.b.IDs(m.b.All))
}

func (m *Builder) pair(from, to string) (a, b Territory, err error) {
	if a, err = m.territory(from); err != nil {
		return a, b, err
	}
	if b, err = m.territory(to); err == nil && a == b {
		err = fmt.Errorf("%s cannot be joined to itself", from)
	}
	return a, b, err
}
