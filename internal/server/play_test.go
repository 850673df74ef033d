package server

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/fair"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/servertest"
)

// Every move is chosen from Legal alone, and the board is kept by frames alone.
func TestWholeGamesByWhatTheServerSays(t *testing.T) {
	for name, table := range map[string]api.NewTable{
		"classic":       {Rules: "classic", Seats: seats("red:person blue:recruit"), PlaceByHand: true, Options: map[string]string{"cards": "fixed"}},
		"fallout":       {Rules: "fallout", Seats: seats("red:person blue:recruit green:person"), Options: map[string]string{"setup": "claim"}},
		"thermonuclear": {Rules: "thermonuclear", Seats: seats("red:person blue:recruit green:recruit yellow:random"), Options: map[string]string{}},
		"armageddon": {Rules: "armageddon", Seats: seats("purple:person orange:person green:recruit"), Options: map[string]string{
			"moratorium": "0", "submarines": "on", "swaps": "on", "initiative": "on", "fortify": "path",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			table.Options["round-limit"] = "8"
			tab := newRig(t).gather(table)[0]
			key, commitment := tab.You.Key, tab.Table.Commitment
			for moves := 1; ; moves++ {
				if tab.AwaitMove(); tab.Over() {
					break
				}
				move := servertest.Choose(tab.Legal)
				tab.Do(api.Request{Preview: &api.Proposal{Position: tab.Position, Move: move}})
				if tab.Play(move); moves%100 == 0 {
					tab = tab.Open(key)
				}
			}

			file := tab.Must("GET /tables/"+key+"/record", nil)
			record, err := notation.Read(file)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := fair.Verify(file, commitment); err != nil {
				t.Error(err)
			}
			var seen game.View
			record.State().View(game.Nobody, &seen)
			want := servertest.Decode[wire.View](t, marshal(wire.ViewOf(&seen)))
			if !reflect.DeepEqual(&tab.View, want) {
				t.Errorf("frames led to\n%+v\nnot\n%+v", tab.View, want)
			}
			stored, uploaded := tab.Must("GET /tables/"+key+"/replay", nil), tab.Must("POST /replays", string(file))
			for _, text := range [][]byte{stored, uploaded} {
				replay := servertest.Decode[api.Replay](t, text)
				for _, frame := range replay.Frames {
					servertest.Apply(&replay.View, frame.Change)
				}
				if !reflect.DeepEqual(&replay.View, want) || len(replay.Frames) != tab.Position+1 || !reflect.DeepEqual(replay.Result, tab.Table.Result) {
					t.Errorf("the replay has %d frames for %d moves, and ends in %+v", len(replay.Frames), tab.Position, replay.Result)
				}
			}
		})
	}
}

func TestABatchAppliesWholeOrNotAtAll(t *testing.T) {
	tabs := newRig(t).gather(from(duel, "red:person blue:open"))
	red, blue := tabs[0], tabs[1]
	refusal := red.Ask(red.Moves("red place brazil 2", "red place peru 1")).Error
	if refused(t, refusal, api.CodeIllegal, "Peru is Blue's"); refusal.Rule != "B6" {
		t.Errorf("the rule is %q", refusal.Rule)
	}
	refused(t, red.Ask(red.Moves("red place brazil 3", "red blitz brazil peru", "red occupy 5")).Error, api.CodeInvalid, "all moves but the last")
	refused(t, red.Ask(red.Moves("red place brazl 3")).Error, api.CodeInvalid, "brazil")
	refused(t, red.Ask(red.Moves("blue place peru 3")).Error, api.CodeForbidden, "Only Red")
	refused(t, red.Ask(red.Moves()).Error, api.CodeInvalid, "from 1 to")
	refused(t, blue.Ask(blue.Moves("red place brazil 3")).Error, api.CodeForbidden, "not your move")
	if red.Position != 0 || red.Open(red.You.Key).View.Territories["brazil"].Armies != 40 {
		t.Fatal("a refusal changed the game")
	}
	if red.Play("red place brazil 2", "red place brazil 1", "red end"); red.Position != 3 || red.View.Territories["brazil"].Armies != 43 {
		t.Errorf("the batch led to %+v", red.View.Territories["brazil"])
	}
}

func TestTwoTabsAgreeAndNoMoveIsMadeTwice(t *testing.T) {
	first := newRig(t).gather(from(duel, "red:person blue:recruit"))[0]
	second := first.Open(first.You.Key)
	move := first.Moves("red place brazil 1")
	first.Do(move)
	refused(t, first.Ask(move).Error, api.CodeStale, "moved on")
	refused(t, second.Ask(move).Error, api.CodeStale, "moved on")
	if !reflect.DeepEqual(first.Known, second.Known) || second.View.Territories["brazil"].Armies != 41 {
		t.Errorf("one tab has\n%+v\nand the other\n%+v", first.Known, second.Known)
	}
}

func TestARestartMidInterceptionShowsWhatWasMissed(t *testing.T) {
	r := newRig(t)
	tabs := r.gather(from(standoff, "red:person blue:open green:recruit"))
	red, blue, key := tabs[0], tabs[1], tabs[0].You.Key
	blue.Conn.CloseNow()
	red.Play("red attack brazil venezuela 1")
	if red.Legal.Step == wire.StepOccupy {
		red.Play("red occupy 1")
	}
	red.Play("red launch north-africa from brazil 9")
	go red.Closed()
	r.stop()
	r.start()

	blue = blue.Open(key)
	want := wire.Salvo{Seat: wire.Red, Target: "north-africa", Weapons: 9, Sites: map[string]int{"brazil": 9}}
	if blue.Seen != 0 || blue.Frames[1].Move != "red attack brazil venezuela 1" || !reflect.DeepEqual(*blue.View.Status.Salvo, want) {
		t.Errorf("seen %d, with the frames %+v", blue.Seen, blue.Frames)
	}
	blue.Play("blue intercept north-africa 2 egypt 1")
	if got := blue.View.Territories["north-africa"].Armies; got != 4 {
		t.Errorf("%d armies survive", got)
	}
	again := blue.Dial(key, "?since=1")
	if again.Sync(); again.Seen != 1 {
		t.Errorf("since=1 gives seen %d", again.Seen)
	}
}

func TestStandingOrders(t *testing.T) {
	for _, c := range []struct {
		order              api.Order
		armies, salvo      string
		survivors, weapons int
	}{
		{api.OrderAlways, "10", "2", 10, 1},
		{api.OrderNever, "10", "2", 8, 3},
		{api.OrderSave, "10", "2", 8, 3},
		{api.OrderSave, "3", "4", 1, 1},
		{api.OrderSave, "3", "6", 0, 3},
	} {
		t.Run(string(c.order), func(t *testing.T) {
			tab := newRig(t).gather(from(strings.Replace(standoff, "blue 10", "blue "+c.armies, 1), "red:person blue:person green:recruit"))[0]
			tab.Do(api.Request{Order: &api.StandingOrder{Seat: wire.Blue, Order: c.order}})
			tab.Play("red launch north-africa from brazil " + c.salvo)
			tab.AwaitMove()
			if got := tab.View.Territories["north-africa"].Armies; got != c.survivors || tab.View.Players[1].Weapons != c.weapons {
				t.Errorf("%+v leaves %d armies and %d weapons", c, got, tab.View.Players[1].Weapons)
			}
		})
	}
}

func TestAnOrderForThisTurnAnswersAndThenLapses(t *testing.T) {
	tab := newRig(t).gather(from(standoff, "red:person blue:person green:person"))[0]
	const salvo = "launch north-africa from brazil 1"
	tab.Play(salvo)
	tab.Do(api.Request{Order: &api.StandingOrder{Seat: wire.Blue, Order: api.OrderNever, ThisTurn: true}})
	tab.Play(salvo)
	for range 3 {
		passTurn(tab)
	}
	tab.Play("red place brazil 3")
	if tab.Play(salvo); tab.Legal.Step != wire.StepIntercept {
		t.Errorf("next turn, the step is %s", tab.Legal.Step)
	}
}

func TestPlaceTheRestForMe(t *testing.T) {
	tab := newRig(t).gather(api.NewTable{Rules: "classic", Options: map[string]string{"setup": "claim"}, Seats: seats("red:person blue:recruit green:recruit"), KeepOrder: true})[0]
	tab.Play("red claim siam")
	tab.AwaitMove()
	tab.Do(api.Request{PlaceRest: wire.Red})
	if tab.AwaitMove(); tab.Legal.Step != wire.StepBuild || tab.View.Players[0].Armies != 35 || tab.View.Territories["siam"].Owner != wire.Red {
		t.Errorf("red is next asked to %s, with %+v", tab.Legal.Step, tab.View.Players[0])
	}
}

// Of 30 armies, one tower would have 20, and an even spread three in a place. Neither is a good start.
func TestArmiesPlacedForAPersonStandInAFewStacks(t *testing.T) {
	tab := newRig(t).gather(api.NewTable{Rules: "classic", Seats: seats("red:person blue:person green:person yellow:person")})[0]
	largest := map[wire.Seat]int{}
	for _, territory := range tab.View.Territories {
		largest[territory.Owner] = max(largest[territory.Owner], territory.Armies)
	}
	if stacks := slices.Sorted(maps.Values(largest)); len(stacks) != 4 || stacks[0] < 5 || stacks[3] > 10 {
		t.Errorf("the players' largest stacks are %v", stacks)
	}
}

func TestHintsBetweenPeopleNeedTheHostsLeave(t *testing.T) {
	r := newRig(t)
	hint := api.Request{Hint: true}
	solo := r.gather(from(duel, "red:person blue:recruit"))[0]
	advice := solo.Do(hint).Hint
	if solo.Play(advice.Move); advice.Reason == "" {
		t.Error("the hint gives no reason")
	}

	tabs := r.gather(from(duel, "red:open blue:person"))
	host, guest := tabs[0], tabs[1]
	refused(t, guest.Ask(hint).Error, api.CodeForbidden, "Hints are off")
	refused(t, guest.Ask(api.Request{AllowHints: new(true)}).Error, api.CodeForbidden, "Only the host")
	host.Do(api.Request{AllowHints: new(true)})
	guest.Do(hint)
	refused(t, host.Ask(hint).Error, api.CodeForbidden, "not your move")
}

func TestResigningAndAgreeingToStop(t *testing.T) {
	tabs := newRig(t).gather(from(standoff, "red:person blue:open green:open"))
	red, blue, green := tabs[0], tabs[1], tabs[2]
	red.Do(api.Request{Resign: wire.Red})
	blue.Until(func() bool { return blue.Position > 0 })
	refused(t, red.Ask(api.Request{Stop: new(true)}).Error, api.CodeForbidden, "still in")
	red.Do(api.Request{Chat: &api.Chat{From: wire.Red, Text: "Good luck"}})
	if len(red.You.Seats) != 0 || len(red.You.Resigned) != 1 || !red.Table.Seats[0].Resigned {
		t.Errorf("after resigning: %+v", red.You)
	}
	if green.Do(api.Request{Stop: new(true)}); green.Over() {
		t.Fatal("one vote ended the game")
	}
	if blue.Ask(api.Request{Stop: new(true)}); !blue.Over() || !blue.Table.Result.Stopped || blue.Table.Result.Winners[0] != wire.Green || blue.Table.Result.Standings[0].Seats[0] != wire.Green {
		t.Fatalf("the result is %+v", blue.Table.Result)
	}
	if file := string(blue.Must("GET /tables/"+blue.You.Key+"/record", nil)); !strings.Contains(file, "\nnote stopped The players agreed") {
		t.Errorf("the file is\n%s", file)
	}
}

func TestWithNoPersonLeftTheBotsPlayToTheResult(t *testing.T) {
	tab := newRig(t).gather(from(duel, "red:person blue:recruit"))[0]
	tab.Do(api.Request{Resign: wire.Red})
	if tab.Until(tab.Over); len(tab.Table.Result.Standings) != 2 || tab.Tables()[0].Winners[0] != tab.Table.Result.Winners[0] {
		t.Errorf("the result is %+v", tab.Table.Result)
	}
}
