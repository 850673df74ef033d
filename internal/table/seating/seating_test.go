package seating

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

// A fakeGame is a match in which nobody moves.
type fakeGame struct {
	phase api.Phase
	round int
	out   game.Seats
}

func (g *fakeGame) Phase() api.Phase               { return g.phase }
func (g *fakeGame) Round() int                     { return g.round }
func (g *fakeGame) In(seat game.Seat) bool         { return !g.out.Has(seat) }
func (g *fakeGame) Side(seat game.Seat) game.Seats { return game.SeatsOf(seat) }

// A trio is a running game of red, blue and green, who are persons 1 to 3 and players of those names.
type trio struct {
	*Seating
	game  *fakeGame
	draft *journal.Draft
}

func newTrio(t *testing.T) trio {
	g, start := &fakeGame{phase: api.PhaseLobby}, time.Unix(1000, 0)
	s := New(g, NewPresence(start), journal.Members{"red": journal.FirstHost})
	d := journal.NewDraft(start, 0, s.Apply)
	seats, err := FirstSeats([]api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatOpen}, {Seat: wire.Green, Kind: api.SeatOpen}})
	for _, each := range seats {
		d.WriteSeat(each)
	}
	if err := errors.Join(err, s.Sit(d, "blue", api.Sit{OrAny: true}), s.Sit(d, "green", api.Sit{Seat: wire.Green})); err != nil {
		t.Fatal(err)
	}
	d.Write(journal.Entry{Started: new(journal.Start)})
	g.phase, g.round = api.PhasePlaying, 1
	return trio{s, g, d}
}

func (s trio) stop() *journal.Entry {
	if i := slices.IndexFunc(s.draft.Entries, func(e journal.Entry) bool { return e.Stopped != "" }); i >= 0 {
		return &s.draft.Entries[i]
	}
	return nil
}

func TestGuestsAreNumberedAsTheySit(t *testing.T) {
	s := newTrio(t)
	if want := (journal.Members{"blue": 2, "green": 3}); !maps.Equal(s.draft.Members, want) || !s.Seats().Find("green").PlayedBy(3) {
		t.Errorf("the members are %v, and the seats %+v", s.draft.Members, s.Seats())
	}
}

func TestAPersonIsOnlineWhileAnyOfHisPagesIsOpen(t *testing.T) {
	s := newTrio(t)
	if err := s.RedeemPass(s.draft, "phone", s.IssuePass(s.draft, 2)); err != nil {
		t.Fatal(err)
	}
	laptop, phone := s.presence.Open("blue", s.draft.Now), s.presence.Open("phone", s.draft.Now)
	phone.Look(false, s.draft.Now)
	phone.Look(false, s.draft.Now)
	wasLooking := s.IsPresent(2)
	if laptop.Close(s.draft.Now, true); !wasLooking || s.IsPresent(2) || !s.IsOnline(2) || s.IsOnline(3) {
		t.Errorf("with the phone in his pocket he is online: %t, and looking: %t", s.IsOnline(2), s.IsPresent(2))
	}
	if phone.Close(s.draft.Now.Add(time.Hour), true); s.IsOnline(2) || !s.lastPresent(2).Equal(s.draft.Now) {
		t.Errorf("he was last present at %v", s.lastPresent(2))
	}
}

func TestTheHostsRolePassesWhileHeIsAwayAndOnceHeResigns(t *testing.T) {
	s := newTrio(t)
	if err := s.StandIn(s.draft, 3, "red", Timekeeping{Now: s.draft.Now.Add(Patience)}); err != nil || s.Host() != 2 {
		t.Errorf("while he is away the host is %d: %v", s.Host(), err)
	}
	if s.ComeBack(s.draft, 1); s.Host() != 1 {
		t.Errorf("once he is back the host is %d", s.Host())
	}
	if s.Resign(s.draft, "red"); s.Host() != 2 {
		t.Errorf("once he has resigned the host is %d", s.Host())
	}
}

func TestAGameStopsWhenAllWhoAreInAgreeInTime(t *testing.T) {
	s := newTrio(t)
	s.game.out = game.SeatsOf(game.Green)
	s.VoteToStop(s.draft, 1)
	s.game.round = 3
	s.VoteToStop(s.draft, 2)
	if s.CountVotes(s.draft, false, Timekeeping{}); s.stop() != nil {
		t.Fatal("a vote that had lapsed counted")
	}
	s.VoteToStop(s.draft, 1)
	if s.CountVotes(s.draft, false, Timekeeping{}); s.stop() == nil || s.stop().How != nil {
		t.Errorf("the stop is %+v", s.stop())
	}
}

func TestALinkWorksOnceAndCanBeUndone(t *testing.T) {
	s := newTrio(t)
	token, err := s.LinkToNewDevice(s.draft, 1, "blue", Timekeeping{})
	if err := errors.Join(err, s.AgreeLink(s.draft, 3, "blue"), s.ClaimSeat(s.draft, "phone", api.SeatClaim{Token: token})); err != nil || !s.Seats().Find("blue").PlayedBy(s.PersonOf("phone")) {
		t.Fatalf("%v: the seats are %+v", err, s.Seats())
	}
	if s.ClaimSeat(s.draft, "tablet", api.SeatClaim{Token: token}) == nil || !slices.Equal(s.Claimants(), []Person{2}) {
		t.Errorf("it worked twice, or the claimants are %v", s.Claimants())
	}
	if err := s.Reclaim(s.draft, 2); err != nil || !s.Seats().Find("blue").PlayedBy(2) || s.Claimants() != nil {
		t.Errorf("%v: the seats are %+v", err, s.Seats())
	}
}
