package server

import (
	"bufio"
	"encoding/json"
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
		return zip(answer, func(w io.Writer) error { return writeReplay(w, uploaded) })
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
		return writeReplay(w, played)
	})
}

func (s *Server) showStats(c call, visit *table.Visit) error {
	return s.review(c, jsonType, func(w io.Writer) error {
		played, err := visit.Review()
		if err != nil {
			return err
		}
		outline, err := played.Outline()
		if err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(outline.Stats)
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

// writeReplay writes an api.Replay, with only one of its frames in memory at a time.
func writeReplay(to io.Writer, played *review.Game) error {
	outline, err := played.Outline()
	if err != nil {
		return err
	}
	rest, err := json.Marshal(struct {
		*api.Replay
		Frames []api.Frame `json:"frames,omitempty"`
	}{Replay: outline})
	if err != nil {
		return err
	}
	w := bufio.NewWriter(to) // which keeps its first error
	w.Write(rest[:len(rest)-1])
	w.WriteString(`,"frames":[`)
	separator := ""
	err = played.Frames(func(frame api.Frame) {
		text, _ := json.Marshal(frame)
		w.WriteString(separator)
		w.Write(text)
		separator = ","
	})
	if err != nil {
		return err
	}
	w.WriteString("]}")
	return w.Flush()
}
