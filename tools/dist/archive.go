package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"io/fs"
)

func zipOf(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := cmp.Or(w.AddFS(files), w.Close())
	return archive.Bytes(), err
}

func tarOf(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	w := tar.NewWriter(compressed)
	err := cmp.Or(w.AddFS(files), w.Close(), compressed.Close())
	return archive.Bytes(), err
}
