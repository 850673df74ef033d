package sqlite

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// ErrInUse says that another server has the data folder.
var ErrInUse = errors.New("another nukerisk is using the data folder")

// DefaultFolder is where the system keeps a user's application data.
func DefaultFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		base, err := os.UserConfigDir()
		return filepath.Join(base, "nukerisk"), err
	}
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "nukerisk"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "nukerisk"), err
}

// Folder is a data folder that this process has to itself. The system frees it
// when the process ends, however it ends.
type Folder struct {
	dir  string
	lock *flock.Flock
}

// Claim makes dir if need be, and locks it.
func Claim(dir string) (*Folder, error) {
	f := &Folder{dir: dir, lock: flock.New(filepath.Join(dir, "lock"))}
	var locked bool
	err := os.MkdirAll(dir, 0o700)
	if err == nil {
		locked, err = f.lock.TryLock()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write to the data folder (choose another with --data): %w", err)
	}
	if !locked {
		return nil, ErrInUse
	}
	os.Remove(addressFile(dir)) // left by a server that was killed
	return f, nil
}

func addressFile(dir string) string { return filepath.Join(dir, "address") }

// Announce tells later launches where this server listens.
func (f *Folder) Announce(url string) error {
	return os.WriteFile(addressFile(f.dir), []byte(url), 0o600)
}

// Announced returns the address of the server that has dir, or "" if it has
// not announced one yet.
func Announced(dir string) string {
	url, _ := os.ReadFile(addressFile(dir))
	return string(url)
}

// Key returns a random secret that stays with the folder, and is in no backup.
func (f *Folder) Key() ([]byte, error) {
	path := filepath.Join(f.dir, "key")
	key, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(key) == 0 {
		key = []byte(rand.Text())
		err = os.WriteFile(path, key, 0o600)
	}
	return key, err
}

// Release frees the folder.
func (f *Folder) Release() error {
	os.Remove(addressFile(f.dir))
	return f.lock.Unlock()
}
