package journal

import (
	"path"
	"reflect"
	"slices"
	"testing"
	"time"
)

func TestALogReadsBackAsItWasWritten(t *testing.T) {
	var applied []Entry
	d := NewDraft(time.UnixMilli(7), 3, func(e Entry) { applied = append(applied, e) })
	d.Write(Entry{Opened: &Opening{Rules: "classic"}})
	d.Write(Entry{Move: "red end\n", By: 2})
	d.Charge(FirstHost)
	d.Announce("red", "%s is here", "Red")
	d.WriteSeat(Seat{Colour: "red", Kind: SeatOpen})
	rows := Encode(d.Entries, 0)
	if want := (Row{3, 7, `{"line":{"kind":"notice","from":"red","text":"Red is here","position":4,"at":7},"by":1}`}); rows[2] != want {
		t.Errorf("the notice is stored as %+v", rows[2])
	}
	if read, err := Decode(rows); err != nil || !reflect.DeepEqual(read, applied) || read[3].By != Nobody {
		t.Errorf("it reads back as %+v, %v", read, err)
	}
}

func TestALogThatIsNotWholeIsRefused(t *testing.T) {
	opened := Row{Number: 1, Body: `{"opened":{}}`}
	for want, rows := range map[string][]Row{
		"the log is empty":              nil,
		"entry 1 cannot be read":        {{Number: 1, Body: `{"hints":true}`}},
		"entry 2 is missing":            {opened, {Number: 3, Body: `{"hints":true}`}},
		"entry 2 cannot be read":        {opened, {Number: 2, Body: `{`}},
		"entry 2 is of an unknown kind": {opened, {Number: 2, Body: `{"handicap":5,"by":1}`}},
	} {
		if _, err := Decode(rows); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAListOfSeatsIsNeverChanged(t *testing.T) {
	seats := Seats{{Colour: "red", Kind: SeatOpen}, {Colour: "blue", Kind: SeatOpen}}
	kept := slices.Clone(seats)
	seats.Find("red").Name = "Changed"
	next := seats.With(Seat{Colour: "red", Kind: SeatNone}).With(Seat{Colour: "green", Kind: SeatBot}).InOrder([]Colour{"green", "blue"})
	if seats.InOrder([]Colour{"blue", "red"}); !slices.Equal(seats, kept) || !slices.Equal(ColoursOf[string](next), []string{"green", "blue"}) {
		t.Errorf("the list is %+v, and the next %+v", seats, next)
	}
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
	check(reflect.TypeFor[Entry]())
}
