package server

import (
	"cmp"
	"io"
	"mime"
	"net/http"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/study/review"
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
			return s.upload(c, 2*review.MaxFileBytes, func(body []byte) error {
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
	err := s.upload(c, review.MaxFileBytes, func(file []byte) error {
		uploaded, err := review.Upload(file)
		if err == nil {
			err = uploaded.SeenBy(wire.Seat(c.URL.Query().Get("side")))
		}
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

// reviewing answers with what write makes of a table's game.
func (s *Server) reviewing(write func(*review.Game, io.Writer) error) func(call) error {
	return s.queued(s.visiting(func(c call, visit *table.Visit) error {
		answer := s.spooler.open()
		defer answer.close()
		err := s.hall.Review(c.Context(), visit.Review, func(played *review.Game) error {
			if err := played.SeenBy(wire.Seat(c.URL.Query().Get("side"))); err != nil {
				return err
			}
			return zip(answer, func(w io.Writer) error { return write(played, w) })
		})
		if err != nil {
			return err
		}
		return c.send(jsonType, answer)
	}))
}

func (s *Server) download(c call, visit *table.Visit) error {
	answer := s.spooler.open()
	defer answer.close()
	var name string
	err := s.hall.Think(table.WorkReview, func() error {
		return zip(answer, func(w io.Writer) (err error) {
			var text string
			if name, text, err = visit.Record(); err == nil {
				_, err = io.WriteString(w, text)
			}
			return err
		})
	})
	if err != nil {
		return err
	}
	c.ResponseWriter.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return c.send("text/plain; charset=utf-8", answer)
}
