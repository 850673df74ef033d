package table

import (
	"maps"
	"slices"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
)

// armiesOf returns a seat's armies, by territory.
func (r *room) armiesOf(s *screen, seat game.Seat) map[string]int {
	v, armies := s.table.state.Match.View(seat), map[string]int{}
	for t := range v.Owned(seat).All() {
		armies[v.Rules().Board.ID(t)] = v.Armies(t)
	}
	return armies
}

func TestAPersonsArmiesAreSpreadForHim(t *testing.T) {
	inRoom(t, api.NewTable{Rules: "fallout", KeepOrder: true}, func(r *room) {
		r.expect(r.red, wire.StepBuild, 0)
		stacks := slices.Sorted(maps.Values(r.armiesOf(r.red, game.Red)))
		if slices.Reverse(stacks); stacks[0] > 12 || stacks[4] < 2 {
			t.Errorf("his stacks are %v", stacks)
		}
	})
}

func TestADraftOfStartingArmiesIsPlacedAsItStands(t *testing.T) {
	inRoom(t, api.NewTable{Rules: "classic", KeepOrder: true, DraftArmies: true}, func(r *room) {
		deploy := func(armies map[string]int) api.Request {
			return api.Request{Deploy: &api.Deployment{Position: r.red.last().Position, Armies: armies}}
		}
		r.expect(r.red, wire.StepDeploy, 0)
		own := r.red.last().Legal.Place.Territories
		reserve := r.red.table.state.Match.View(game.Red).Reserve(game.Red)
		r.refuse(r.blue, api.Request{Spread: true}, "not your move")
		r.refuse(r.blue, deploy(map[string]int{own[0]: reserve}), "not your move")
		r.refuse(r.red, deploy(map[string]int{own[0]: reserve - 1}), "armies to place, not")
		r.refuse(r.red, deploy(map[string]int{own[0]: -1, own[1]: reserve + 1}), "gets from 0 to")
		r.refuse(r.red, deploy(map[string]int{"atlantis": reserve}), `"atlantis" is not one`)

		drafts := map[game.Seat]map[string]int{game.Red: {own[0]: reserve - 2, own[1]: 2}}
		r.do(r.red, deploy(drafts[game.Red]))
		r.restart()
		r.expect(r.blue, wire.StepDeploy, 0)
		drafts[game.Blue] = r.do(r.blue, api.Request{Spread: true}).Spread
		r.do(r.blue, deploy(drafts[game.Blue]))
		r.expect(r.red, wire.StepBuild, 0)
		for seat, draft := range drafts {
			for id, armies := range r.armiesOf(r.red, seat) {
				if armies != 1+draft[id] {
					t.Errorf("%s has %d armies in %s, with the draft %v", seat, armies, id, draft)
				}
			}
		}
		r.refuse(r.red, api.Request{Spread: true}, "no starting armies")
	})
}

func TestTheHostsBotsTakeOnlySeatsThatAreStillOpen(t *testing.T) {
	seats := []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatOpen}, {Seat: wire.Green, Kind: api.SeatOpen}}
	inLobby(t, api.NewTable{Rules: "classic", Seats: seats, DraftArmies: true}, func(r *room) {
		r.do(r.blue, sitAt(wire.Blue, "Guest"))
		r.refuse(r.red, api.Request{StartWith: []api.SeatSpec{{Seat: wire.Green, Kind: api.SeatPerson}}}, "Only a bot")
		r.refuse(r.red, api.Request{StartWith: []api.SeatSpec{{Seat: wire.Green, Kind: api.SeatBot, Bot: "exec:x"}}}, "no bot called")
		r.do(r.red, api.Request{StartWith: []api.SeatSpec{
			{Seat: wire.Blue, Kind: api.SeatBot, Bot: "cadet/hawk", Name: "Talon"}, {Seat: wire.Green, Kind: api.SeatBot, Bot: "cadet/sentinel", Name: "Bastion"},
		}})
		seats := r.red.table.state.Seats()
		if blue, green := seats.Find("blue"), seats.Find("green"); blue.Name != "Guest" || green.Name != "Bastion" || green.Bot != "cadet/sentinel" {
			t.Errorf("the seats are %+v", seats)
		}
	})
}
