package server

import (
	"cmp"
	"io"
	"mime"
	"net/http"

	"nukerisk/internal/api"
	"nukerisk/internal/review"
	"nukerisk/internal/table"
)

// These routes take or give a whole game. Each waits for its turn, and leaves
// what is long in a spool.

// createTable opens a table at once, unless it is to go on from a file.
func (s *Server) createTable(c call) error {
	var request api.NewTable
	var key string
	create := func() (err error) {
		key, err = s.hall.Create(c.visitor, request)
		return err
	}
	var err error
	if c.ContentLength < 0 || c.ContentLength > maxMessageBytes {
		err = s.queued(func(c call) error {
			// A file grows as JSON, where each line break takes two bytes.
			return s.upload(c, 2*table.MaxFileBytes, func(body []byte) error {
				if err := decode(body, &request); err != nil {
					return err
				}
				return create()
			})
		})(c)
	} else if err = c.readJSON(&request); err == nil && request.From != nil {
		err = s.queued(func(c call) error { return s.hall.Upload(c.Context(), create) })(c)
	} else if err == nil {
		err = create()
	}
	if err != nil {
		return err
	}
	return c.answer(http.StatusCreated, api.Created{Key: key})
}

func (s *Server) replayFile(c call) error {
	answer := s.spooler.open()
	defer answer.close()
	err := s.upload(c, table.MaxFileBytes, func(file []byte) error {
		uploaded, err := review.Upload(file)
		if err != nil {
			return err
		}
		if uploaded.Map.Drawing == nil {
			uploaded.Map = cmp.Or(s.hall.Recognise(c.visitor.Device, uploaded.Map.Board), uploaded.Map)
		}
		return zip(answer, uploaded.WriteReplay)
	})
	if err != nil {
		return err
	}
	return c.send(jsonType, answer)
}

func (s *Server) showReplay(c call, visit *table.Visit) error {
	return s.review(c, jsonType, func(w io.Writer) error {
		played, err := visit.Review()
		if err != nil {
			return err
		}
		return played.WriteReplay(w)
	})
}

func (s *Server) showStats(c call, visit *table.Visit) error {
	return s.review(c, jsonType, func(w io.Writer) error {
		played, err := visit.Review()
		if err != nil {
			return err
		}
		return played.WriteStats(w)
	})
}

func (s *Server) download(c call, visit *table.Visit) error {
	return s.review(c, "text/plain; charset=utf-8", func(w io.Writer) error {
		name, text, err := visit.Record()
		if err != nil {
			return err
		}
		c.ResponseWriter.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
		_, err = io.WriteString(w, text)
		return err
	})
}

// review answers with what write makes of a stored game.
func (s *Server) review(c call, contentType string, write func(io.Writer) error) error {
	answer := s.spooler.open()
	defer answer.close()
	if err := s.hall.Review(c.Context(), func() error { return zip(answer, write) }); err != nil {
		return err
	}
	return c.send(contentType, answer)
}
