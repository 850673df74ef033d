package importer

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"nukerisk/internal/maps/importer/mapfile"
	"nukerisk/internal/text/charset"
)

const (
	// MaxArchiveSize is the most bytes that a zip may have.
	MaxArchiveSize = 24 << 20
	// MaxFiles is the most files in a zip. Only those that the map names are unpacked, each within its own limit.
	MaxFiles = 200
)

// A File is one of a map's files, not yet read.
type File struct {
	Name string // with its folders, as it is shown in a fault
	Size int64
	Open func() (io.ReadCloser, error)
}

// Ext is the end of a file's name, such as ".map", in lower case.
func (f File) Ext() string { return strings.ToLower(path.Ext(f.Name)) }

func (f File) faultf(format string, args ...any) error {
	return mapfile.Faultf(f.Name, 0, format, args...)
}

// fault blames a file for an error of the system, without naming it twice.
func (f File) fault(err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return f.faultf("%v", err)
}

func (f File) checkSize(limit int64) error {
	if f.Size > limit {
		return f.faultf("the file is larger than the limit of %d MB", limit>>20)
	}
	return nil
}

// Read reads a file of at most limit bytes.
func (f File) Read(limit int64) ([]byte, error) {
	if err := f.checkSize(limit); err != nil {
		return nil, err
	}
	r, err := f.Open()
	if err != nil {
		return nil, f.fault(err)
	}
	defer r.Close()
	text, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, f.fault(err)
	}
	return text, nil
}

// OnDisk returns the file at a path.
func OnDisk(name string) (File, error) {
	f := File{Name: name, Open: func() (io.ReadCloser, error) { return os.Open(name) }}
	info, err := os.Stat(name)
	if err != nil {
		return f, f.fault(err)
	}
	f.Size = info.Size()
	return f, nil
}

// Folder returns the plain files in a folder.
func Folder(dir string) ([]File, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, File{Name: dir}.fault(err)
	}
	var files []File
	for _, entry := range entries {
		name := filepath.Join(dir, entry.Name())
		if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
			files = append(files, File{name, info.Size(), func() (io.ReadCloser, error) { return os.Open(name) }})
		}
	}
	return files, nil
}

// Unzip lists the files in a zip. They can be read for as long as r can.
func Unzip(name string, r io.ReaderAt, size int64) ([]File, error) {
	archive := File{Name: name, Size: size}
	if err := archive.checkSize(MaxArchiveSize); err != nil {
		return nil, err
	}
	// The count in a zip's header can lie, and each entry of its list costs memory.
	const longestList = 512 << 10
	metered := &meteredReader{r, longestList}
	z, err := zip.NewReader(metered, size)
	switch {
	case metered.left < 0 || err == nil && len(z.File) > MaxFiles:
		return nil, archive.faultf("the zip holds more than the limit of %d files", MaxFiles)
	case err != nil:
		return nil, archive.faultf("this is not a zip, or it is cut short")
	}
	metered.left = 4 * MaxArchiveSize
	var files []File
	for _, entry := range z.File {
		f := File{Name: entry.Name, Size: int64(min(entry.UncompressedSize64, 1<<40)), Open: entry.Open}
		if !utf8.ValidString(f.Name) {
			f.Name, _ = charmap.CodePage850.NewDecoder().String(f.Name) // as Windows zips; every byte has a letter
		}
		if encrypted := entry.Flags&1 != 0; encrypted {
			return nil, archive.faultf("the zip needs a password: unpack it first")
		}
		if entry.Mode().IsRegular() {
			files = append(files, f)
		}
	}
	return files, nil
}

type meteredReader struct {
	io.ReaderAt
	left int
}

func (m *meteredReader) ReadAt(p []byte, off int64) (int, error) {
	if m.left -= len(p); m.left < 0 {
		return 0, errors.New("too much of the zip was read")
	}
	return m.ReaderAt.ReadAt(p, off)
}

// Pick returns the only file that has one of the extensions. name is that of the zip or upload, for faults.
func Pick(name string, files []File, exts ...string) (File, error) {
	var found []File
	for _, f := range files {
		// macOS adds a twin of every file to a zip.
		if slices.Contains(exts, f.Ext()) && !strings.HasPrefix(mapfile.Base(f.Name), "._") {
			found = append(found, f)
		}
	}
	switch whole := (File{Name: name}); len(found) {
	case 0:
		return whole, whole.faultf("there is no map here: its file ends in %s", strings.Join(exts, " or "))
	case 1:
		return found[0], nil
	default:
		return whole, whole.faultf("there are %d maps here, such as %.100q and %.100q: give one at a time",
			len(found), mapfile.Base(found[0].Name), mapfile.Base(found[1].Name))
	}
}

// foldedName is a file's name without its folders, letter case and stray spaces, for comparing.
func foldedName(name string) string {
	return cases.Fold().String(norm.NFC.String(strings.Join(strings.Fields(charset.Decode([]byte(mapfile.Base(name)))), " ")))
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// find looks for a file that the map names: as it is spelt, else in another letter case, else saved in another format.
// Only the files given are looked at, so no name can lead out of their folder.
func (im *importer) find(ref mapfile.Reference, exts ...string) (File, bool) {
	folder := strings.TrimSuffix(im.file.Name, mapfile.Base(im.file.Name))
	elsewhere := func(f File) int { return len(strings.TrimPrefix(f.Name, folder)) - len(mapfile.Base(f.Name)) }
	files := slices.SortedStableFunc(slices.Values(im.beside), func(a, b File) int { return cmp.Compare(elsewhere(a), elsewhere(b)) })
	wanted := foldedName(ref.Name)
	if i := slices.IndexFunc(files, func(f File) bool { return mapfile.Base(f.Name) == ref.Name }); i >= 0 {
		return files[i], true
	}
	for _, matches := range []func(File) bool{
		func(f File) bool { return foldedName(f.Name) == wanted },
		func(f File) bool { return stem(foldedName(f.Name)) == stem(wanted) && slices.Contains(exts, f.Ext()) },
	} {
		if i := slices.IndexFunc(files, matches); i >= 0 {
			im.warn(ref.Line, "no file is named exactly %q, so %q was used", ref.Name, mapfile.Base(files[i].Name))
			return files[i], true
		}
	}
	return File{}, false
}
