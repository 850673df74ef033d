package table

import (
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

func firing(position int, targets ...string) api.Request {
	play := &api.Play{Position: position}
	for _, target := range targets {
		play.Moves = append(play.Moves, "red launch "+target+" from brazil 1")
	}
	return api.Request{Fire: play}
}

func TestSalvosFlyTogetherUntilOneCanBeAnswered(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		if fired := r.do(r.red, firing(0, "peru", "siam", "japan", "egypt")).Fired; fired != 3 {
			t.Errorf("%d were fired", fired)
		}
		if told := r.blue.last(); len(told.Frames) != 3 || told.Legal.Step != wire.StepIntercept {
			t.Errorf("blue is told of %d moves at once, and is to %s", len(told.Frames), told.Legal.Step)
		}
		r.refuse(r.red, firing(3, "egypt"), "not your move")
		r.play(r.blue, "intercept none")
		r.refuse(r.red, firing(3, "egypt"), "moved on")
		r.refuse(r.red, firing(4, "egypt", "siam"), "no armies")
		r.refuse(r.red, firing(4), "from 1 to 255")
		r.refuse(r.red, api.Request{Fire: &api.Play{Position: 4, Moves: []string{"end"}}}, "is a launch")
		if fired := r.do(r.red, firing(4, "peru", "peru", "peru", "peru", "peru", "peru", "peru")).Fired; fired != 6 {
			t.Errorf("six weapons made %d salvos", fired)
		}
	})
}

func TestInFogAStrikePaysForWhatItLearns(t *testing.T) {
	const dark = "rules thermonuclear moratorium=0 first-strike=off fog=on\nplayers red blue\nrest neutral 9\nat brazil red 5 weapons 9\nat siam blue 9\n"
	for hidden, want := range map[string]int{"at japan blue 3": 2, "at japan blue 3 weapons 1": 1} {
		inRoom(t, api.NewTable{From: &api.Origin{Record: dark + hidden + "\nturn red combat\n"}}, func(r *room) {
			if fired := r.do(r.red, firing(0, "japan", "peru")).Fired; fired != want {
				t.Errorf("with %q, %d were fired", hidden, fired)
			}
		})
	}
}

func TestAStrikeGainsItsMakerNoTime(t *testing.T) {
	inRoom(t, api.NewTable{Clock: api.Clock{TurnSeconds: 60}}, func(r *room) {
		r.wait(20 * time.Second)
		r.do(r.red, api.Request{PlanStrike: &api.StrikeOrders{Targets: []api.TargetOrder{{Target: "siam"}}}})
		r.do(r.red, firing(0, "peru", "siam"))
		r.expect(r.red, wire.StepCombat, 40*time.Second)
		r.refuse(r.blue, api.Request{PlanStrike: &api.StrikeOrders{Position: 2}}, "not your move")
	})
}
