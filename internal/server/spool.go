package server

import (
	"bytes"
	"io"
	"os"

	"nukerisk/internal/protocol/api"
)

const (
	// spoolBytes is as much of a request or an answer as waits in memory.
	spoolBytes = 64 << 10
	// These bound the disk that the longer ones take.
	maxSpoolFiles, maxSpoolBytes = 64, 32 << 20
)

// A spooler makes spools, in a folder that is known to be on a disk.
type spooler struct {
	dir   string
	files chan struct{}
}

// A spool holds a body between the network and the work on it, so that a slow
// client costs no memory and keeps nobody waiting.
type spool struct {
	*spooler
	short []byte
	file  *os.File
	size  int64
	// err is the first failure, after which nothing is written.
	err error
}

func (s *spooler) open() *spool { return &spool{spooler: s} }

func (s *spool) Write(p []byte) (int, error) {
	if s.err == nil && s.file == nil && len(s.short)+len(p) > spoolBytes {
		s.err = s.spill()
	}
	switch {
	case s.err != nil:
	case s.size+int64(len(p)) > maxSpoolBytes:
		s.err = api.Errorf(api.CodeTooLarge, "That is too long to send: the limit is %d MB, compressed.", maxSpoolBytes>>20)
	case s.file == nil:
		s.short = append(s.short, p...)
	default:
		_, err := s.file.Write(p)
		s.err = unspooled(err)
	}
	if s.err != nil {
		return 0, s.err
	}
	s.size += int64(len(p))
	return len(p), nil
}

func (s *spool) spill() (err error) {
	select {
	case s.files <- struct{}{}:
	default:
		return api.Errorf(api.CodeLimit, "The server is busy with other long files. Try again in a moment.")
	}
	if s.file, err = os.CreateTemp(s.dir, "spool-"); err != nil {
		<-s.files
		return unspooled(err)
	}
	os.Remove(s.file.Name()) // where the system allows it, not even a kill leaves it behind
	_, err = s.file.Write(s.short)
	s.short = nil
	return unspooled(err)
}

func unspooled(err error) error {
	if err == nil {
		return nil
	}
	return api.Errorf(api.CodeStorage, "The server cannot take a long file now: its disk is full, read-only or failing.")
}

// reader reads what has been written, from its start.
func (s *spool) reader() io.Reader {
	if s.file == nil {
		return bytes.NewReader(s.short)
	}
	return io.NewSectionReader(s.file, 0, s.size)
}

// ReadAt reads what has been written, wherever that is by now.
func (s *spool) ReadAt(p []byte, offset int64) (int, error) {
	return s.reader().(io.ReaderAt).ReadAt(p, offset)
}

func (s *spool) close() {
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
		<-s.files
	}
}
