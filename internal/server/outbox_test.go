package server

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"nukerisk/internal/protocol/api"
)

// Tables send with their lock held, so a Send that waited would stop a game.
func TestAClientThatNeverReadsIsDroppedAndHoldsNobodyUp(t *testing.T) {
	accepted := make(chan *outbox, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, _ := websocket.Accept(w, r, nil)
		accepted <- newOutbox(conn, newBacklog(maxAllBacklogBytes))
	}))
	defer server.Close()
	client, _, err := websocket.Dial(context.Background(), server.URL, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer client.CloseNow()

	out, message := <-accepted, api.Message{Reply: &api.Reply{Token: strings.Repeat("x", 64<<10)}}
	go func() {
		for range 400 { // more than the backlog and the system's buffers together
			out.Send(message)
		}
	}()
	select {
	case <-out.done:
	case <-time.After(writeTimeout - time.Second):
		t.Fatal("the client was not dropped")
	}
	if out.mu.Lock(); out.queue != nil || out.farewell.Code != websocket.StatusTryAgainLater {
		t.Errorf("%d messages are still held, after %v", len(out.queue), out.farewell)
	}
	out.mu.Unlock()
	if out.backlog.total != 0 {
		t.Errorf("%d bytes are still counted", out.backlog.total)
	}
}

func TestSocketsTogetherHaveOneBacklog(t *testing.T) {
	b := newBacklog(100)
	stuck, slow, quick := new(outbox), new(outbox), new(outbox)
	if drop := slices.Concat(b.add(stuck, 60), b.add(slow, 30), b.add(quick, 10)); len(drop) > 0 {
		t.Fatal("a socket was dropped within the limit")
	}
	b.remove(quick, 10)
	if drop := b.add(quick, 20); len(drop) != 1 || drop[0] != stuck {
		t.Fatal("the socket furthest behind was not the one to go")
	}
	if b.remove(stuck, 60); b.total != 50 || len(b.of) != 2 {
		t.Errorf("%d bytes are counted, of %d sockets", b.total, len(b.of))
	}
}
