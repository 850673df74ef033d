//go:build js

// Importer reads a map's files, as WebAssembly. It is apart from the engine so that
// a browser runs it only when a map is added, and a long import holds up no game.
package main

import (
	"nukerisk/internal/worker/script"
	"nukerisk/internal/worker/script/mapreader"
)

func main() { mapreader.Run(script.Host()) }
