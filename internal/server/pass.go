package server

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"net/http"
	"time"

	"github.com/klauspost/compress/s2"

	"nukerisk/internal/app"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

// pass hands a route's requests to one of the app's operations, and answers with a status.
func (s *Server) pass(operation string, status int) func(*call) error {
	limit := app.Operations[operation].MaxBody
	return func(c *call) error {
		body := s.spooler.open()
		defer body.close()
		if limit > app.MaxMessageBytes && (c.r.ContentLength < 0 || c.r.ContentLength > app.MaxMessageBytes) {
			if err := s.takeTurn(c); err != nil {
				return err
			}
		}
		if limit > 0 {
			if err := c.receive(body, limit); err != nil {
				return err
			}
		}
		return s.do(c, app.Request{Operation: operation, Body: io.NewSectionReader(body, 0, body.size)}, status)
	}
}

// do has the app carry out a request. A long answer waits in a spool, since its reader may be slow.
func (s *Server) do(c *call, request app.Request, status int) error {
	request.Caller, request.ID, request.Side = c.caller, c.r.PathValue("id"), wire.Seat(c.r.URL.Query().Get("side"))
	request.TakeTurn = func() error { return s.takeTurn(c) }
	if !app.Operations[request.Operation].Long {
		var answer bytes.Buffer
		if _, err := s.app.Do(c.r.Context(), request, &answer); err != nil {
			return err
		}
		send(c.w, status, jsonType, &answer)
		return nil
	}
	answer := s.spooler.open()
	defer answer.close()
	packer := s2.NewWriter(answer, s2.WriterConcurrency(1), s2.WriterBlockSize(spoolBlock))
	fileName, err := s.app.Do(c.r.Context(), request, packer)
	if err = cmp.Or(err, packer.Close()); err != nil {
		return err
	}
	contentType := jsonType
	if fileName != "" {
		contentType = "text/plain; charset=utf-8"
		c.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": fileName}))
	}
	send(c.w, status, contentType, s2.NewReader(answer.reader(), s2.ReaderMaxBlockSize(spoolBlock)))
	return nil
}

// spoolBlock is how much of a long answer is compressed at a time, to spare the disk.
const spoolBlock = 128 << 10

// receive copies a request's body, of at most limit bytes.
func (c *call) receive(to io.Writer, limit int64) error {
	// Its time starts now, however long it has waited for its turn.
	http.NewResponseController(c.w).SetReadDeadline(time.Now().Add(receiveTimeout))
	_, err := io.Copy(to, http.MaxBytesReader(c.w, c.r.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return app.TooLarge(limit)
	} else if _, refused := errors.AsType[*api.Error](err); err != nil && !refused {
		return api.Errorf(api.CodeInvalid, "The request did not arrive whole.")
	}
	return err
}

// readJSON reads a short request to one of the server's own routes.
func (c *call) readJSON(value any) error {
	var body bytes.Buffer
	if err := c.receive(&body, app.MaxMessageBytes); err != nil {
		return err
	}
	return app.Decode(body.Bytes(), value)
}
