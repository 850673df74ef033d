package game

import (
	"slices"

	"nukerisk/internal/rules/board"
)

// A Mission is a player's secret goal (G4).
type Mission uint16

// The missions of every map. After them come one to destroy each seat, and then the map's own.
const (
	NoMission Mission = iota // none has been dealt, or the viewer may not know it
	MissionLand
	MissionGarrison
	firstDestroy
	firstOfMap = firstDestroy + Mission(MaxPlayers)
)

// Missions lists a game's missions as they lie before the shuffle (G4).
func Missions(b *board.Board, players []Seat) []Mission {
	missions := []Mission{MissionLand, MissionGarrison}
	for _, seat := range players {
		missions = append(missions, firstDestroy+Mission(seat))
	}
	for i := range b.Missions {
		missions = append(missions, firstOfMap+Mission(i))
	}
	return missions
}

// Victim returns whom the mission is to destroy, or Nobody.
func (m Mission) Victim() Seat {
	if m < firstDestroy || m >= firstOfMap {
		return Nobody
	}
	return Seat(m - firstDestroy)
}

// OfMap returns the continents that the mission is to own, or nil.
func (m Mission) OfMap(b *board.Board) *board.Mission {
	if m < firstOfMap {
		return nil
	}
	return &b.Missions[m-firstOfMap]
}

// ID returns the mission as the notation writes it.
func (m Mission) ID(b *board.Board) string {
	switch {
	case m >= firstOfMap:
		return m.OfMap(b).ID
	case m >= firstDestroy:
		return "destroy-" + m.Victim().String()
	}
	return [...]string{NoMission: "none", MissionLand: "land", MissionGarrison: "garrison"}[m]
}

// Mission returns the mission that seat was dealt, or NoMission.
func (s *State) Mission(seat Seat) Mission { return s.missions[seat] }

func (g *play) dealMissions() {
	players := g.rules.Players
	missions := Missions(g.rules.Board, players)
	g.chance.Assign(missions, len(players))
	for i, seat := range players {
		g.missions[seat] = missions[i]
		g.emit(Event{Kind: MissionDealt, Seat: seat})
	}
}

// showMissions tells everybody the missions, once the game is over.
func (g *play) showMissions() {
	for _, seat := range g.rules.Players {
		if mission := g.missions[seat]; mission != NoMission {
			g.emit(Event{Kind: MissionShown, Seat: seat, N: int32(mission)})
		}
	}
}

// CountsAs returns the mission that seat must meet: the one he was dealt or, if that cannot be met, land (G5).
func (p *Position) CountsAs(seat Seat, m Mission) Mission {
	if victim := m.Victim(); victim != Nobody {
		ousted := p.turn.mover == seat && p.turn.ousted.Has(victim)
		if victim == seat || !p.In(victim) && !ousted {
			return MissionLand
		}
	}
	if own := m.OfMap(p.rules.Board); own != nil && !p.canOwn(own) {
		return MissionLand
	}
	return m
}

func (p *Position) canOwn(m *board.Mission) bool {
	others := p.Ground()
	for _, c := range m.Continents {
		territories := p.rules.Board.Continents[c].Territories
		if !territories.Meets(others) {
			return false
		}
		others = others.Minus(territories)
	}
	return !m.Any || !others.Empty()
}

// Progress is how much of a goal has been done: territories, continents, or one victim.
type Progress struct{ Has, Needs int }

// Met reports whether the goal has been reached.
func (p Progress) Met() bool { return p.Has >= p.Needs }

// Progress returns how near seat is to meeting the mission that he was dealt (G4, G5).
func (p *Position) Progress(seat Seat, dealt Mission) Progress {
	switch m := p.CountsAs(seat, dealt); {
	case m == MissionLand:
		return Progress{p.owned[seat].Len(), p.partOfGround(4, 7)}
	case m == MissionGarrison:
		return Progress{p.Stacks(seat, 2).Len(), p.partOfGround(3, 7)}
	case m >= firstOfMap:
		return p.continentsOwned(seat, m.OfMap(p.rules.Board))
	case m == NoMission || p.In(m.Victim()):
		return Progress{0, 1}
	}
	return Progress{1, 1}
}

func (p *Position) continentsOwned(seat Seat, m *board.Mission) Progress {
	progress, wantsOther := Progress{Needs: len(m.Continents)}, m.Any
	if m.Any {
		progress.Needs++
	}
	for c := range p.rules.Board.Continents {
		if named := slices.Contains(m.Continents, c); (named || wantsOther) && p.OwnsContinent(seat, &p.rules.Board.Continents[c]) {
			progress.Has++
			wantsOther = wantsOther && named
		}
	}
	return progress
}
