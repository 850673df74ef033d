// Package mapfiles reads the files of a map that somebody adds. It brings in the whole importer,
// so the app is handed it, and a browser loads it only when a map is added.
package mapfiles

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/importer"
	"nukerisk/internal/maps/importer/imported"
	"nukerisk/internal/maps/importer/mapfile"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/review"
)

// The endings of files that are not Domination's or Conquest's.
const (
	zipExt      = ".zip"
	notationExt = ".nrisk"
)

// maxHandedIn is the most bytes in a saved game that is uploaded for its map, as for its replay.
const maxHandedIn = review.MaxFileBytes

// Read makes a map of its files, any of which may be a zip. A refusal is a *mapfile.Fault.
func Read(parts ...addedmaps.File) (*imported.Map, error) {
	var files []importer.File
	whole := "these files"
	for _, part := range parts {
		if len(parts) == 1 {
			whole = part.Name
		}
		file := importer.File{Name: part.Name, Size: part.Content.Size(), Open: func() (io.ReadCloser, error) {
			return io.NopCloser(io.NewSectionReader(part.Content, 0, part.Content.Size())), nil
		}}
		found := []importer.File{file}
		if file.Ext() == zipExt {
			var err error
			if found, err = importer.Unzip(part.Name, part.Content, file.Size); err != nil {
				return nil, err
			}
		}
		if files = append(files, found...); len(files) > importer.MaxFiles {
			return nil, mapfile.Faultf(whole, 0, "there are more than the limit of %d files", importer.MaxFiles)
		}
	}
	exts := []string{".map"}
	if !slices.ContainsFunc(files, func(f importer.File) bool { return f.Ext() == ".map" }) {
		exts = append(exts, notationExt) // beside a .map, those are games that were played on it
	}
	file, err := importer.Pick(whole, files, exts...)
	if err != nil {
		return nil, err
	}
	return read(file, files, maxHandedIn)
}

// ReadUpload is Read, with its refusal in the form that a client is sent.
func ReadUpload(files []addedmaps.File) (*imported.Map, error) {
	im, err := Read(files...)
	if fault, ok := errors.AsType[*mapfile.Fault](err); ok {
		return nil, &api.Error{Code: api.CodeInvalid, Message: fault.Error() + ".", Line: fault.Line}
	}
	return im, err
}

// ReadFile makes a map of a zip, or of a file and those in its folder that it names. A refusal is a *mapfile.Fault.
func ReadFile(path string) (*imported.Map, error) {
	file, err := importer.OnDisk(path)
	if err != nil {
		return nil, err
	}
	if file.Ext() == zipExt {
		archive, err := os.Open(path)
		if err != nil {
			return nil, mapfile.Faultf(path, 0, "%v", errors.Unwrap(err))
		}
		defer archive.Close()
		return Read(addedmaps.File{Name: path, Content: io.NewSectionReader(archive, 0, file.Size)})
	}
	beside, err := importer.Folder(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	return read(file, beside, notation.MaxFileSize)
}

// read takes a file in the notation of up to so many bytes.
func read(file importer.File, beside []importer.File, notationLimit int64) (*imported.Map, error) {
	if file.Ext() != notationExt {
		return importer.Import(file, beside)
	}
	src, err := file.Read(notationLimit)
	if err != nil {
		return nil, err
	}
	b, err := notation.ReadMap(src)
	if err == nil {
		err = b.CheckBorders()
	}
	if at, ok := errors.AsType[*notation.Error](err); ok {
		return nil, mapfile.Faultf(file.Name, at.Line, "%v", at.Err)
	} else if err != nil {
		return nil, mapfile.Faultf(file.Name, 0, "%v", err)
	}
	return imported.Unmended(atlas.Of(b)), nil
}
