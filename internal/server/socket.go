package server

import (
	"context"
	"io"
	"strconv"
	"sync"

	"github.com/coder/websocket"

	"nukerisk/internal/app"
	"nukerisk/internal/app/players"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

// openSocket upgrades first and refuses afterwards, because a browser cannot
// read why a handshake failed.
func (s *Server) openSocket(c *call) error {
	since := app.SinceLastMove
	if text := c.r.URL.Query().Get("since"); text != "" {
		var err error
		if since, err = strconv.Atoi(text); err != nil || since < 0 {
			return api.Errorf(api.CodeInvalid, "since must be a position: a whole number from 0.")
		}
	}
	// The origin has been checked by admit, which also knows the public address.
	conn, err := websocket.Accept(thriftyUpgrade{c.w}, c.r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil // Accept has answered
	}
	conn.SetReadLimit(-1) // read has its own, and explains it
	out := newOutbox(conn, s.backlog)
	key, caller := c.r.PathValue("id"), c.caller
	// Returning lets go of the request's buffers.
	s.sockets.run(out, caller.Device, func() {
		// From here on, shutting the device out closes the socket. That may have been done already.
		var shutOut bool
		if aside(func() { shutOut = s.hasChanged(caller.Device) }); shutOut {
			return
		}
		err := s.meter.connect(caller.Address)
		if err == nil {
			defer s.meter.disconnect(caller.Address)
			err = s.converse(out, key, caller, since)
		}
		if err != nil {
			out.Dismiss(s.app.Refusal(err))
		}
	})
	return nil
}

// converse passes on a socket's requests, in order, until it closes.
func (s *Server) converse(out *outbox, key string, caller app.Caller, since int) error {
	var connection *app.Connection
	var err error
	aside(func() { connection, err = s.app.Connect(caller, key, since, out) })
	if err != nil {
		return err
	}
	defer connection.Close()
	for {
		text, err := read(out.conn)
		if err != nil || out.isClosing() {
			return nil // the client has gone, or is being sent away
		}
		if aside(func() { err = connection.Ask(text) }); err != nil {
			return err
		}
	}
}

// aside does deep work on a goroutine of its own, so that the one that waits on a socket keeps a small stack.
func aside(work func()) {
	var running sync.WaitGroup
	running.Go(work)
	running.Wait()
}

func read(conn *websocket.Conn) ([]byte, error) {
	_, message, err := conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(message, app.MaxMessageBytes+1))
}

// hasChanged reports whether a device has stopped speaking for the player that it did.
func (s *Server) hasChanged(device players.Device) bool {
	now, _ := s.app.Identify(device.Secret)
	return now != device
}

// relinking wraps a route that may change whom the caller's devices speak for. Their
// sockets are then closed, and come back as whoever they are now.
func (s *Server) relinking(handle func(*call) error) func(*call) error {
	return func(c *call) error {
		defer func() {
			for out, device := range s.sockets.of(c.caller.Device.Player) {
				if s.hasChanged(device) {
					out.hangUp()
				}
			}
		}()
		return handle(c)
	}
}

// sockets are those open. net/http forgets a connection once it is upgraded.
type sockets struct {
	mu      sync.Mutex
	open    map[*outbox]players.Device
	closed  bool
	running sync.WaitGroup
}

func (s *sockets) run(out *outbox, device players.Device, converse func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		out.hangUp()
		return
	}
	if s.open == nil {
		s.open = map[*outbox]players.Device{}
	}
	s.open[out] = device
	s.running.Go(func() {
		converse()
		out.hangUp()
		<-out.done
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.open, out)
	})
}

// of returns the sockets of a player's devices.
func (s *sockets) of(player journal.PlayerID) map[*outbox]players.Device {
	s.mu.Lock()
	defer s.mu.Unlock()
	his := map[*outbox]players.Device{}
	for out, device := range s.open {
		if device.Player == player {
			his[out] = device
		}
	}
	return his
}

// CloseSockets tells every client to come back later, and waits for them to go
// or for ctx to end.
func (s *Server) CloseSockets(ctx context.Context) {
	s.sockets.mu.Lock()
	s.sockets.closed = true
	for out := range s.sockets.open {
		out.hangUp()
	}
	s.sockets.mu.Unlock()
	gone := make(chan struct{})
	go func() {
		s.sockets.running.Wait()
		close(gone)
	}()
	select {
	case <-gone:
	case <-ctx.Done():
	}
}
