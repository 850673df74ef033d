package setup

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/tally"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var three = []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatOpen}, {Seat: wire.Green, Kind: api.SeatBot}}

func opened(request api.NewTable) (*Setup, *journal.Draft, journal.Seats) {
	plan, s := must(NewPlan(context.Background(), "host", request, nil)), new(Setup)
	d := journal.NewDraft(time.UnixMilli(5), 0, s.Apply)
	plan.Write(d)
	return s, d, plan.Seats
}

func TestAChangeThatTheSeatsCannotPlayChangesNothing(t *testing.T) {
	s, d, seats := opened(api.NewTable{Rules: "classic", Seats: three, Title: " Fridays "})
	written := len(d.Entries)
	bad := must(s.SettingsFor(api.SetUp{Rules: "fallout", Map: "europe", Teams: [][]wire.Seat{{wire.Red, wire.Orange}}}, nil))
	if err := s.Change(d, bad, seats); err == nil || len(d.Entries) != written || s.Map().ID != "world" {
		t.Errorf("got %v, on %s", err, s.Map().ID)
	}
	good := must(s.SettingsFor(api.SetUp{Rules: "fallout", Map: "europe"}, nil))
	if err := s.Change(d, good, seats); err != nil || s.Map().ID != "europe" || s.Rules(seats).Set != "fallout" || s.Title() != "Fridays" || s.Created() != 5 {
		t.Errorf("got %v, and %+v", err, s.Opening())
	}
}

func TestAtTheStartBotsFillSeatsAndPlaceArmiesUnlessAskedNotTo(t *testing.T) {
	for _, byHand := range []bool{false, true} {
		s, _, lobby := opened(api.NewTable{Rules: "classic", Seats: three, PlaceByHand: byHand, KeepOrder: true})
		seats := s.SeatsAtStart(lobby)
		record := must(s.FirstRecord(seats, "abc"))
		if seats[0].PlaceRest == byHand || seats[1].Bot != "veteran" || !strings.Contains(record, "players red blue green\n") {
			t.Errorf("the seats are %+v, and the record\n%s", seats, record)
		}
	}
}

func TestHintsAreForALonePersonOrByLeave(t *testing.T) {
	s, d, seats := opened(api.NewTable{Rules: "classic", Seats: three})
	between, alone := s.HintsAllowed(seats), s.HintsAllowed(s.SeatsAtStart(seats))
	if s.AllowHints(d, true); between || !alone || !s.HintsAllowed(seats) {
		t.Errorf("between people %t, alone %t, and by leave %t", between, alone, s.HintsAllowed(seats))
	}
}

func TestSidesTakeTurns(t *testing.T) {
	all := []game.Seat{game.Red, game.Blue, game.Green, game.Yellow, game.Purple, game.Orange}
	for _, c := range []struct {
		players    int
		teamSizes  []int
		inARowMost int
	}{{4, []int{2, 2}, 0}, {6, []int{3, 3}, 0}, {6, []int{2, 2, 2}, 0}, {4, []int{2}, 0}, {5, []int{2, 2}, 0}, {5, []int{2, 3}, 1}, {3, nil, 0}} {
		var teams []game.Seats
		free := all
		for _, size := range c.teamSizes {
			teams, free = append(teams, game.SeatsOf(free[:size]...)), free[size:]
		}
		rules, leads := must(game.NewRules(board.World(), game.Classic.Defaults(), all[:c.players], teams...)), game.Seats(0)
		for range 300 {
			order, inARow := DrawOrder(rules, rand.New(rand.NewPCG(rand.Uint64(), 0))), 0
			for i, seat := range order {
				if rules.Teammates(seat).Has(order[(i+1)%len(order)]) {
					inARow++
				}
			}
			if leads = leads.With(order[0]); inARow > c.inARowMost || game.SeatsOf(order...).Len() != c.players {
				t.Fatalf("teams of %v play in the order %v", c.teamSizes, order)
			}
		}
		if leads.Len() != c.players {
			t.Errorf("with teams of %v only %d of %d ever lead", c.teamSizes, leads.Len(), c.players)
		}
	}
}

func TestThreatsAreHiddenOnlyBetweenPeopleAndInTheirRematch(t *testing.T) {
	s, d, seats := opened(api.NewTable{Rules: "thermonuclear", Seats: three})
	atFirst := s.ThreatsHidden(seats)
	s.HideThreats(d, true)
	var next Setup
	s.PlanRematch(nil, seats, tally.Standings{}).Write(journal.NewDraft(time.Now(), 0, next.Apply))
	if alone := s.ThreatsHidden(s.SeatsAtStart(seats)); atFirst || alone || !s.ThreatsHidden(seats) || !next.ThreatsHidden(seats) {
		t.Errorf("at first %t, alone %t, between people %t, in the rematch %t", atFirst, alone, s.ThreatsHidden(seats), next.ThreatsHidden(seats))
	}
}
