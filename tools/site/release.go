package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// files are contents by name.
type files map[string][]byte

// A release is all that the site and the one file are made of.
type release struct {
	// client is the bundle that the server embeds, and scripts are those that only the site has.
	client, scripts files
	// packed is what the page fetches, compressed.
	packed files
	// whole is the engine and the importer as one program, compressed.
	whole  []byte
	source string
}

const engineName, importerName = "engine.wasm", "importer.wasm"

func gather(version, source string) (*release, error) {
	client, clientErr := readFolder("internal/server/dist")
	scripts, scriptsErr := readFolder("tools/site/dist")
	if err := errors.Join(clientErr, scriptsErr); err != nil {
		return nil, fmt.Errorf("run this in the repository's top folder: %w", err)
	}
	engine, engineErr := buildWasm("./cmd/engine")
	importer, importerErr := buildWasm("./cmd/importer")
	whole, wholeErr := buildWasm("./cmd/engine", "importer")
	glue, glueErr := wasmGlue()
	fetched, answersErr := preparedAnswers(version)
	if err := errors.Join(engineErr, importerErr, wholeErr, glueErr, answersErr); err != nil {
		return nil, err
	}
	maps.Copy(fetched, files{
		engineName: engine, importerName: importer, "worker.js": slices.Concat(glue, scripts["worker.js"]),
		"app.js": client["app.js"], "app.css": client["app.css"],
	})
	for name, content := range client {
		if strings.HasPrefix(name, "part-") {
			fetched[name] = content
		}
	}
	r := &release{client: client, scripts: scripts, packed: files{}, whole: packProgram(whole), source: source}
	for name, content := range fetched {
		if path.Ext(name) == ".wasm" {
			r.packed[name] = packProgram(content)
		} else {
			r.packed[name] = pack(content)
		}
	}
	return r, nil
}

func readFolder(dir string) (files, error) {
	entries, err := os.ReadDir(dir)
	all := files{}
	for _, entry := range entries {
		if all[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name())); err != nil {
			break
		}
	}
	return all, err
}

func pack(content []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // nothing here can fail: the level exists, and a buffer takes all
	w.Write(content)
	w.Close()
	return packed.Bytes()
}

// packProgram is for WebAssembly, which is most of the download. web/src/backend/local/unzstd.ts unpacks it.
func packProgram(content []byte) []byte {
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression)) // the level exists
	return encoder.EncodeAll(content, nil)
}

// fingerprint changes whenever any file of the release does.
func (r *release) fingerprint() string {
	hash := sha256.New()
	fmt.Fprint(hash, r.source, pageSource)
	for _, group := range []files{r.client, r.scripts, r.packed} {
		for _, name := range slices.Sorted(maps.Keys(group)) {
			hash.Write(group[name])
		}
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
