package table

import (
	"errors"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/table/state"
)

func TestAReadThatFailsOnceIsNoDamage(t *testing.T) {
	inRoom(t, aMinuteATurn, func(r *room) {
		r.red.table.locked(func(*state.State) error {
			r.red.table.state, r.app.unreadable = nil, errors.New("the disk is busy")
			return nil
		})
		if _, err := r.red.Table(); !api.HasCode(err, api.CodeStorage) {
			r.Errorf("got %#v", err)
		}
		r.wait(time.Minute + time.Second)
		r.app.mu.Lock()
		r.app.unreadable = nil
		r.app.mu.Unlock()
		if r.wait(retryInterval * 3); !r.blue.said("Red ran out of time") {
			r.Error("its clock has stopped")
		}
	})
}

func TestABatchStopsAtTheMoveThatWins(t *testing.T) {
	world := board.World()
	ids := world.IDs(world.All)
	text := "rules classic goal=missions\nplayers red blue green\nrest green 1\nat japan blue 1\n"
	for _, id := range ids[1:18] {
		text += "at " + id + " red 2\n"
	}
	text += "at " + ids[0] + " red 1\nmission red garrison\nmission blue land\nmission green destroy-red\nturn green combat\n"
	inRoom(t, api.NewTable{From: &api.Origin{Record: text}, Seats: threeSeats}, func(r *room) {
		r.play(r.green, "end")
		moves := []string{"place " + ids[0] + " 1", "place " + ids[1] + " 1"}
		r.do(r.red, api.Request{Play: &api.Play{Position: r.red.last().Position, Moves: moves}})
		if saved := r.download(); r.red.last().Table.Phase != api.PhaseFinished || strings.Contains(saved, moves[1]) {
			r.Errorf("the game is %s:\n%s", r.red.last().Table.Phase, saved)
		}
	})
}
