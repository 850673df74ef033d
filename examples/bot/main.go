// Bot is a small player that speaks the protocol of docs/bot-protocol.md. It
// builds where an enemy is next door, and attacks whatever it outnumbers.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
)

type territory struct {
	ID, Owner string
	Land, Sea []string
	Armies    int
}

type message struct {
	Type  string
	Board struct{ Territories []territory }
	View  struct{ Territories map[string]territory }
	Legal struct {
		Seat, Step    string
		Claim         []string
		Trades        []struct{ Cards []string }
		Place, Occupy struct {
			Territories []string
			Max         int
		}
		Attacks []struct {
			From string
			To   []string
		}
	}
}

func main() {
	in, neighbours := json.NewDecoder(os.Stdin), map[string][]string{}
	for m := (message{}); in.Decode(&m) == nil; m = (message{}) {
		for _, t := range m.Board.Territories {
			neighbours[t.ID] = append(t.Land, t.Sea...)
		}
		if m.Type == "move" {
			fmt.Println(choose(m, neighbours))
		}
	}
}

func choose(m message, neighbours map[string][]string) string {
	legal, at := m.Legal, m.View.Territories
	bySize := func(a, b string) int { return at[a].Armies - at[b].Armies }
	hostile := func(id string) bool { return at[id].Owner != legal.Seat && at[id].Armies > 0 }
	switch {
	case len(legal.Claim) > 0:
		return "claim " + legal.Claim[0]
	case len(legal.Trades) > 0:
		return "trade " + strings.Join(legal.Trades[0].Cards, " ")
	case legal.Place.Max > 0:
		front := slices.IndexFunc(legal.Place.Territories, func(id string) bool { return slices.ContainsFunc(neighbours[id], hostile) })
		return fmt.Sprint("place ", legal.Place.Territories[max(front, 0)], " ", legal.Place.Max)
	case legal.Step == "occupy":
		return fmt.Sprint("occupy ", legal.Occupy.Max)
	}
	for _, attack := range legal.Attacks {
		if weakest := slices.MinFunc(attack.To, bySize); at[attack.From].Armies > at[weakest].Armies+1 {
			return "blitz " + attack.From + " " + weakest
		}
	}
	return map[string]string{"offer": "pass", "answer": "decline", "intercept": "intercept none", "combat": "end", "doomsday": "end"}[legal.Step]
}
