package shelf

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"nukerisk/internal/atlas"
	"nukerisk/internal/atlas/foreign"
	"nukerisk/internal/atlas/foreign/mapfile"
	"nukerisk/internal/notation"
	"nukerisk/internal/table"
)

// The endings of files that are not Domination's or Conquest's.
const (
	zipExt      = ".zip"
	notationExt = ".nrisk"
)

// maxHandedIn is the most bytes in a saved game that is uploaded for its map, as for its replay.
const maxHandedIn = table.MaxFileBytes

// A Part is one of the files that somebody hands in together.
type Part struct {
	Name    string
	Content *io.SectionReader
}

// Read makes a map of its files, any of which may be a zip. A refusal is a *mapfile.Fault.
func Read(parts ...Part) (*foreign.Imported, error) {
	var files []foreign.File
	whole := "these files"
	for _, part := range parts {
		if len(parts) == 1 {
			whole = part.Name
		}
		file := foreign.File{Name: part.Name, Size: part.Content.Size(), Open: func() (io.ReadCloser, error) {
			return io.NopCloser(io.NewSectionReader(part.Content, 0, part.Content.Size())), nil
		}}
		found := []foreign.File{file}
		if file.Ext() == zipExt {
			var err error
			if found, err = foreign.Unzip(part.Name, part.Content, file.Size); err != nil {
				return nil, err
			}
		}
		if files = append(files, found...); len(files) > foreign.MaxFiles {
			return nil, mapfile.Faultf(whole, 0, "there are more than the limit of %d files", foreign.MaxFiles)
		}
	}
	exts := []string{".map"}
	if !slices.ContainsFunc(files, func(f foreign.File) bool { return f.Ext() == ".map" }) {
		exts = append(exts, notationExt) // beside a .map, those are games that were played on it
	}
	file, err := foreign.Pick(whole, files, exts...)
	if err != nil {
		return nil, err
	}
	return read(file, files, maxHandedIn)
}

// ReadFile makes a map of a zip, or of a file and those in its folder that it names. A refusal is a *mapfile.Fault.
func ReadFile(path string) (*foreign.Imported, error) {
	file, err := foreign.OnDisk(path)
	if err != nil {
		return nil, err
	}
	if file.Ext() == zipExt {
		archive, err := os.Open(path)
		if err != nil {
			return nil, mapfile.Faultf(path, 0, "%v", errors.Unwrap(err))
		}
		defer archive.Close()
		return Read(Part{path, io.NewSectionReader(archive, 0, file.Size)})
	}
	beside, err := foreign.Folder(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	return read(file, beside, notation.MaxFileSize)
}

// read takes a file in the notation of up to so many bytes.
func read(file foreign.File, beside []foreign.File, notationLimit int64) (*foreign.Imported, error) {
	if file.Ext() != notationExt {
		return foreign.Import(file, beside)
	}
	src, err := file.Read(notationLimit)
	if err != nil {
		return nil, err
	}
	b, err := notation.ReadMap(src)
	if at, ok := errors.AsType[*notation.Error](err); ok {
		return nil, mapfile.Faultf(file.Name, at.Line, "%v", at.Err)
	} else if err != nil {
		return nil, mapfile.Faultf(file.Name, 0, "%v", err)
	}
	return Unmended(atlas.Of(b)), nil
}

// Unmended describes a map that was not imported.
func Unmended(m *atlas.Map) *foreign.Imported {
	im := &foreign.Imported{Map: m, Warnings: []string{}}
	if m.Drawing != nil {
		im.Shapes = len(m.Drawing.Territories)
	}
	return im
}
