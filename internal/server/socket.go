package server

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"nukerisk/internal/app/hall"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table"
)

// openSocket upgrades first and refuses afterwards, because a browser cannot
// read why a handshake failed.
func (s *Server) openSocket(c call) error {
	since := table.SinceLastMove
	if text := c.URL.Query().Get("since"); text != "" {
		var err error
		if since, err = strconv.Atoi(text); err != nil || since < 0 {
			return api.Errorf(api.CodeInvalid, "since must be a position: a whole number from 0.")
		}
	}
	// The origin has been checked by admit, which also knows the public address.
	conn, err := websocket.Accept(c.ResponseWriter, c.Request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil // Accept has answered
	}
	conn.SetReadLimit(-1) // read has its own, and explains it
	out := newOutbox(conn, s.backlog)
	key, b, visitor := c.PathValue("key"), c.browser, c.visitor
	// Returning lets go of the request's buffers.
	s.sockets.run(out, b, func() {
		// From here on, shutting the browser out closes the socket. That may have been done already.
		if now, _ := s.hall.Players().Identify(b.Secret); now != b {
			return
		}
		err := s.meter.connect(visitor.Address)
		if err == nil {
			defer s.meter.disconnect(visitor.Address)
			err = s.converse(out, key, visitor, since)
		}
		if err != nil {
			out.Dismiss(s.refusal(err))
		}
	})
	return nil
}

// converse answers a socket's requests, in order, until it closes.
func (s *Server) converse(out *outbox, key string, visitor hall.Visitor, since int) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	visit, err := s.hall.Visit(key, visitor)
	if err != nil {
		return err
	}
	defer visit.End()
	if err := visit.Watch(out, since); err != nil {
		return err
	}
	requests := rate.NewLimiter(socketRate, socketBurst)
	for {
		text, err := read(out.conn)
		if err != nil || out.isClosing() {
			return nil // the client has gone, or is being sent away
		}
		if len(text) > maxMessageBytes {
			return api.Errorf(api.CodeTooLarge, "A message may be at most %d KB.", maxMessageBytes>>10)
		}
		reply := s.reply(visit, text, requests)
		if reply.Token != "" {
			reply.QR = s.linkImageURL("/t/" + key + reply.Fragment)
		}
		out.Send(api.Message{Reply: reply})
	}
}

func read(conn *websocket.Conn) ([]byte, error) {
	_, message, err := conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(message, maxMessageBytes+1))
}

func (s *Server) reply(visit *table.Visit, text []byte, requests *rate.Limiter) *api.Reply {
	var request api.Request
	var reply api.Reply
	err := decode(text, &request)
	if !requests.Allow() {
		err = api.Errorf(api.CodeLimit, "Too many requests: the limit is %d a second.", socketRate)
	}
	if err == nil {
		began := time.Now()
		reply, err = visit.Do(request)
		if request.Play != nil && err == nil {
			s.metrics.plays.Observe(time.Since(began).Seconds())
		}
	}
	if err != nil {
		reply = api.Reply{Error: s.refusal(err)}
	}
	reply.ID = request.ID
	return &reply
}

// sockets are those open. net/http forgets a connection once it is upgraded.
type sockets struct {
	mu      sync.Mutex
	open    map[*outbox]browser
	closed  bool
	running sync.WaitGroup
}

func (s *sockets) run(out *outbox, b browser, converse func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		out.hangUp()
		return
	}
	if s.open == nil {
		s.open = map[*outbox]browser{}
	}
	s.open[out] = b
	s.running.Go(func() {
		converse()
		out.hangUp()
		<-out.done
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.open, out)
	})
}

// hangUpOn closes the sockets of some browsers, which come back as whoever they are now.
func (s *sockets) hangUpOn(changed func(browser) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for out, b := range s.open {
		if changed(b) {
			out.hangUp()
		}
	}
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
