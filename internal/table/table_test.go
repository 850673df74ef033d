package table

import (
	"errors"
	"path"
	"reflect"
	"testing"
	"time"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
	"nukerisk/internal/notation"
)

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
