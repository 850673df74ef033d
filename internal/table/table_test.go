package table

import (
	"errors"
	"path"
	"reflect"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
)

func TestAReadThatFailsOnceIsNoDamage(t *testing.T) {
	inRoom(t, aMinuteATurn, func(r *room) {
		r.red.table.read(func() error {
			r.red.table.ledger, r.venue.unreadable = nil, errors.New("the disk is busy")
			return nil
		})
		if _, err := r.red.Table(); !isTemporary(err) {
			r.Errorf("got %#v", err)
		}
		r.wait(time.Minute + time.Second)
		r.venue.mu.Lock()
		r.venue.unreadable = nil
		r.venue.mu.Unlock()
		if r.wait(retryInterval * 3); !r.blue.said("Red ran out of time") {
			r.Error("its clock has stopped")
		}
	})
}

func TestTheLogHoldsNoTypeOfTheAPI(t *testing.T) {
	var check func(reflect.Type)
	check = func(typ reflect.Type) {
		if from := path.Base(typ.PkgPath()); from == "api" || from == "wire" {
			t.Errorf("an entry holds %v", typ)
		}
		switch typ.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			check(typ.Elem())
		case reflect.Struct:
			for field := range typ.Fields() {
				if field.IsExported() {
					check(field.Type)
				}
			}
		}
	}
	check(reflect.TypeFor[entry]())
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
