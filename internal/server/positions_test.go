package server

import (
	"fmt"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/testkit/servertest"
)

// duel gives red three builds, and blue the rest of the world.
const duel = `rules classic
players red blue
rest blue 1
at brazil red 40
turn red
`

// standoff is red's combat, with a salvo to fire and blue able to intercept it.
const standoff = `rules armageddon moratorium=0
players red blue green
rest green 1
at brazil red 11 weapons 9
at alaska red 1
at north-africa blue 10 weapons 2
at egypt blue 1 weapons 1
crater congo
crater peru
launched
turn red combat
`

// lastStand is red's combat, with blue one salvo from a doomsday.
const lastStand = `rules thermonuclear moratorium=0
players red blue green
rest green 1
at brazil red 5 weapons 9
at japan blue 2 weapons 4
turn red combat
`

func stopTogether(tabs ...*servertest.Tab) {
	for _, tab := range tabs {
		tab.Do(api.Request{Stop: new(true)})
	}
	syncAll(tabs...)
}

func preview(tab *servertest.Tab, move string) *api.Preview {
	return tab.Do(api.Request{Preview: &api.Proposal{Position: tab.Position, Move: move}}).Preview
}

// passTurn spends the builds on one territory and ends the turn.
func passTurn(tab *servertest.Tab) {
	tab.AwaitMove()
	if place := tab.Legal.Place; place != nil {
		tab.Play(fmt.Sprint("place ", place.Territories[0], " ", place.Max))
	}
	tab.Play("end")
}
