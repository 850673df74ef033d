package server

import (
	"reflect"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/lesson"
	"nukerisk/internal/testkit/servertest"
)

const skirmish = `rules fallout
players red blue
rest blue 1
at brazil red 10
turn red
red place brazil 3
dice 6 5 1 / 2
red attack brazil peru 3
red occupy 3
red end
blue place ural 20
`

func TestABadFileGetsItsLineAndCause(t *testing.T) {
	device := newRig(t).device()
	bad := strings.Replace(skirmish, "brazil peru", "brazil pero", 1)
	for route, body := range map[string]any{"POST /replays": bad, "POST /tables": from(bad, "")} {
		_, refusal := device.Call(route, body)
		if refused(t, refusal, api.CodeInvalid, "peru"); refusal.Line != 8 {
			t.Errorf("%s blames line %d", route, refusal.Line)
		}
	}
}

func TestAFileIsWatchedAndPlayedOn(t *testing.T) {
	device := newRig(t).device()
	utf16 := "\xff\xfe" + strings.Join(strings.Split(skirmish, ""), "\x00") + "\x00"
	replay := servertest.Decode[api.Replay](t, device.Must("POST /replays", utf16))
	if want := []api.TurnStart{{Round: 1, Seat: wire.Red}, {Position: 4, Round: 1, Seat: wire.Blue}}; !reflect.DeepEqual(replay.Turns, want) {
		t.Fatalf("the turns are %+v", replay.Turns)
	}
	if red, blue := replay.Stats.Luck[0], replay.Stats.Luck[1]; red.Killed != 1 || blue.Lost != 1 || !near(red.ExpectedKilled, (855.0-15)/(1296-36)) || !near(blue.ExpectedLost, red.ExpectedKilled) {
		t.Errorf("the luck is %+v", replay.Stats.Luck)
	}
	if rounds := replay.Stats.Rounds; len(rounds) != 2 || rounds[1].Players[0].Armies != 13 {
		t.Errorf("the rounds are %+v", rounds)
	}
	if chances := replay.Stats.Chances; len(chances) != 3 || chances[1].Position != 4 || !near(chances[2].Seats[wire.Red]+chances[2].Seats[wire.Blue], 1) {
		t.Errorf("the chances are %+v", chances)
	}

	decks := map[string]bool{}
	for range 2 {
		key := device.Create(api.NewTable{From: &api.Origin{Record: replay.Record, Position: new(4)}})
		tab := device.Open(key)
		if tab.Legal.Seat != wire.Blue || tab.View.Territories["peru"].Armies != 3 || tab.View.Players[0].Cards != 1 {
			t.Fatalf("it goes on from %+v", tab.View)
		}
		stopTogether(tab)
		record, _ := notation.Read(device.Must("GET /tables/"+key+"/record", nil))
		decks[string(marshal(record.State().DrawPile()))] = true
	}
	if len(decks) != 2 {
		t.Error("the draw pile was not reshuffled")
	}
	_, refusal := device.Call("POST /tables", api.NewTable{From: &api.Origin{Record: skirmish, Position: new(2)}})
	refused(t, refusal, api.CodeInvalid, "start of a turn")
}

// A learner who follows a lesson sees the game in its file, die for die.
func TestEachLessonPlaysAsWritten(t *testing.T) {
	device := newRig(t).device()
	ids := servertest.Decode[api.Catalogue](t, device.Must("GET /catalogue", nil)).Lessons
	if len(ids) < 2 {
		t.Fatalf("the lessons are %q", ids)
	}
	for _, id := range ids {
		file, _ := lesson.File(id)
		written := servertest.Decode[api.Replay](t, device.Must("POST /replays", file)).Frames
		tab := device.Open(device.Create(api.NewTable{Lesson: id}))
		for _, frame := range written[1:] {
			if frame.Seat == tab.You.Seats[0] {
				tab.Play(frame.Move)
			}
			tab.Until(func() bool { return tab.Position >= frame.Position })
			if got := tab.Frames[frame.Position]; got.Move != frame.Move || !reflect.DeepEqual(got.Change, frame.Change) {
				t.Fatalf("%s has\n%+v\nbut played\n%+v", id, frame, got)
			}
		}
	}
}

func TestAHugeBlitzIsToldInShort(t *testing.T) {
	position := strings.Replace(duel, "red 40", "red 5000\nat peru blue 3000", 1)
	tab := newRig(t).gather(from(position, "red:person blue:person"))[0]
	tab.Play("red place brazil 3")
	if battle := preview(tab, "red blitz brazil peru").Battle; !battle.Approximate {
		t.Errorf("the odds are %+v", battle)
	}
	tab.Play("red blitz brazil peru")
	if events := lastOf(tab.Frames).Events; len(events) > 201 || events[0].Kind != wire.EventNote || lastOf(events).Kind != wire.EventConquest {
		t.Errorf("%d events, from %+v to %+v", len(events), events[0], lastOf(events))
	}
}
