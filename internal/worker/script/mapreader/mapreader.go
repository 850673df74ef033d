//go:build js

// Package mapreader runs the importer for a script.
package mapreader

import (
	"bytes"
	"errors"
	"io"
	"syscall/js"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/addedmaps/mapfiles"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/worker/script"
)

// Run reads the files that the host has, and answers with the map as JSON.
func Run(host js.Value) {
	given := host.Get("files")
	files := make([]addedmaps.File, given.Length())
	for i := range files {
		content := script.Bytes(given.Index(i).Get("content"))
		files[i] = addedmaps.File{Name: given.Index(i).Get("name").String(), Content: io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content)))}
	}
	read, err := mapfiles.ReadUpload(files)
	if refusal, ok := errors.AsType[*api.Error](err); ok {
		host.Call("refuse", script.JSON(refusal))
	} else if err != nil {
		host.Call("failed", err.Error())
	} else {
		host.Call("answer", script.JSON(read))
	}
}
