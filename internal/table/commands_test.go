package table

import (
	"reflect"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/state"
)

func TestEveryKindOfRequestIsACommand(t *testing.T) {
	kinds := 0
	for field := range reflect.TypeFor[api.Request]().Fields() {
		if field.Name == "ID" {
			continue
		}
		if kinds++; commands[field.Name].run == nil {
			t.Errorf("there is no command for %s", field.Name)
		}
	}
	if kinds != len(commands) {
		t.Errorf("there are %d commands for %d kinds of request", len(commands), kinds)
	}
}

// inRedsName has a request of each kind that names a seat of the requester's own.
var inRedsName = map[string]api.Request{
	"Leave": {Leave: wire.Red}, "PlaceRest": {PlaceRest: wire.Red}, "Resign": {Resign: wire.Red}, "PactChoices": {PactChoices: wire.Red},
	"Order":   {Order: &api.StandingOrder{Seat: wire.Red, Order: api.OrderNever}},
	"Chat":    {Chat: &api.Chat{From: wire.Red, Text: "I give up"}},
	"Propose": {Propose: &wire.PactOffer{Kind: wire.PactAlliance, From: wire.Red, To: wire.Blue}},
	"Answer":  {Answer: &api.PactAnswer{ID: "any", Seat: wire.Red}},
	"Threats": {Threats: &api.ThreatQuestion{Seat: wire.Red}},
}

func TestNobodyAsksInAnothersName(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		for name, c := range commands {
			request, namesSeat := inRedsName[name]
			if namesSeat != (c.who == playerOfSeat || c.who == speakerOfSeat) {
				t.Errorf("%s has the role %d", name, c.who)
			} else if namesSeat {
				r.refuse(r.blue, request, "not yours")
				r.refuse(r.green, request, "only watching")
			}
		}
		if choices := r.do(r.red, inRedsName["PactChoices"]).PactChoices; len(choices.Partners) != 1 {
			t.Errorf("red is offered %+v", choices)
		}
	})
}

func TestAReadChangesNothing(t *testing.T) {
	inRoom(t, api.NewTable{Clock: aDayATurn, Hints: true}, func(r *room) {
		r.play(r.red, "attack brazil peru 1")
		table, stored := r.red.table, r.app.find(r.key)
		for _, request := range []api.Request{{Hint: true}, {Standings: true}, {PactChoices: wire.Red}, {Preview: &api.Proposal{Position: 1, Move: "end"}}} {
			r.do(r.red, request)
		}
		must(r.red.Table())
		must(r.red.Map())
		must(r.red.Review())
		fresh := must(state.Read(table.surroundings(), stored.Members, stored.Rows))
		for part, pair := range map[string][2]any{
			"log": {r.app.find(r.key), stored}, "table": {table.state.Describe(table.keys, "", time.Now()), fresh.Describe(table.keys, "", time.Now())}, "clock": {table.state.Clock, fresh.Clock},
			"chat": {table.state.Chat, fresh.Chat}, "allowance": {table.state.Changes, fresh.Changes}, "opening": {table.state.Setup.Opening(), fresh.Setup.Opening()},
		} {
			if !reflect.DeepEqual(pair[0], pair[1]) {
				t.Errorf("the %s is %+v, and was %+v", part, pair[0], pair[1])
			}
		}
	})
}
