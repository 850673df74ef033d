// Package worker is to a browser what package server is to a network: it takes
// the requests of a device's pages, and passes them to an app.
//
// It knows nothing of JavaScript. cmd/engine joins it to web/src/backend/local.
package worker

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"sync"

	"nukerisk/internal/app"
	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/players"
	"nukerisk/internal/app/registry"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/storage/browser"
)

// caller is the same in every browser, so that an export from one is at home in another. Stored games name him.
var caller = app.Caller{Device: players.NewDevice("this device")}

// mostTables is more than a browser will make room for.
const mostTables = 10_000

// A Worker serves one browser's storage. It is safe for concurrent use.
type Worker struct {
	store  *browser.Store
	config app.Config

	// mu is held for reading by each use of app, and for writing by an import, which replaces it.
	mu  sync.RWMutex
	app *app.App
}

// New opens an app on a database, and wakes the tables that are due.
func New(db browser.Database, log *slog.Logger) (*Worker, error) {
	store, err := browser.Open(db)
	if err != nil {
		return nil, err
	}
	limits := registry.Limits{Tables: mostTables, PerDevice: mostTables}
	w := &Worker{store: store, config: app.Config{Log: log, Limits: limits, ReadMap: decodeMap}}
	w.app = app.New(store, w.config)
	return w, nil
}

// Close stops every table, once the change that it is making is saved.
func (w *Worker) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.app.Close()
}

// A Call asks for one of [app.Operations], or for "export" or "import".
type Call struct {
	// These are as in an [app.Request].
	Operation string      `json:"operation"`
	ID        string      `json:"subject"`
	Side      wire.Seat   `json:"side"`
	IfTaken   api.IfTaken `json:"ifTaken"`
	// Body is also as there. For addMap it is the JSON of an imported map, and for export the client's own JSON.
	Body []byte `json:"-"`
}

// An Answer is JSON, nothing, or a file with its name.
type Answer struct {
	Text     []byte
	FileName string
}

// Do carries out a call.
func (w *Worker) Do(call Call) (answer Answer, refusal *api.Error) {
	var err error
	if call.Operation == "import" {
		answer, err = w.importAll(call.Body)
	}
	w.mu.RLock()
	defer w.mu.RUnlock()
	switch call.Operation {
	case "import":
	case "export":
		answer, err = w.exportAll(call.Body)
	default:
		answer, err = w.pass(call)
	}
	if err != nil {
		return Answer{}, w.app.Refusal(err)
	}
	return answer, nil
}

func (w *Worker) pass(call Call) (_ Answer, err error) {
	// One request's fault must not end the program, which all the device's games run in.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	request := app.Request{Operation: call.Operation, Caller: caller, ID: call.ID, Side: call.Side, IfTaken: call.IfTaken}
	if body := io.NewSectionReader(bytes.NewReader(call.Body), 0, int64(len(call.Body))); call.Operation == "addMap" {
		request.Files = []addedmaps.File{{Content: body}}
	} else {
		request.Body = body
	}
	var out bytes.Buffer
	fileName, err := w.app.Do(context.Background(), request, &out)
	return Answer{Text: out.Bytes(), FileName: fileName}, err
}
