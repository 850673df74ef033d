package app

import (
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/time/rate"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table"
	"nukerisk/internal/table/viewers"
)

// A connection's requests a second, and how many may come at once.
const connectionRate, connectionBurst = 50, 300

// SinceLastMove asks [App.Connect] for what has happened since the caller last moved.
const SinceLastMove = viewers.SinceLastMove

// A Sink takes a connection's messages. Its methods must neither block nor keep what they are given.
type Sink = viewers.Sink

// A Connection is one client at one table. Use it from one goroutine, and Close it.
type Connection struct {
	app      *App
	key      string
	visit    *table.Visit
	sink     Sink
	requests *rate.Limiter
}

// Connect sends sink the table with a key, with the moves since a position, and then every change.
func (a *App) Connect(caller Caller, key string, since int, sink Sink) (_ *Connection, err error) {
	visit, err := a.visit(caller, key)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			visit.End()
		}
	}()
	defer recoverInto(&err)
	if err := visit.Watch(sink, since); err != nil {
		return nil, err
	}
	return &Connection{app: a, key: key, visit: visit, sink: sink, requests: rate.NewLimiter(connectionRate, connectionBurst)}, nil
}

// Ask carries out a request, which is JSON, and sends its reply after any update that it
// causes. An error says that the connection cannot go on.
func (c *Connection) Ask(text []byte) (err error) {
	defer recoverInto(&err)
	if len(text) > MaxMessageBytes {
		return api.Errorf(api.CodeTooLarge, "A message may be at most %d KB.", MaxMessageBytes>>10)
	}
	var request api.Request
	reply, refused := c.do(text, &request)
	if refused != nil {
		reply = api.Reply{Error: c.app.Refusal(refused)}
	} else if reply.Token != "" {
		reply.QR = c.app.config.QRCode("/t/" + c.key + reply.Fragment)
	}
	reply.ID = request.ID
	c.sink.Send(api.Message{Reply: &reply})
	return nil
}

func (c *Connection) do(text []byte, request *api.Request) (reply api.Reply, err error) {
	if err = Decode(text, request); !c.requests.Allow() {
		err = api.Errorf(api.CodeLimit, "Too many requests: the limit is %d a second.", connectionRate)
	}
	if err != nil {
		return reply, err
	}
	began := time.Now()
	if reply, err = c.visit.Do(*request); err == nil && request.Play != nil {
		c.app.config.OnPlay(time.Since(began))
	}
	return reply, err
}

// Close ends the connection.
func (c *Connection) Close() { c.visit.End() }

// recoverInto, deferred, turns a panic into an error: a fault for one client must not stop the others.
func recoverInto(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
	}
}
