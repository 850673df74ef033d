package table

import (
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
)

// A ponderer thinks until it is stopped.
type ponderer struct{ done <-chan struct{} }

func (p *ponderer) StopWhen(done <-chan struct{}) { p.done = done }

func (p *ponderer) Move(v *game.View) game.Move {
	<-p.done
	return v.Viewer.End()
}

func TestABotStopsThinkingWhenItsGameIsDeleted(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn, Seats: []api.SeatSpec{}}, func(r *room) {
		r.app.bot = new(ponderer)
		r.play(r.red, "end")
		thinking := r.app.config.Queues.Bots
		if r.wait(time.Minute); len(thinking) != 1 {
			r.Fatal("the bot is not thinking")
		}
		if err := r.red.table.Delete("host"); err != nil {
			r.Fatal(err)
		}
		if r.wait(0); len(thinking) != 0 {
			r.Error("it still holds up the other tables' bots")
		}
	})
}
