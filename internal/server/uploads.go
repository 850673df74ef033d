package server

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"time"

	"nukerisk/internal/app"
	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/maps/importer"
	"nukerisk/internal/protocol/api"
)

const (
	// maxMapBytes is all of a map's files together, with room for the form round them.
	maxMapBytes = importer.MaxArchiveSize + 64<<10
	// maxFileName is in bytes, as file systems have it. A map's title and its warnings repeat the name.
	maxFileName = 255
	// mapTimeout lets a large picture come from a phone.
	mapTimeout = 5 * time.Minute
)

// addMap takes a map's files as a form. They wait in a spool, and are read from there.
func (s *Server) addMap(c *call) error {
	if err := s.takeTurn(c); err != nil {
		return err
	}
	form := s.spooler.open()
	defer form.close()
	files, err := c.receiveFiles(form)
	if err != nil {
		return err
	}
	return s.do(c, app.Request{Operation: "addMap", Files: files, IfTaken: api.IfTaken(c.r.URL.Query().Get("ifTaken"))}, http.StatusCreated)
}

var errMapTooLarge = api.Errorf(api.CodeTooLarge, "That is too large: a map's files may have %d MB in all.", importer.MaxArchiveSize>>20)

// receiveFiles copies the files of a form into a spool, one after another.
func (c *call) receiveFiles(to *spool) ([]addedmaps.File, error) {
	if c.r.ContentLength > maxMapBytes {
		return nil, errMapTooLarge
	}
	http.NewResponseController(c.w).SetReadDeadline(time.Now().Add(mapTimeout))
	c.r.Body = http.MaxBytesReader(c.w, c.r.Body, maxMapBytes)
	form, err := c.r.MultipartReader()
	if err != nil {
		return nil, api.Errorf(api.CodeInvalid, "Send a map's files as multipart/form-data.")
	}
	var parts []addedmaps.File
	for {
		file, err := nextFile(form, to)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return nil, errMapTooLarge
		} else if _, refused := errors.AsType[*api.Error](err); refused {
			return nil, err
		} else if err == io.EOF {
			return parts, nil
		} else if err != nil {
			return nil, api.Errorf(api.CodeInvalid, "The request did not arrive whole.")
		}
		if parts = append(parts, file); len(parts) > importer.MaxFiles {
			return nil, api.Errorf(api.CodeTooLarge, "That is too many files: the limit is %d.", importer.MaxFiles)
		}
	}
}

func nextFile(form *multipart.Reader, to *spool) (addedmaps.File, error) {
	part, err := form.NextPart()
	if err != nil {
		return addedmaps.File{}, err
	}
	if name := part.FileName(); name == "" || len(name) > maxFileName {
		return addedmaps.File{}, api.Errorf(api.CodeInvalid, "Each part of the form must be a file, with a name of at most %d bytes.", maxFileName)
	}
	start := to.size
	size, err := io.Copy(to, part)
	return addedmaps.File{Name: part.FileName(), Content: io.NewSectionReader(to, start, size)}, err
}
