package servertest

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/coder/websocket"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

// A Tab follows one table over a socket, as docs/api.md tells a client to. It
// reads only when asked to wait for something.
type Tab struct {
	*Device
	Conn *websocket.Conn
	Known
	lastID int
}

// Known is what a tab has been told.
type Known struct {
	Table    api.Table
	You      api.You
	View     wire.View
	Frames   []api.Frame
	Seen     int
	Position int
	Hands    map[wire.Seat][]string
	Legal    *wire.Legal
	Deadline *api.Deadline
	Talk     []api.Line
	Pacts    []api.Pact
}

// Dial opens a socket, and reads nothing yet.
func (d *Device) Dial(key, query string) *Tab {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, d.URL+"/api/v1/tables/"+key+"/socket"+query, &websocket.DialOptions{HTTPClient: d.client})
	if err != nil {
		d.t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	d.t.Cleanup(func() { conn.CloseNow() })
	return &Tab{Device: d, Conn: conn}
}

// Open opens a table and waits for its first update.
func (d *Device) Open(key string) *Tab {
	d.t.Helper()
	tab := d.Dial(key, "")
	tab.Until(func() bool { return tab.Table.Phase != "" })
	return tab
}

// Next reads one message, and returns it if it is a reply.
func (t *Tab) Next() (*api.Reply, error) {
	t.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, text, err := t.Conn.Read(ctx)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(&t.Traffic, "%s\n", text)
	message := Decode[api.Message](t.t, text)
	if message.Update != nil {
		t.apply(message.Update)
	}
	return message.Reply, nil
}

func (t *Tab) apply(u *api.Update) {
	if u.Reset {
		t.Known = Known{Seen: u.Seen}
	}
	if u.Table != nil {
		t.Table, t.You = *u.Table, *u.You
	}
	if u.View != nil {
		t.View = *u.View
	}
	for _, frame := range u.Frames {
		if n := len(t.Frames); n > 0 && frame.Position != t.Frames[n-1].Position+1 {
			t.t.Fatalf("frame %d follows frame %d", frame.Position, t.Frames[n-1].Position)
		}
		Apply(&t.View, frame.Change)
		t.Frames = append(t.Frames, frame)
	}
	if u.Hands != nil {
		t.Hands = u.Hands
	}
	for _, pact := range u.Pacts {
		t.Pacts = append(slices.DeleteFunc(t.Pacts, func(old api.Pact) bool { return old.ID == pact.ID }), pact)
	}
	t.Position, t.Legal, t.Deadline, t.Talk = u.Position, u.Legal, u.Deadline, append(t.Talk, u.Talk...)
}

// Apply brings a view up to date.
func Apply(view *wire.View, change wire.Change) {
	if change.Status != nil {
		view.Status = *change.Status
	}
	maps.Copy(view.Territories, change.Territories)
	for _, player := range change.Players {
		view.Players[slices.IndexFunc(view.Players, func(old wire.Player) bool { return old.Seat == player.Seat })] = player
	}
}

// Until reads until a condition holds.
func (t *Tab) Until(holds func() bool) {
	t.t.Helper()
	for !holds() {
		if _, err := t.Next(); err != nil {
			t.t.Fatalf("at position %d, %+v: %v", t.Position, t.View.Status, err)
		}
	}
}

// Over reports whether the game has finished.
func (t *Tab) Over() bool { return t.Table.Phase == api.PhaseFinished }

// AwaitMove reads until it is the tab's move, or the game has finished.
func (t *Tab) AwaitMove() {
	t.t.Helper()
	t.Until(func() bool { return t.Legal != nil || t.Over() })
}

// Closed reads until the socket closes, and returns why.
func (t *Tab) Closed() error {
	for {
		if _, err := t.Next(); err != nil {
			return err
		}
	}
}

// Try sends a request and reads until its reply, or until the socket fails.
func (t *Tab) Try(request api.Request) (*api.Reply, error) {
	t.lastID++
	request.ID = t.lastID
	if err := t.Conn.Write(context.Background(), websocket.MessageText, must(json.Marshal(request))); err != nil {
		return nil, err
	}
	for {
		if reply, err := t.Next(); err != nil || reply != nil && reply.ID == request.ID {
			return reply, err
		}
	}
}

// Ask is Try on a socket that must not fail.
func (t *Tab) Ask(request api.Request) *api.Reply {
	t.t.Helper()
	reply, err := t.Try(request)
	if err != nil {
		t.t.Fatal(err)
	}
	return reply
}

// Do is Ask for a request that must not be refused.
func (t *Tab) Do(request api.Request) *api.Reply {
	t.t.Helper()
	reply := t.Ask(request)
	if reply.Error != nil {
		t.t.Fatalf("%s: %s: %v", must(json.Marshal(request)), reply.Error.Code, reply.Error)
	}
	return reply
}

// Sync reads all that the server has sent so far.
func (t *Tab) Sync() { t.Do(api.Request{}) }

// Moves is a request to make moves in the tab's position.
func (t *Tab) Moves(moves ...string) api.Request {
	return api.Request{Play: &api.Play{Position: t.Position, Moves: moves}}
}

// Play waits for the tab's move, and makes it.
func (t *Tab) Play(moves ...string) {
	t.t.Helper()
	t.AwaitMove()
	t.Do(t.Moves(moves...))
}
