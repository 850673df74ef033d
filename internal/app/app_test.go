package app_test

import (
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"nukerisk/internal/app"
	"nukerisk/internal/app/addedmaps/mapfiles"
	"nukerisk/internal/app/registry"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
)

// The tests of package server try every operation. These show that it takes no server.

type client struct {
	*testing.T
	app    *app.App
	caller app.Caller

	mu       sync.Mutex
	messages []api.Message
}

func (c *client) Dismiss(*api.Error) {}

func (c *client) Send(m api.Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.messages = append(c.messages, m)
}

func (c *client) do(operation, id, body string) (answer, fileName string, refusal *api.Error) {
	var out strings.Builder
	request := app.Request{Operation: operation, Caller: c.caller, ID: id, Body: io.NewSectionReader(strings.NewReader(body), 0, int64(len(body)))}
	fileName, err := c.app.Do(c.Context(), request, &out)
	if err != nil {
		return "", "", c.app.Refusal(err)
	}
	return out.String(), fileName, nil
}

func newClient(t *testing.T) *client {
	log := slog.New(slog.DiscardHandler)
	db, err := sqlite.Open(t.TempDir(), log)
	if err != nil {
		t.Fatal(err)
	}
	c := &client{T: t, app: app.New(db, app.Config{Limits: registry.Limits{Tables: 9}, Log: log, ReadMap: mapfiles.ReadUpload})}
	c.caller.Device, _ = c.app.Identify("secret")
	t.Cleanup(func() {
		c.app.Close()
		db.Close()
	})
	return c
}

func TestAGameIsOpenedPlayedListedAndReplayed(t *testing.T) {
	c := newClient(t)
	created, _, refusal := c.do("createTable", "", `{"rules":"fallout","seats":[{"seat":"red","kind":"person"},{"seat":"blue","kind":"person"}]}`)
	var table api.Created
	if json.Unmarshal([]byte(created), &table) != nil {
		t.Fatal(refusal)
	}
	connection, err := c.app.Connect(c.caller, table.Key, app.SinceLastMove, c)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	c.messages = c.messages[:1]
	for _, request := range []string{`{"id":1,"webhook":"https://example.org"}`, `{"id":2,"stop":true}`} {
		connection.Ask([]byte(request))
	}
	if refused, done := c.messages[1].Reply, c.messages[3].Reply; !strings.Contains(refused.Error.Message, "needs a server") || done.ID != 2 || c.messages[2].Update.Table.Result == nil {
		t.Errorf("the replies are %+v and %+v", refused, done)
	}
	file, name, _ := c.do("download", table.Key, "")
	stored, _, _ := c.do("replay", table.Key, "")
	uploaded, _, _ := c.do("replayFile", "", file)
	list, _, _ := c.do("tables", "", "")
	frames := func(replay string) int { return strings.Count(replay, `"change":`) }
	if !strings.HasPrefix(name, "fallout-") || frames(stored) == 0 || frames(stored) != frames(uploaded) || !strings.Contains(list, `"phase":"finished"`) {
		t.Errorf("%q has %d frames, and as a file %d; the list is %s", name, frames(stored), frames(uploaded), list)
	}
}

func TestWhatCannotBeDoneIsRefusedInWords(t *testing.T) {
	c := newClient(t)
	for _, bad := range []struct {
		operation, body string
		code            api.Code
	}{
		{"launch", "", api.CodeNotFound}, {"table", "", api.CodeNotFound}, {"createTable", `{"rule":"classic"}`, api.CodeInvalid},
		{"claimSeat", strings.Repeat(" ", app.MaxMessageBytes+1), api.CodeTooLarge}, {"code", "{}", api.CodeConflict},
	} {
		if _, _, refusal := c.do(bad.operation, "key", bad.body); refusal == nil || refusal.Code != bad.code {
			t.Errorf("%s gives %+v", bad.operation, refusal)
		}
	}
	if refusal := c.app.Refusal(errors.New("secret path")); refusal.Code != api.CodeInternal || strings.Contains(refusal.Message, "secret") {
		t.Errorf("a fault is told as %+v", refusal)
	}
}
