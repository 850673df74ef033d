package match

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
)

const duel = "rules classic\nplayers red blue\nseed 1\nrest blue 1\nat brazil red 5000\nat peru blue 5000\nhand red japan\nturn red combat\n"

var seats = journal.Seats{{Colour: "red", Name: "Host"}, {Colour: "blue", Name: "Guest"}}

func begun(t *testing.T) (*Match, *journal.Draft) {
	m := new(Match)
	d := journal.NewDraft(time.UnixMilli(9), 0, m.Apply)
	if m.Phase() != api.PhaseLobby || m.Begin(d, duel) != nil {
		t.Fatal("it does not begin")
	}
	return m, d
}

func play(t *testing.T, m *Match, d *journal.Draft, text string) {
	moves, err := m.ReadBatch([]string{text}, seats)
	if err != nil {
		t.Fatal(err)
	}
	played, _ := m.Play(moves[0])
	d.Write(journal.Entry{Move: played.Text, By: 1})
	m.WriteDeals(d, seats, played.Deals...)
}

func TestAMatchThatIsReadBackIsTheOneThatWasPlayed(t *testing.T) {
	m, d := begun(t)
	id, err := m.Propose(d, pact.Terms{Kind: pact.Alliance, From: game.Red, To: game.Blue}, "", seats)
	if err := errors.Join(err, m.Answer(d, id, game.Blue, true, "", seats)); err != nil {
		t.Fatal(err)
	}
	for range CheckpointMoves + 5 {
		play(t, m, d, "attack brazil peru 1")
	}
	d.Stop("Enough.", nil)
	read, err := Read(d.Entries)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range d.Entries {
		read.Apply(e)
	}
	told := func(m *Match) []any {
		view, frames := m.Recent(0, review.Spectator, m.Teller(seats))()
		return []any{m.SavedGame(seats, "", nil), m.Deals(), m.Standing(game.Blue), m.Result(seats), m.Ended(), view, frames}
	}
	if !reflect.DeepEqual(told(read), told(m)) || read.Deals()[0].BrokenBy != "red" || read.Phase() != api.PhaseFinished {
		t.Errorf("it reads back with %+v and %+v", read.Deals()[0], read.Result(seats))
	}
}

func TestACloneThrowsTheSameDiceAndLeavesItsMatchAlone(t *testing.T) {
	m, d := begun(t)
	clone := m.Clone()
	play(t, clone, journal.NewDraft(d.Now, 0, clone.Apply), "blitz brazil peru keep 4900")
	before := m.Position()
	if play(t, m, d, "blitz brazil peru keep 4900"); before != 0 || m.SavedGame(seats, "", nil) != clone.SavedGame(seats, "", nil) {
		t.Errorf("the match was at %d, or the dice differ", before)
	}
}

func TestABatchIsRefusedWholeWithItsReason(t *testing.T) {
	m, _ := begun(t)
	for words, batch := range map[string][]string{
		"from 1 to 200": nil, "Only Host may move": {"blue end"}, "all moves but the last": {"attack brazil peru 1", "end"}, "did you mean": {"attack brazil pero 1"},
	} {
		if _, err := m.ReadBatch(batch, seats); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%q gives %v", batch, err)
		}
	}
}

func TestAHandIsOnlyItsOwnSeatsSecret(t *testing.T) {
	m, _ := begun(t)
	if red, blue := m.SecretsOf(seats[:1]), m.SecretsOf(seats[1:]); fmt.Sprint(red.Hands, blue.Hands) != "map[red:[japan]] map[blue:[]]" {
		t.Errorf("red knows %+v, and blue %+v", red, blue)
	}
}

func TestASavedGameSaysWhenASeatResigned(t *testing.T) {
	m, d := begun(t)
	resigned := journal.Seat{Colour: "blue", Resigned: true}
	for range 2 {
		play(t, m, d, "attack brazil peru 1")
		d.WriteSeat(resigned)
	}
	if saved := m.SavedGame(journal.Seats{resigned}, "", nil); !strings.Contains(saved, "note left blue 1\n") {
		t.Errorf("it is saved as %s", saved)
	}
}
