package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/clock"
)

const day = 24 * time.Hour

var aDayATurn = api.Clock{TurnSeconds: int(day.Seconds())}

// moves returns those that a screen has been sent.
func (s *screen) moves() (moves []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, update := range s.traffic {
		for _, frame := range update.Frames {
			if frame.Move != "" {
				moves = append(moves, frame.Move)
			}
		}
	}
	return moves
}

func (r *room) order(s *screen, order api.StandingOrder) {
	r.Helper()
	r.do(s, api.Request{Order: &order})
}

func TestOnALongClockOrdersAnswerUnlessTheHostChoosesLive(t *testing.T) {
	for asks, asked := range map[api.Clock]bool{
		aDayATurn: false, {TurnSeconds: 3600}: false, {Answers: api.AnswersOrders}: false,
		{TurnSeconds: 3599}: true, {}: true, {TurnSeconds: 3600, Answers: api.AnswersLive}: true,
	} {
		inRoom(t, api.NewTable{Clock: asks}, func(r *room) {
			r.restart()
			r.order(r.blue, api.StandingOrder{Seat: wire.Blue, Order: api.OrderAsk})
			if r.play(r.red, "launch japan from brazil 4"); (r.blue.last().Legal != nil) != asked || (r.red.last().Legal != nil) == asked {
				t.Errorf("with %+v the moves are %q", asks, r.red.moves())
			}
			if again := must(clock.LimitsOf(r.red.last().Table.Clock)); again.Orders == asked {
				t.Errorf("%+v is described as %+v", asks, r.red.last().Table.Clock)
			}
		})
	}
}

func TestOnlyItsPlayerIsToldWhatAnOrderDid(t *testing.T) {
	inRoom(t, api.NewTable{Clock: aDayATurn}, func(r *room) {
		r.blue.End()
		r.play(r.red, "launch japan from brazil 4")
		r.restart()
		const told = "Red launches 4 weapons at Japan, and a standing order answers. Blue shoots down 2 weapons. The salvo hits Japan: Blue loses 2 armies."
		if last := r.blue.last().Talk[len(r.blue.last().Talk)-1]; last.Kind != api.LineDeputy || last.Text != told || r.red.said("standing order") || r.green.said("standing order") {
			t.Errorf("blue reads %+v, and red %+v", last, r.red.last().Talk)
		}
	})
	inRoom(t, api.NewTable{From: walledIn, Clock: aDayATurn}, func(r *room) {
		if r.wait(day); !r.red.said("A bot played Red's turn in round 1.") || r.blue.said("A bot played") {
			t.Errorf("after his time red reads %+v", r.red.last().Talk)
		}
	})
}

func TestAReserveIsNeverSpent(t *testing.T) {
	for _, c := range []struct {
		order   api.Order
		reserve int
		want    string
	}{
		{api.OrderAlways, 0, "japan 4"}, {api.OrderAlways, 3, "japan 1"}, {api.OrderAlways, 9, "none"},
		{api.OrderSave, 2, "japan 2"}, {api.OrderSave, 3, "none"},
	} {
		inRoom(t, api.NewTable{Clock: aDayATurn}, func(r *room) {
			r.order(r.blue, api.StandingOrder{Seat: wire.Blue, Reserve: &c.reserve})
			r.order(r.blue, api.StandingOrder{Seat: wire.Blue, Order: c.order})
			if r.play(r.red, "launch japan from brazil 4"); r.red.moves()[1] != "blue intercept "+c.want {
				t.Errorf("%+v: %q", c, r.red.moves())
			}
		})
	}
}

func TestATeammatesReserveHoldsToo(t *testing.T) {
	lent := "rules thermonuclear moratorium=0 first-strike=off\nplayers red blue green\nteam blue green\nrest red 1\n" +
		"at brazil red 5 weapons 9\nat siam blue 3 weapons 1\nat india green 1 weapons 5\nturn red combat\n"
	inRoom(t, api.NewTable{From: &api.Origin{Record: lent}, Seats: threeSeats, Clock: aDayATurn}, func(r *room) {
		r.order(r.blue, api.StandingOrder{Seat: wire.Blue, Order: api.OrderAlways})
		r.order(r.green, api.StandingOrder{Seat: wire.Green, Reserve: new(3)})
		r.refuse(r.blue, api.Request{Order: &api.StandingOrder{Seat: wire.Blue, Doomsday: api.DoomsdayTarget, Target: wire.Green}}, "a rival's seat")
		if r.play(r.red, "launch siam from brazil 5"); r.red.moves()[1] != "blue intercept siam 1 india 2" {
			t.Errorf("the moves are %q", r.red.moves())
		}
	})
}

// lastStand has blue's one army beside his five weapons. Green is the strongest.
const lastStand = `rules thermonuclear moratorium=0 first-strike=off
players red blue green
rest green 9
at brazil red 30 weapons 9
at peru red 2
at japan blue 1 weapons 5
at ural green 3
turn red combat
`

func TestADoomsdayFiresAtWhomItsOrderSays(t *testing.T) {
	for order, want := range map[api.StandingOrder][]string{
		{}:                             {"blue launch peru from japan 2", "blue launch brazil from japan 3"},
		{Doomsday: api.DoomsdayLeader}: {"blue launch ural from japan 3"},
		{Doomsday: api.DoomsdayTarget, Target: wire.Green}: {"blue launch ural from japan 3"},
		{Doomsday: api.DoomsdayHold}:                       {"blue end"},
	} {
		inRoom(t, api.NewTable{From: &api.Origin{Record: lastStand}, Seats: threeSeats, Clock: aDayATurn}, func(r *room) {
			order.Seat, order.Order = wire.Blue, api.OrderNever
			r.order(r.blue, order)
			r.restart()
			r.play(r.red, "launch japan from brazil 9")
			if moves := r.red.moves(); !slices.Equal(moves[2:2+len(want)], want) || r.red.last().Legal == nil || !r.blue.said("Doomsday") {
				t.Errorf("%+v: %q, and blue reads %+v", order, moves, r.blue.last().Talk)
			}
		})
	}
}

func TestADoomsdayInFogFiresWithoutSeeing(t *testing.T) {
	foggy := strings.Replace(arsenals, "first-strike=off", "first-strike=off fog=on", 1)
	inRoom(t, api.NewTable{From: &api.Origin{Record: foggy}, Clock: aDayATurn}, func(r *room) {
		r.order(r.blue, api.StandingOrder{Seat: wire.Blue, Order: api.OrderNever})
		r.play(r.red, "launch siam from brazil 1")
		if r.play(r.red, "launch japan from brazil 3"); !slices.Contains(r.blue.moves(), "blue launch alaska from japan 4") {
			t.Errorf("the moves are %q", r.blue.moves())
		}
	})
}

func TestABadOrderIsRefusedWhole(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		for order, words := range map[api.StandingOrder]string{
			{}: "ask, always, save or never",
			{Order: api.OrderNever, Reserve: new(-1)}:           "from 0 to 999",
			{Reserve: new(1), Doomsday: "all"}:                  "killer, leader",
			{Doomsday: api.DoomsdayTarget}:                      "names a target",
			{Doomsday: api.DoomsdayTarget, Target: wire.Blue}:   "a rival's seat",
			{Doomsday: api.DoomsdayTarget, Target: wire.Orange}: "a rival's seat",
		} {
			order.Seat = wire.Blue
			r.refuse(r.blue, api.Request{Order: &order}, words)
		}
		if you := r.open("guest").last().You; you.Orders[wire.Blue] != (api.Orders{Order: api.OrderAsk, Doomsday: api.DoomsdayAsk}) {
			t.Errorf("he now has %+v", you)
		}
	})
}
