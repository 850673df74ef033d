package table

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/setup"
	"nukerisk/internal/table/state"
	"nukerisk/internal/table/viewers"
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

// A room is one table, at which red is the host, and blue and perhaps green are guests.
type room struct {
	*testing.T
	app              *fakeApp
	key              string
	red, blue, green *screen
}

// trio is red's combat among three, whom threeSeats gives a device each.
var trio = &api.Origin{Record: "rules classic\nplayers red blue green\nrest green 1\nat brazil red 1\nat japan blue 1\nturn red combat\n"}

var threeSeats = []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatOpen}, {Seat: wire.Green, Kind: api.SeatOpen}}

// A screen keeps the latest that a visit has been told, and all the talk since its last reset.
type screen struct {
	*Visit
	mu     sync.Mutex
	update api.Update
	// traffic is all that it was sent.
	traffic []api.Update
}

func (s *screen) Dismiss(*api.Error) {}

func (s *screen) Send(m api.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, update := s.update, *m.Update
	s.traffic = append(s.traffic, update)
	if !update.Reset {
		update.Table, update.You = cmp.Or(update.Table, old.Table), cmp.Or(update.You, old.You)
		update.Talk = append(old.Talk, update.Talk...)
	}
	s.update = update
}

func (s *screen) said(words string) bool {
	return slices.ContainsFunc(s.last().Talk, func(l api.Line) bool { return strings.Contains(l.Text, words) })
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

// atTable opens a table, with everybody looking at it.
func atTable(t *testing.T, plan *setup.Plan, test func(*room)) {
	synctest.Test(t, func(t *testing.T) {
		r := &room{T: t, app: newFakeApp()}
		defer r.app.stop()
		r.key = must(r.app.open(plan))
		r.join()
		test(r)
	})
}

// inLobby is atTable for a request. By default it is for two people, with arsenals.
func inLobby(t *testing.T, request api.NewTable, test func(*room)) {
	if request.From == nil && request.Rules == "" {
		request.From = &api.Origin{Record: arsenals}
	}
	if request.Seats == nil {
		request.Seats = threeSeats[:2]
	}
	atTable(t, must(setup.NewPlan(t.Context(), "host", request, oneMap{})), test)
}

// inRoom also seats the guests, and starts the game.
func inRoom(t *testing.T, request api.NewTable, test func(*room)) {
	inLobby(t, request, func(r *room) {
		if lobby := r.red.last().Table; lobby.Phase == api.PhaseLobby {
			r.do(r.blue, api.Request{Sit: &api.Sit{Seat: wire.Blue}})
			if len(lobby.Seats) > 2 && lobby.Seats[2].Kind == api.SeatOpen {
				r.do(r.green, api.Request{Sit: &api.Sit{Seat: wire.Green}})
			}
			r.do(r.red, api.Request{Start: true})
		}
		test(r)
	})
}

func (r *room) join() { r.red, r.blue, r.green = r.open("host"), r.open("guest"), r.open("third") }

func (r *room) open(device journal.PlayerID) *screen { return r.openAt(r.key, device) }

func (r *room) openAt(key string, device journal.PlayerID) *screen {
	s := &screen{Visit: must(r.app.visit(key, device))}
	if err := s.Watch(s, viewers.SinceLastMove); err != nil {
		r.Fatal(err)
	}
	synctest.Wait()
	return s
}

// restart has the table read back from its log.
func (r *room) restart() {
	r.app.stop()
	r.app.start()
	r.join()
}

// refuse fails unless a request is refused with those words.
func (r *room) refuse(s *screen, request api.Request, words string) {
	r.Helper()
	if _, err := s.Do(request); err == nil || !strings.Contains(err.Error(), words) {
		r.Errorf("got %v, want a refusal with %q", err, words)
	}
}

// often makes a request as many times as it is allowed, but at most so many, slowly enough for its rate.
func (r *room) often(s *screen, most int, request func(i int) api.Request) (allowed int) {
	for ; allowed < most; allowed++ {
		time.Sleep(time.Second)
		if _, err := s.Do(request(allowed)); err != nil {
			break
		}
	}
	return allowed
}

// download returns the finished game as a file.
func (r *room) download() string {
	_, text, err := r.red.Record()
	if err != nil {
		r.Fatal(err)
	}
	return text
}

var (
	voteToStop = api.Request{Stop: new(true)}
	playOn     = api.Request{Stop: new(false)}
)

func (r *room) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (r *room) do(s *screen, request api.Request) api.Reply {
	r.Helper()
	reply, err := s.Do(request)
	if err != nil {
		r.Fatal(err)
	}
	synctest.Wait()
	return reply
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
	s.table.locked(func(now *state.State) error {
		if d := now.Clock.Deadline(now.Wait(), time.Now()); d != nil {
			deadline = *d
		}
		return nil
	})
	if legal := s.last().Legal; legal == nil || legal.Step != step || deadline.RemainingMs != left.Milliseconds() {
		r.Fatalf("awaiting %+v with %+v, want %s with %v", legal, deadline, step, left)
	}
}
