package table

import (
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
)

func TestALineOfAttackIsTheMoversAndWarnsOfPacts(t *testing.T) {
	record := "rules classic\nplayers red blue\nrest neutral 1\nat brazil red 9\nat egypt blue 1\nturn red combat"
	inRoom(t, api.NewTable{From: &api.Origin{Record: record}}, func(r *room) {
		r.do(r.red, api.Request{Propose: &wire.PactOffer{Kind: wire.PactAlliance, From: wire.Red, To: wire.Blue}})
		r.do(r.blue, api.Request{Answer: &api.PactAnswer{ID: r.blue.last().Pacts[0].ID, Seat: wire.Blue, Accept: true}})
		ask := api.Request{AttackLine: &api.AttackLine{From: "brazil", Through: []string{"north-africa", "egypt"}}}
		if legs := r.do(r.red, ask).AttackLine.Legs; len(legs[0].Warnings) != 0 || len(legs[1].Warnings) != 1 || legs[1].Warnings[0].Kind != api.WarningPact {
			t.Errorf("the legs are %+v", legs)
		}
		r.refuse(r.blue, ask, "not your move")
		r.play(r.red, "end")
		r.refuse(r.blue, ask, "moved on")
	})
}

func TestTheHostCanHideThreatsBetweenPeople(t *testing.T) {
	record := "rules thermonuclear\nplayers red blue\nrest neutral 1\nat brazil red 9\nat egypt blue 1 weapons 20\nround 5\nturn red combat"
	inRoom(t, api.NewTable{From: &api.Origin{Record: record}}, func(r *room) {
		ask := api.Request{Threats: &api.ThreatQuestion{Seat: wire.Blue}}
		if threats := r.do(r.blue, ask).Threats; len(threats) != 2 || threats[0].Hunter != wire.Blue || !threats[0].Lethal {
			t.Errorf("the threats are %+v", threats)
		}
		if threats := r.do(r.red, api.Request{Threats: &api.ThreatQuestion{Seat: wire.Red, After: "end"}}).Threats; len(threats) != 1 || !threats[0].Lethal {
			t.Errorf("after the turn the threats are %+v", threats)
		}
		// Red's moves would be tried on red's cards.
		r.refuse(r.blue, api.Request{Threats: &api.ThreatQuestion{Seat: wire.Blue, After: "red end"}}, "not your move")

		isStored := func(words string) bool {
			return slices.ContainsFunc(r.app.find(r.key).Rows, func(row journal.Row) bool { return strings.Contains(row.Body, words) })
		}
		if isStored("hideThreats") {
			t.Error("the setting is stored before it is used")
		}
		r.refuse(r.blue, api.Request{HideThreats: new(true)}, "Only the host")
		r.do(r.red, api.Request{HideThreats: new(true)})
		r.restart()
		r.refuse(r.blue, ask, "turned warnings of a wipe-out off")
		if !must(r.blue.Table()).ThreatsHidden || !isStored(`{"hideThreats":true`) {
			t.Error("the setting is not told, or not stored")
		}
		r.do(r.red, api.Request{HideThreats: new(false)})
		r.do(r.blue, ask)
	})
}
