package api

import (
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// MapInfo names a map, and gives its size.
type MapInfo struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Author  string `json:"author,omitempty"`
	Summary string `json:"summary,omitempty"`
	// BuiltIn says that every server has it under this id.
	BuiltIn     bool `json:"builtIn,omitempty"`
	Territories int  `json:"territories"`
	Continents  int  `json:"continents"`
	// Oceans is 0 on a map that allows no submarines (M1).
	Oceans int `json:"oceans"`
	// ExtraLanes counts the lanes that the lanes option adds (T1).
	ExtraLanes int `json:"extraLanes"`
	// ShareTeams are the teams that could start with enough land to win under goal=share (G2).
	ShareTeams []TeamSize `json:"shareTeams,omitempty"`
}

// TeamSize is a team of Members, at a table of Players.
type TeamSize struct {
	Players int `json:"players"`
	Members int `json:"members"`
}

// WholeMap is all that is needed to show a game's map.
type WholeMap struct {
	Info    MapInfo       `json:"info"`
	Board   wire.Board    `json:"board"`
	Drawing atlas.Drawing `json:"drawing"`
}

// ListedMap is a map as the list of maps shows it.
type ListedMap struct {
	Info      MapInfo         `json:"info"`
	Thumbnail atlas.Thumbnail `json:"thumbnail"`
	// Own says that this device uploaded it. No other device has it in its list.
	Own bool `json:"own,omitempty"`
	// Shapes counts the territories of an added map whose outlines come from its picture.
	Shapes int `json:"shapes,omitempty"`
	// Warnings say what was mended in an added map's files.
	Warnings []string `json:"warnings,omitempty"`
}

// IfTaken says what an upload does when its owner has another map of that name. With none, it is refused as a conflict.
type IfTaken string

// Either the upload takes the other's place, or it is kept beside it with a number after its name.
const (
	IfTakenReplace IfTaken = "replace"
	IfTakenKeep    IfTaken = "keep"
)

// AddedMap answers an upload.
type AddedMap struct {
	Map ListedMap `json:"map"`
	// Replaced says that it took the place of the device's map of the same id.
	Replaced bool `json:"replaced,omitempty"`
}

// MapList is the maps that a table can be opened on.
type MapList struct {
	Maps []ListedMap `json:"maps"`
}

// MapInfoOf describes a map.
func MapInfoOf(m *atlas.Map) MapInfo {
	b := m.Board
	info := MapInfo{
		ID: m.ID, Title: m.Title, Author: m.Author, Summary: m.Summary, BuiltIn: b.BuiltIn,
		Territories: len(b.Territories), Continents: len(b.Continents), Oceans: len(b.Oceans), ShareTeams: shareTeams(b),
	}
	for t := range b.All.All() {
		info.ExtraLanes += b.Borders(board.Extra, t).Len()
	}
	info.ExtraLanes /= 2 // each has two ends
	return info
}

func shareTeams(b *board.Board) (teams []TeamSize) {
	share := game.ShareAtStart(b)
	for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
		for members := 2; members < players; members++ {
			if game.MostDealt(b, players, members) >= share {
				teams = append(teams, TeamSize{Players: players, Members: members})
			}
		}
	}
	return teams
}

// MapOf converts a map that has its drawing.
func MapOf(m *atlas.Map) *WholeMap {
	return &WholeMap{Info: MapInfoOf(m), Board: wire.BoardOf(m.Board), Drawing: *m.Drawing}
}
