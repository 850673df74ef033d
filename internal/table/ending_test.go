package table

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/match"
)

func TestAStalemateBringsTheOfferToStop(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		for round := 1; round <= match.StalemateRounds; round++ {
			if r.red.last().Table.Stalled {
				r.Fatalf("stalled in round %d", round)
			}
			r.pass(r.red)
			r.pass(r.blue)
		}
		if !r.red.last().Table.Stalled {
			r.Fatal("no offer after 15 quiet rounds")
		}
		if r.red.last().You.Ending.MustAgree != nil {
			r.Error("the loser has a veto")
		}
		r.do(r.blue, voteToStop)
		if result := r.red.last().Table.Result; result == nil || !slices.Equal(result.Winners, []wire.Seat{wire.Blue}) {
			r.Errorf("two territories against one gives %+v", result)
		}
	})
}

func TestAVoteToStopLapses(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		r.do(r.red, api.Request{Stop: new(true)})
		for range 2 {
			r.pass(r.red)
			r.pass(r.blue)
		}
		if r.do(r.blue, api.Request{Stop: new(true)}); r.red.last().Table.Result != nil || r.red.last().Table.Seats[0].WantsStop {
			r.Error("a vote from round 1 counted in round 3")
		}
	})
}

func TestBotsAloneStopAtAStalemate(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn, Seats: []api.SeatSpec{
		{Seat: wire.Red, Kind: api.SeatBot, Bot: "recruit"}, {Seat: wire.Blue, Kind: api.SeatBot, Bot: "recruit"},
	}}, func(r *room) {
		if r.wait(time.Second); r.red.last().Table.Result == nil || !r.red.last().Table.Result.Stopped {
			r.Errorf("the result is %+v", r.red.last().Table.Result)
		}
	})
}

// sameAfterwards fails unless a restart, and the saved game, give the result that the players saw.
func (r *room) sameAfterwards(seen *api.Result) {
	r.Helper()
	r.restart()
	if stored, saved := r.red.last().Table.Result, must(review.Upload(r.Context(), []byte(r.download()))).Result; !reflect.DeepEqual(stored, seen) || !reflect.DeepEqual(saved, seen) {
		r.Errorf("the players saw %+v, the log gives %+v, and the file %+v", seen, stored, saved)
	}
}

func TestAGameEndedWithoutConsentIsAbandoned(t *testing.T) {
	inRoom(t, api.NewTable{From: trio, Seats: threeSeats}, func(r *room) {
		r.standIn(r.red, r.green, wire.Green)
		want := &api.Ending{MustAgree: []wire.Seat{wire.Blue}, Without: []wire.Seat{wire.Green}}
		if got := r.red.last().You.Ending; !reflect.DeepEqual(got, want) {
			r.Errorf("before the vote the host is told %+v", got)
		}
		r.do(r.red, voteToStop)
		r.do(r.blue, voteToStop)
		result := r.red.last().Table.Result
		if !result.Abandoned || result.Winners != nil || !slices.Equal(result.EndedBy, []wire.Seat{wire.Red, wire.Blue}) {
			r.Errorf("the result is %+v", result)
		}
		if listed, _ := r.app.listing(r.key, "third"); !listed.Abandoned || listed.Winners != nil {
			r.Errorf("the absent player's list has %+v", listed)
		}
		if !r.blue.said("Red and Blue ended the game without Green") || r.blue.said("agreed") {
			r.Errorf("the log says %+v", r.blue.last().Talk)
		}
		r.sameAfterwards(result)
	})
}

func TestAGameThatEverybodyHasLeftIsAbandoned(t *testing.T) {
	inRoom(t, aMinuteATurn, func(r *room) {
		r.wait(time.Hour)
		result := r.red.last().Table.Result
		if result == nil || !result.Abandoned || result.EndedBy != nil {
			r.Fatalf("the result is %+v", result)
		}
		r.sameAfterwards(result)
	})
}

func TestPlayOnTellsTheOthersAndEndsTheVote(t *testing.T) {
	inRoom(t, api.NewTable{From: trio, Seats: threeSeats}, func(r *room) {
		r.do(r.red, voteToStop)
		if r.do(r.blue, playOn); !r.red.said("Blue wants to play on") || r.red.last().Table.Seats[0].WantsStop {
			r.Errorf("the host has heard %+v", r.red.last().Talk)
		}
		r.do(r.green, voteToStop)
		if r.do(r.blue, voteToStop); r.red.last().Table.Result != nil {
			r.Error("a vote that was refused still counted")
		}
	})
}

func TestTheWinCanBeClaimedFromRivalsWhoHaveResigned(t *testing.T) {
	claim := api.Request{ClaimWin: true}
	inRoom(t, api.NewTable{From: trio, Seats: threeSeats}, func(r *room) {
		r.do(r.green, api.Request{Resign: wire.Green})
		r.refuse(r.red, claim, "every rival")
		r.do(r.blue, api.Request{Resign: wire.Blue})
		if r.refuse(r.blue, claim, "every rival"); !r.red.last().You.Ending.MayClaim {
			r.Error("the claim is not offered")
		}
		r.do(r.red, claim)
		result := r.blue.last().Table.Result
		if result.Standings[0].Seats[0] != wire.Red || result.Abandoned || !slices.Equal(result.Winners, []wire.Seat{wire.Red}) {
			r.Errorf("one territory against forty gives %+v", result)
		}
		r.sameAfterwards(result)
	})
	withABot := []api.SeatSpec{threeSeats[0], threeSeats[1], {Seat: wire.Green, Kind: api.SeatBot}}
	inRoom(t, api.NewTable{From: trio, Seats: withABot}, func(r *room) {
		r.do(r.blue, api.Request{Resign: wire.Blue})
		r.refuse(r.red, claim, "every rival")
	})
}

func TestARankingShowsWhatDecides(t *testing.T) {
	wasted := strings.Replace(arsenals, "turn red", "wasteland peru red open\nwasteland egypt red open\nturn red", 1)
	inRoom(t, api.NewTable{From: &api.Origin{Record: wasted}}, func(r *room) {
		want := []api.Rank{{Seats: []wire.Seat{wire.Blue}, Occupied: 2, Forces: 8}, {Seats: []wire.Seat{wire.Red}, Occupied: 1, Forces: 14}}
		before := r.do(r.red, api.Request{Standings: true}).Standings
		r.do(r.red, voteToStop)
		r.do(r.blue, voteToStop)
		if after := r.red.last().Table.Result.Standings; !reflect.DeepEqual(before, want) || !reflect.DeepEqual(after, want) {
			r.Errorf("before the vote %+v, and after it %+v", before, after)
		}
	})
}

func TestADownloadThatIsCutShortSaysSoAndNamesNoWinner(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		for range 3 {
			r.pass(r.red)
			r.pass(r.blue)
		}
		r.do(r.red, voteToStop)
		r.do(r.blue, voteToStop)
		r.sameAfterwards(r.red.last().Table.Result)
		lines, warned := strings.SplitAfter(strings.TrimSpace(r.download()), "\n"), 0
		for kept := range lines {
			uploaded, err := review.Upload(t.Context(), []byte(strings.Join(lines[:kept], "")))
			if err != nil {
				continue
			} else if uploaded.Result != nil {
				r.Errorf("%d lines of %d give %+v", kept, len(lines), uploaded.Result)
			} else if strings.Contains(must(uploaded.Outline()).Warning, "cut short") {
				warned++
			}
		}
		if moves := r.red.last().Position; warned < moves {
			r.Errorf("only %d cuts through %d moves are warned of", warned, moves)
		}
	})
}

func TestARematchWaitsForThoseWhoAreNotThere(t *testing.T) {
	kinds := func(s *screen) (kinds []api.SeatKind) {
		for _, sitter := range s.last().Table.Seats {
			kinds = append(kinds, sitter.Kind)
		}
		return kinds
	}
	inLobby(t, api.NewTable{From: trio, Seats: threeSeats, Clock: aMinuteATurn.Clock}, func(r *room) {
		removed := r.open("removed")
		r.do(removed, api.Request{Sit: &api.Sit{Seat: wire.Blue}})
		r.do(r.red, api.Request{SetSeat: &api.SeatSpec{Seat: wire.Blue, Kind: api.SeatOpen}})
		r.do(r.blue, api.Request{Sit: &api.Sit{Seat: wire.Blue, Name: "Guest"}})
		r.do(r.green, api.Request{Sit: &api.Sit{Seat: wire.Green}})
		r.do(r.red, api.Request{Start: true})
		r.do(r.green, api.Request{Resign: wire.Green})
		r.do(r.red, voteToStop)
		r.do(r.blue, voteToStop)
		r.red.End()

		r.refuse(removed, api.Request{Rematch: true}, "who played")
		key := r.do(r.blue, api.Request{Rematch: true}).Key
		next := r.openAt(key, "guest")
		if r.wait(time.Hour); next.last().Table.Phase != api.PhaseLobby || !slices.Equal(kinds(next), []api.SeatKind{"open", "person", "open"}) {
			r.Fatalf("the rematch is %+v", next.last().Table)
		}
		if members := r.app.find(key).Members; len(members) != 1 || !next.last().You.Host || next.last().Table.Seats[1].Name != "Guest" {
			r.Errorf("its members are %v, and he who asked is told %+v", members, next.last().You)
		}
		if removed.last().You.Rematch != "" || r.open("host").last().You.Rematch != key {
			r.Error("the wrong people are invited")
		}
		r.do(r.openAt(key, "host"), api.Request{Sit: &api.Sit{Seat: wire.Red}})
	})
}

func TestARematchStartsOnceEachHasAskedAndOpensAnewIfItIsDeleted(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		again := api.Request{Rematch: true}
		r.order(r.red, api.StandingOrder{Seat: wire.Red, Order: api.OrderNever})
		r.do(r.red, voteToStop)
		r.do(r.blue, voteToStop)
		deleted := r.do(r.blue, again).Key
		if lobby := r.openAt(deleted, "host"); lobby.last().You.Ref != "" || lobby.table.Delete("guest") != nil {
			r.Fatalf("one who only has the end screen open is told %+v", lobby.last().You)
		}
		key := r.do(r.blue, again).Key
		if r.do(r.red, again).Key != key || key == deleted {
			r.Fatal("they are sent to different tables")
		}
		if next := r.openAt(key, "host").last(); next.Table.Phase != api.PhasePlaying || next.You.Orders[wire.Red].Order != api.OrderNever {
			r.Errorf("the rematch is %+v, for %+v", next.Table, next.You)
		}
	})
}

func TestOnePlayerAloneAbandonsAGameOnlyAfterADay(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		r.standIn(r.red, r.blue, wire.Blue)
		if r.do(r.red, voteToStop); r.red.last().Table.Result != nil || r.red.table.Delete("host") == nil {
			r.Fatal("he has destroyed it at once")
		}
		if r.wait(day); r.red.last().You.Ending.Without == nil {
			r.Fatalf("after a day he is told %+v", r.red.last().You.Ending)
		}
		if r.do(r.red, voteToStop); !r.red.last().Table.Result.Abandoned || r.red.table.Delete("host") != nil {
			r.Errorf("the result is %+v, or it cannot be deleted", r.red.last().Table.Result)
		}
	})
}

func TestTheWinOfAResignedSeatIsItsBots(t *testing.T) {
	won := "rules classic\nplayers red blue\nrest red 90\nat peru blue 1\nturn red combat\n"
	inRoom(t, api.NewTable{From: &api.Origin{Record: won}}, func(r *room) {
		r.do(r.red, api.Request{Resign: wire.Red})
		result := r.blue.last().Table.Result
		if traffic := string(must(json.Marshal(r.blue.traffic))); result.Text != "Red's bot is the last with armies" || strings.Contains(traffic, "Red wins") {
			r.Errorf("the result is %+v", result)
		}
		r.sameAfterwards(result)
	})
}
