package viewers

import (
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/state"
)

type screen struct{ updates []*api.Update }

func (s *screen) Send(m api.Message) { s.updates = append(s.updates, m.Update) }
func (s *screen) Dismiss(*api.Error) {}

func TestEachViewerHearsOnlyHisOwnNewsAndAfterHisSnapshot(t *testing.T) {
	now, members := time.Unix(1, 0), journal.Members{"host": 1, "guest": 2}
	s := state.New(state.Surroundings{Presence: seating.NewPresence(now)}, members)
	var news News
	d := journal.NewDraft(now, 0, func(e journal.Entry) {
		s.Apply(e)
		news.Note(e)
	})
	d.Write(journal.Entry{Opened: &journal.Opening{Rules: "classic"}})
	d.WriteSeat(journal.Seat{Colour: "red", Kind: journal.SeatPerson, Person: 1})
	d.WriteSeat(journal.Seat{Colour: "blue", Kind: journal.SeatPerson, Person: 2})

	all := New(journal.Keys{Key: "key", WatchKey: "watch"})
	for access, want := range map[state.Access]int{{Player: "host", Invited: true}: 2, {Player: "host"}: 1, {Player: "guest", Invited: true}: 1} {
		shown := new(screen)
		v, sendSnapshot := all.Add(s, access, shown, SinceLastMove, now)
		news = News{}
		d.Say(journal.Line{Kind: journal.LineReport, From: "red", Private: true, Text: "For red alone"})
		all.Tell(s, news, now)
		early := len(shown.updates)
		sendSnapshot()
		v.Release()
		if all.Remove(v); early != 0 || len(shown.updates) != want || !shown.updates[0].Reset || (shown.updates[0].You.Key != "") != access.Invited {
			t.Errorf("%+v was sent %d updates, %d of them too early", access, len(shown.updates), early)
		}
	}
}
