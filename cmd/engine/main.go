//go:build js

// Engine is the app as WebAssembly, for a browser's worker. `make site` builds it.
package main

import (
	"log/slog"
	"os"
	"syscall/js"

	"nukerisk/internal/app"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/worker"
	"nukerisk/internal/worker/script"
)

// runImporter is set by the build tag "importer".
var runImporter func(host js.Value)

func main() {
	host := script.Host()
	if runImporter != nil && host.Get("files").Truthy() {
		runImporter(host)
		return
	}
	w, err := worker.New(script.Database{Value: host.Get("database")}, slog.New(slog.NewTextHandler(os.Stderr, nil)))
	if err != nil {
		host.Call("failed", err.Error())
		return
	}
	host.Call("started", newEngine(w, host))
	select {}
}

// newEngine makes the functions that the script calls. Each takes an id first, by which the host is answered.
func newEngine(w *worker.Worker, host js.Value) map[string]any {
	connections := map[string]*worker.Connection{}
	return map[string]any{
		"call": function(func(id string, args []js.Value) {
			call := worker.Call{Body: script.Bytes(args[1])}
			if err := app.Decode([]byte(args[0].String()), &call); err != nil {
				host.Call("refuse", id, script.JSON(err))
				return
			}
			go func() {
				if answer, refusal := w.Do(call); refusal != nil {
					host.Call("refuse", id, script.JSON(refusal))
				} else {
					host.Call("answer", id, string(answer.Text), answer.FileName)
				}
			}()
		}),
		"connect": function(func(id string, args []js.Value) {
			since := app.SinceLastMove
			if !args[1].IsUndefined() {
				since = args[1].Int()
			}
			connections[id] = w.Connect(args[0].String(), since, worker.Page{
				Send:    func(message []byte) { host.Call("answer", id, string(message), "") },
				Dismiss: func(why *api.Error) { host.Call("refuse", id, script.JSON(why)) },
			})
		}),
		"ask": function(func(id string, args []js.Value) {
			if c := connections[id]; c != nil {
				c.Ask([]byte(args[0].String()))
			}
		}),
		"close": function(func(id string, _ []js.Value) {
			if c := connections[id]; c != nil {
				c.Close()
				delete(connections, id)
			}
		}),
	}
}

func function(run func(id string, args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		run(args[0].String(), args[1:])
		return nil
	})
}
