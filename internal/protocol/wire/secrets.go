package wire

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
)

// Mission is a player's secret goal (G4).
type Mission struct {
	// ID is the mission as it was dealt, such as "asia+africa".
	ID string `json:"id"`
	// Text says what he must do now.
	Text string `json:"text"`
	// Lapsed says that the mission cannot be met, and counts as land (G5).
	Lapsed bool `json:"lapsed,omitempty"`
	// Has and Needs count territories, continents, or the one seat to destroy.
	Has   int `json:"has"`
	Needs int `json:"needs"`
}

// MissionOf describes a seat's mission, or returns nil if the viewer does not know of one.
func MissionOf(v *game.View, seat game.Seat) *Mission {
	dealt := v.Missions[seat]
	if dealt == game.NoMission {
		return nil
	}
	b, now, progress := v.Rules().Board, v.CountsAs(seat, dealt), v.Progress(seat, dealt)
	return &Mission{ID: dealt.ID(b), Text: narrate.Teller{Board: b}.Mission(now), Lapsed: now != dealt, Has: progress.Has, Needs: progress.Needs}
}

// TeammatesOf lists the cards of the viewer's teammates (S5).
func TeammatesOf(v *game.View) (hands map[Seat][]string) {
	for _, shown := range v.Teammates {
		put(&hands, SeatOf(shown.Seat), HandOf(v.Rules().Board, shown.Hand))
	}
	return hands
}
