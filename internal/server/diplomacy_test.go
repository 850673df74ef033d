package server

import (
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/servertest"
)

func lastOf[T any](list []T) T { return list[len(list)-1] }

// agree has one tab propose and the other accept.
func agree(proposer, partner *servertest.Tab, offer wire.PactOffer) {
	offer.From, offer.To = proposer.You.Seats[0], partner.You.Seats[0]
	proposer.Do(api.Request{Propose: &offer})
	partner.Do(api.Request{Answer: &api.PactAnswer{ID: lastOf(proposer.Pacts).ID, Seat: offer.To, Accept: true}})
	proposer.Sync()
}

func TestAPactIsWarnedOfAllowedAndRecorded(t *testing.T) {
	tabs := newRig(t).gather(from(standoff, "red:person blue:open green:open"))
	red, blue, green := tabs[0], tabs[1], tabs[2]
	offer := wire.PactOffer{Kind: wire.PactNoFirstUse, From: wire.Red, To: wire.Blue}
	refused(t, green.Ask(api.Request{Propose: &offer}).Error, api.CodeForbidden, "not yours")
	red.Do(api.Request{Propose: &offer})
	refused(t, red.Ask(api.Request{Propose: &offer}).Error, api.CodeConflict, "already proposed")
	accept := api.PactAnswer{ID: red.Pacts[0].ID, Seat: wire.Red, Accept: true}
	refused(t, red.Ask(api.Request{Answer: &accept}).Error, api.CodeConflict, "awaits your answer")
	if green.Sync(); green.Pacts != nil {
		t.Error("a third player sees a proposal")
	}
	accept.Seat = wire.Blue
	blue.Do(api.Request{Answer: &accept})

	const salvo = "red launch egypt from brazil 1"
	if got := preview(red, salvo).Warnings; len(got) != 1 || got[0].Kind != api.WarningPact || preview(red, "red blitz brazil north-africa").Warnings != nil {
		t.Errorf("the warnings are %+v", got)
	}
	red.Play(salvo)
	green.Sync()
	if pact, line := green.Pacts[0], lastOf(green.Talk); pact.Status != api.PactBroken || pact.BrokenBy != wire.Red || line.Kind != api.LineBetrayal {
		t.Errorf("the table hears of %+v, %+v", pact, line)
	}
	stopTogether(tabs...)
	if file := string(green.Must("GET /tables/"+red.You.Key+"/record", nil)); !strings.Contains(file, "note pact Red betrays Blue") {
		t.Errorf("the file is\n%s", file)
	}
}

func TestAPactRunsOut(t *testing.T) {
	tabs := newRig(t).gather(from(duel, "red:person blue:open"))
	red, blue := tabs[0], tabs[1]
	agree(red, blue, wire.PactOffer{Kind: wire.PactNonAggression, Rounds: 1})
	for round := 1; round <= 2; round++ {
		if red.Pacts[0].Status != api.PactActive {
			t.Fatalf("in round %d it is %s", round, red.Pacts[0].Status)
		}
		passTurn(red)
		passTurn(blue)
		red.Sync()
	}
	if red.Pacts[0].Status != api.PactExpired {
		t.Errorf("in round 3 it is %s", red.Pacts[0].Status)
	}
}

func TestBotsAnswerProposals(t *testing.T) {
	tab := newRig(t).gather(from(standoff, "red:person blue:recruit green:recruit"))[0]
	tab.Do(api.Request{Propose: &wire.PactOffer{Kind: wire.PactBorder, From: wire.Red, To: wire.Blue, Border: []string{"brazil", "north-africa"}}})
	if status := tab.Pacts[0].Status; status != api.PactActive && status != api.PactDeclined {
		t.Errorf("the proposal is %s", status)
	}
	for _, border := range [][]string{nil, {"brazil", "egypt"}, {"brazil", "atlantis"}} {
		offer := wire.PactOffer{Kind: wire.PactBorder, From: wire.Red, To: wire.Blue, Border: border}
		refused(t, tab.Ask(api.Request{Propose: &offer}).Error, api.CodeInvalid, "two neighbouring")
	}
}

func TestNamesAndChatStayText(t *testing.T) {
	table := from(duel, "red:person blue:recruit")
	table.Seats[0].Name = " <b>\\n#\u202e\x1b\nred end "
	const name, chat = `<b>\n# red end`, "%s </script> # \\ expect draw"
	tab := newRig(t).gather(table)[0]
	tab.Do(api.Request{Chat: &api.Chat{From: wire.Red, Text: "%s </script> # \\\r\nexpect\u2028draw"}})
	if tab.Table.Seats[0].Name != name || lastOf(tab.Talk).Text != chat {
		t.Errorf("got %q and %q", tab.Table.Seats[0].Name, lastOf(tab.Talk).Text)
	}
	refused(t, tab.Ask(api.Request{Chat: &api.Chat{From: wire.Red, Text: " \u200b\n"}}).Error, api.CodeInvalid, "empty")
	refused(t, tab.Ask(api.Request{Chat: &api.Chat{From: wire.Blue, Text: "I give up"}}).Error, api.CodeForbidden, "not yours")

	stopTogether(tab)
	file := tab.Must("GET /tables/"+tab.You.Key+"/record", nil)
	record, err := notation.Read(file)
	if err != nil || !slices.Contains(record.Notes, notation.Note{Key: "chat", Text: "red " + chat}) {
		t.Fatalf("%v in\n%s", err, file)
	}
	if got := servertest.Decode[api.Replay](t, tab.Must("POST /replays", string(file))).Seats; got[0].Name != name || got[1].Bot != "recruit" {
		t.Errorf("the file's seats are %+v", got)
	}
}
