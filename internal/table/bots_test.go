package table

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/table/autoplay"
	"nukerisk/internal/table/setup"
	"nukerisk/internal/testkit/gametest"
)

type botFunc func(*game.View) game.Move

func (f botFunc) Move(v *game.View) game.Move { return f(v) }

func TestAFaultyBotDoesNotFreezeTheGame(t *testing.T) {
	for _, faulty := range []botFunc{
		func(v *game.View) game.Move { return v.Viewer.Pass() },
		func(*game.View) game.Move { panic("lost") },
	} {
		inRoom(t, api.NewTable{From: walledIn, Seats: []api.SeatSpec{}}, func(r *room) {
			r.app.bot = faulty
			r.play(r.red, "end")
			r.expect(r.red, wire.StepBuild, 0)
		})
	}
}

// slowBot plays as the default does, but takes a minute over each move.
func slowBot() bot.Bot {
	player := autoplay.FromRoster(roster.Default)
	return botFunc(func(v *game.View) game.Move {
		time.Sleep(time.Minute)
		return player.Move(v)
	})
}

// Were the lock held, these requests would never be answered: time stands still until they are.
func TestATableAnswersWhileABotThinks(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn, Seats: []api.SeatSpec{}}, func(r *room) {
		r.app.bot = slowBot()
		r.play(r.red, "end")
		r.do(r.red, chatter(wire.Red, "")(1))
		if spectator := r.open("spectator"); !spectator.said("line 1") || spectator.last().Position != 1 {
			r.Errorf("a newcomer is told %+v", spectator.last())
		}
		r.wait(time.Hour)
		r.expect(r.red, wire.StepBuild, 0)
	})
}

func TestABotsMoveIsDroppedIfThePersonHasMovedMeanwhile(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		r.standIn(r.red, r.blue, wire.Blue)
		r.app.bot = slowBot()
		r.play(r.red, "end")
		r.blue = r.open("guest")
		r.do(r.blue, api.Request{Back: true})
		r.play(r.blue, "place japan 1")
		if r.wait(time.Hour); r.blue.last().Position != 2 || r.blue.last().Table.Trouble != "" {
			r.Errorf("the bot's late move led to %+v", r.blue.last())
		}
		r.expect(r.blue, wire.StepBuild, 0)
	})
}

// An envoy proposes an alliance to red in each turn, and keeps what it is shown.
type envoy struct {
	bot.Bot
	seen []game.Event
}

func (*envoy) Brief(pact.Standing)                  {}
func (*envoy) Consider(*game.View, pact.Terms) bool { return false }
func (e *envoy) Watch(events []game.Event)          { e.seen = append(e.seen, events...) }

func (*envoy) Propose(v *game.View) (pact.Terms, bool) {
	return pact.Terms{Kind: pact.Alliance, From: v.Viewer, To: game.Red}, true
}

func TestABotProposesOnceATurnAndSeesEachEventOnce(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn, Seats: []api.SeatSpec{}}, func(r *room) {
		player := &envoy{Bot: autoplay.FromRoster("recruit")}
		r.app.bot = player
		r.pass(r.red)
		r.pass(r.red)
		r.restart()
		var statuses []api.PactStatus
		for _, p := range r.red.traffic[0].Pacts {
			statuses = append(statuses, p.Status)
		}
		if !slices.Equal(statuses, []api.PactStatus{api.PactWithdrawn, api.PactProposed}) {
			r.Errorf("after two turns its proposals are %v", statuses)
		}
		var turns []game.Seat
		for _, e := range player.seen {
			if e.Kind == game.TurnBegan {
				turns = append(turns, e.Seat)
			}
		}
		if !slices.Equal(turns, []game.Seat{game.Red, game.Blue, game.Red}) { // it is made once its first turn has begun
			r.Errorf("it saw the turns of %v begin", turns)
		}
	})
}

// Maps, teams, goals and fog are drawn, and come to the table in a file.
func TestBotsPlayAnyRulesToTheEnd(t *testing.T) {
	for seed := range uint64(6) {
		rules := gametest.AnyRules(rand.New(rand.NewPCG(seed, 0)), "round-limit", "4")
		record, _ := notation.New(rules, "deal")
		for !record.State().AtTurnStart() && !record.State().Over() {
			var v game.View
			record.State().View(record.State().Awaited(), &v)
			must(record.Play(autoplay.FromRoster("recruit").Move(&v)))
		}
		if record.State().Over() {
			continue // a mission was met by the deal
		}
		inRoom(t, api.NewTable{From: &api.Origin{Record: record.Text()}, Seats: []api.SeatSpec{}}, func(r *room) {
			r.do(r.red, api.Request{Resign: r.red.last().You.Seats[0]})
			table := r.green.last().Table
			if table.Result == nil || table.Result.Stopped || table.Trouble != "" {
				r.Fatalf("seed %d ends with %+v", seed, table)
			}
			r.sameAfterwards(table.Result)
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
	// This is how a lesson was stored before there were scenarios.
	plan := must(setup.NewPlan(t.Context(), "host", api.NewTable{From: &api.Origin{Record: lesson, Position: new(0)}}, nil))
	plan.Opening.Lesson, plan.Opening.From = "first", lesson
	atTable(t, plan, func(r *room) {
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
