package table

import (
	"fmt"
	"maps"
	"reflect"
	"testing"
	"testing/synctest"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/match"
	"nukerisk/internal/table/viewers"
)

// Checkpoints are made as a game is played, and otherwise as it is read back.
func TestASnapshotIsTheEndOfTheWholeReplay(t *testing.T) {
	inRoom(t, api.NewTable{From: &api.Origin{Record: endlessBattle}}, func(r *room) {
		const n = match.CheckpointMoves
		const restartAt = 2*n + 2
		for _, position := range []int{0, 1, n - 1, n, n + 1, 2*n - 1, 2 * n, 2*n + 1, restartAt, 2*n + 3, 3*n + 3} {
			for r.red.last().Position < position {
				r.play(r.red, "attack brazil peru 1")
			}
			if position == restartAt {
				r.restart()
			}
			blue := r.open("guest")
			blue.End()
			snapshot, whole := blue.traffic[0], must(must(r.red.Review()).Replay())
			last := len(whole.Frames) - 1
			first := max(0, min(1, last-match.KeptFrames), last-match.MissedFrames) // he has missed every move
			for _, frame := range whole.Frames[:first] {
				maps.Copy(whole.View.Territories, frame.Change.Territories)
			}
			if !reflect.DeepEqual(snapshot.Frames, whole.Frames[first:]) || !reflect.DeepEqual(snapshot.View.Territories, whole.View.Territories) {
				r.Fatalf("at position %d the snapshot has %d frames from %+v", position, len(snapshot.Frames), snapshot.Frames[0])
			}
		}
	})
}

// endlessBattle lets red roll for as long as a test likes.
const endlessBattle = "rules classic\nplayers red blue\nrest blue 1\nat brazil red 50000\nat peru blue 50000\nturn red combat\n"

func TestASnapshotTellsOnlySoManyRolls(t *testing.T) {
	inRoom(t, api.NewTable{From: &api.Origin{Record: endlessBattle}}, func(r *room) {
		const blitzes = 30
		for i := 1; i <= blitzes; i++ {
			r.play(r.red, fmt.Sprint("blitz brazil peru keep ", 50000-200*i))
		}
		events := 0
		for _, frame := range r.open("guest").traffic[0].Frames {
			events += len(frame.Events)
		}
		if events < match.RecentRolls || events > match.RecentRolls+10*blitzes {
			r.Errorf("it has %d events", events)
		}
	})
}

// A waitingSink takes its first message only when it is told to.
type waitingSink struct {
	*screen
	proceed chan struct{}
}

func (s waitingSink) Send(m api.Message) {
	<-s.proceed
	s.screen.Send(m)
}

func TestMovesMadeDuringASnapshotFollowIt(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		late := waitingSink{&screen{Visit: must(r.app.visit(r.key, "spectator"))}, make(chan struct{})}
		go late.Watch(late, viewers.SinceLastMove)
		synctest.Wait()
		r.play(r.red, "end")
		close(late.proceed)
		synctest.Wait()
		if got := late.traffic; len(got) != 2 || !got[0].Reset || got[0].Position != 0 || got[1].Frames[0].Move != "red end" {
			r.Errorf("he was sent %+v", got)
		}
	})
}
