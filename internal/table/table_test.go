package table

import (
	"cmp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/api"
	"nukerisk/internal/board"
	"nukerisk/internal/game"
	"nukerisk/internal/notation"
	"nukerisk/internal/wire"
)

// The tests of this package run on a fake clock. Those that need no clock are
// in the server's, which sees tables as a client does.

const arsenals = `rules thermonuclear moratorium=0 first-strike=off
players red blue
rest neutral 1000
at brazil red 5 weapons 9
at japan blue 3 weapons 4
at siam blue 1
turn red combat
`

// walledIn keeps the two players apart, whatever bots do for them.
var walledIn = &api.Origin{Record: "rules classic\nplayers red blue\nrest neutral 100000\nat brazil red 1\nat japan blue 1\nturn red combat\n"}

// A room is one table, at which red is the host and blue a guest.
type room struct {
	*testing.T
	venue     *venue
	key       string
	red, blue *screen
}

// A screen keeps the latest that a visit has been told.
type screen struct {
	*Visit
	mu     sync.Mutex
	update api.Update
}

func (s *screen) Dismiss(*api.Error) {}

func (s *screen) Send(m api.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	table := cmp.Or(m.Update.Table, s.update.Table)
	s.update = *m.Update
	s.update.Table = table
}

func (s *screen) last() api.Update {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.update
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func inRoom(t *testing.T, request api.NewTable, test func(*room)) {
	synctest.Test(t, func(t *testing.T) {
		r := &room{T: t, venue: newVenue()}
		defer r.venue.stop()
		if request.From == nil {
			request.From = &api.Origin{Record: arsenals}
		}
		if request.Seats == nil {
			request.Seats = []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatOpen}}
		}
		r.key = must(r.venue.Open(must(planFor("host", request))))
		r.join()
		if r.red.last().Table.Phase == api.PhaseLobby {
			r.do(r.blue, api.Request{Sit: &api.Sit{Seat: wire.Blue}})
			r.do(r.red, api.Request{Start: true})
		}
		test(r)
	})
}

func (r *room) join() {
	for device, s := range map[Device]**screen{"host": &r.red, "guest": &r.blue} {
		*s = &screen{Visit: must(r.venue.visit(r.key, device))}
		if err := (*s).Watch(*s, SinceLastMove); err != nil {
			r.Fatal(err)
		}
	}
	synctest.Wait()
}

func (r *room) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (r *room) do(s *screen, request api.Request) {
	r.Helper()
	if _, err := s.Do(request); err != nil {
		r.Fatal(err)
	}
	synctest.Wait()
}

func (r *room) play(s *screen, move string) {
	r.Helper()
	r.do(s, api.Request{Play: &api.Play{Position: s.last().Position, Moves: []string{move}}})
}

// pass ends a turn with as little as the rules allow.
func (r *room) pass(s *screen) {
	r.Helper()
	for s.last().Legal.Step == wire.StepBuild {
		r.play(s, "place "+s.last().Legal.Place.Territories[0]+" 1")
	}
	r.play(s, "end")
}

// expect checks who is awaited, and how long he has left.
func (r *room) expect(s *screen, step wire.Step, left time.Duration) {
	r.Helper()
	var deadline api.Deadline
	s.table.read(func() error {
		if d := s.table.deadline(); d != nil {
			deadline = *d
		}
		return nil
	})
	if legal := s.last().Legal; legal == nil || legal.Step != step || deadline.RemainingMs != left.Milliseconds() {
		r.Fatalf("awaiting %+v with %+v, want %s with %v", legal, deadline, step, left)
	}
}

func TestAStalemateBringsTheOfferToStop(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		for round := 1; round <= stalemateRounds; round++ {
			if r.red.last().Table.Stalled {
				r.Fatalf("stalled in round %d", round)
			}
			r.pass(r.red)
			r.pass(r.blue)
		}
		if !r.red.last().Table.Stalled {
			r.Fatal("no offer after 15 quiet rounds")
		}
		r.do(r.red, api.Request{Stop: new(true)})
		r.do(r.blue, api.Request{Stop: new(true)})
		if result := r.red.last().Table.Result; result == nil || result.Winner != wire.Blue {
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

type botFunc func(*game.View) game.Move

func (f botFunc) Move(v *game.View) game.Move { return f(v) }

func TestAFaultyBotDoesNotFreezeTheGame(t *testing.T) {
	for _, faulty := range []botFunc{
		func(v *game.View) game.Move { return v.Viewer.Pass() },
		func(*game.View) game.Move { panic("lost") },
	} {
		inRoom(t, api.NewTable{From: walledIn, Seats: []api.SeatSpec{}}, func(r *room) {
			r.red.table.bots.minds["blue"] = &mind{bot: faulty}
			r.play(r.red, "end")
			r.expect(r.red, wire.StepBuild, 0)
		})
	}
}

func TestALessonFollowsItsFile(t *testing.T) {
	lesson := strings.Replace(arsenals, "rest neutral 1000", "rest neutral 2", 1) + `
		dice 6 5 / 1 2
		red attack brazil peru 2
		red occupy 2
		red end
		blue arm siam 3
		blue launch peru from siam 1
	`
	inRoom(t, api.NewTable{Lesson: "first", From: &api.Origin{Record: lesson}, Seats: []api.SeatSpec{}}, func(r *room) {
		r.play(r.red, "attack brazil peru 2")
		r.play(r.red, "occupy 3")
		r.play(r.red, "end")
		r.expect(r.red, wire.StepIntercept, 0)
		frames := must(must(r.red.Review()).Replay()).Frames
		if roll := frames[1].Events[0]; roll.Dice[0] != 6 || roll.Defence[1] != 2 || frames[5].Move != "blue launch peru from siam 1" || r.red.last().Table.Commitment != "" {
			r.Errorf("the lesson went %+v", frames)
		}
	})
}

func TestTheCatalogueExplainsEverything(t *testing.T) {
	catalogue := Catalogue()
	if len(catalogue.RuleSets) != len(game.RuleSets) || len(catalogue.Board.Territories) != len(board.World().Territories) {
		t.Errorf("the catalogue has %+v", catalogue.RuleSets)
	}
	for _, option := range catalogue.Options {
		if option.Name == "" || option.Summary == "" {
			t.Errorf("%s is not explained", option.ID)
		}
		for _, choice := range option.Choices {
			if _, err := notation.ParseOptions("armageddon", option.ID+"="+choice.Value); err != nil {
				t.Error(err)
			}
		}
	}
}
