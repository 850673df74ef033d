package server

import (
	"context"
	"encoding/json"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"nukerisk/internal/protocol/api"
)

// outbox sends a socket's messages in order, and never makes the sender wait.
// It has a goroutine only while it has something to write.
type outbox struct {
	conn    *websocket.Conn
	backlog *backlog
	// done is closed once the connection is.
	done chan struct{}

	mu       sync.Mutex
	queue    [][]byte
	writing  bool
	farewell *websocket.CloseError
	pinger   *time.Timer
}

func newOutbox(conn *websocket.Conn, backlog *backlog) *outbox {
	o := &outbox{conn: conn, backlog: backlog, done: make(chan struct{})}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.pinger = time.AfterFunc(pingInterval, o.ping)
	return o
}

// ping finds dead connections, and keeps proxies from closing quiet ones.
func (o *outbox) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
	defer cancel()
	if o.conn.Ping(ctx) != nil {
		o.conn.CloseNow()
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.farewell == nil {
		o.pinger.Reset(pingInterval)
	}
}

// Send queues a message.
func (o *outbox) Send(message api.Message) {
	text, err := json.Marshal(message)
	if err != nil {
		panic(err) // every message can be encoded
	}
	for _, slow := range o.enqueue(text) {
		slow.drop()
	}
}

func (o *outbox) enqueue(text []byte) (drop []*outbox) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.farewell != nil {
		return nil
	}
	o.queue = append(o.queue, text)
	o.wake()
	return o.backlog.add(o, len(text))
}

// drop gives up on a client, which catches up by reconnecting.
func (o *outbox) drop() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.queue = nil
	o.backlog.remove(o, math.MaxInt)
	o.closeWith(websocket.StatusTryAgainLater, "The connection is too slow.")
	go o.conn.CloseNow() // its write is stuck
}

// Dismiss closes the socket with 4000 plus the error's HTTP status.
func (o *outbox) Dismiss(why *api.Error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closeWith(websocket.StatusCode(4000+statusOf[why.Code]), why.Message)
}

func (o *outbox) hangUp() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closeWith(websocket.StatusGoingAway, "Connect again in a moment.")
}

func (o *outbox) isClosing() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.farewell != nil
}

// closeWith closes the socket once its queue is written. The first reason stands.
func (o *outbox) closeWith(code websocket.StatusCode, reason string) {
	if o.farewell == nil {
		const maxReason = 123
		o.farewell = &websocket.CloseError{Code: code, Reason: strings.ToValidUTF8(reason[:min(len(reason), maxReason)], "")}
		o.pinger.Stop()
		o.wake()
	}
}

func (o *outbox) wake() {
	if !o.writing {
		o.writing = true
		go o.drain()
	}
}

func (o *outbox) drain() {
	for written := 0; ; {
		text, farewell := o.next(written)
		if text == nil {
			if farewell != nil {
				o.conn.Close(farewell.Code, farewell.Reason)
				close(o.done)
			}
			return
		}
		o.write(text)
		written = len(text)
	}
}

// next takes the next message, or else ends the drain.
func (o *outbox) next(written int) ([]byte, *websocket.CloseError) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.backlog.remove(o, written)
	if len(o.queue) == 0 {
		o.queue, o.writing = nil, false
		return nil, o.farewell
	}
	text := o.queue[0]
	o.queue[0], o.queue = nil, o.queue[1:]
	return text, nil
}

func (o *outbox) write(text []byte) {
	ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
	defer cancel()
	if o.conn.Write(ctx, websocket.MessageText, text) != nil {
		o.conn.CloseNow()
	}
}
