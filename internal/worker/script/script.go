//go:build js

// Package script is how the engine and the importer meet the JavaScript that runs them.
package script

import (
	"encoding/json"
	"errors"
	"syscall/js"
)

// Host is the object that the program was started with. web/src/backend/local/worker/main.ts makes it.
func Host() js.Value { return js.Global().Get("nukeriskHost") }

// Await blocks until a promise is settled. It must not be called by an event's handler, which would hold up the promise.
func Await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}

// JSON encodes a value that cannot fail to be encoded.
func JSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
