package worker

import (
	"encoding/json"
	"sync"

	"nukerisk/internal/app"
	"nukerisk/internal/protocol/api"
)

// A Page takes the messages of one connection. Its functions must not block.
type Page struct {
	// Send is given a message as JSON.
	Send func(message []byte)
	// Dismiss says why the connection has ended. For api.CodeConflict, a new one may be opened at once.
	Dismiss func(why *api.Error)
}

type sink struct{ page Page }

func (s sink) Send(message api.Message) {
	text, _ := json.Marshal(message) // every type of the API can be encoded
	s.page.Send(text)
}

func (s sink) Dismiss(why *api.Error) { s.page.Dismiss(why) }

// A Connection is one page at one table. Its methods return at once, as a
// browser's event handlers must, and their work is done in the order of the calls.
type Connection struct {
	worker *Worker
	page   Page
	// The app and the connection to it are used only by steps, one after another.
	app    *app.App
	opened *app.Connection

	mu sync.Mutex
	// last is closed when the latest step has been taken.
	last chan struct{}
}

// Connect sends a page the table with a key, with the moves since a position, and then every change.
func (w *Worker) Connect(key string, since int, page Page) *Connection {
	c := &Connection{worker: w, page: page}
	c.step(func() (err error) {
		c.app = w.app
		c.opened, err = c.app.Connect(caller, key, since, sink{page})
		return err
	})
	return c
}

// Ask carries out a request, which is JSON.
func (c *Connection) Ask(request []byte) {
	c.step(func() error {
		if c.opened == nil {
			return nil // the page has been told why
		}
		return c.opened.Ask(request)
	})
}

// Close ends the connection.
func (c *Connection) Close() {
	c.step(func() error {
		c.end()
		return nil
	})
}

func (c *Connection) end() {
	if c.opened != nil {
		c.opened.Close()
		c.opened = nil
	}
}

// step has take run after the steps before it. An error ends the connection.
func (c *Connection) step(take func() error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	before, taken := c.last, make(chan struct{})
	c.last = taken
	go func() {
		defer close(taken)
		if before != nil {
			<-before
		}
		c.worker.mu.RLock()
		defer c.worker.mu.RUnlock()
		if err := take(); err != nil {
			c.end()
			c.page.Dismiss(c.app.Refusal(err))
		}
	}()
}
