package server

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"nukerisk/internal/protocol/api"
)

var statusOf = map[api.Code]int{
	api.CodeInvalid:   http.StatusBadRequest,
	api.CodeForbidden: http.StatusForbidden,
	api.CodeLocked:    http.StatusForbidden,
	api.CodeNotFound:  http.StatusNotFound,
	api.CodeConflict:  http.StatusConflict,
	api.CodeStale:     http.StatusConflict,
	api.CodeIllegal:   http.StatusConflict,
	api.CodeTooLarge:  http.StatusRequestEntityTooLarge,
	api.CodeLimit:     http.StatusTooManyRequests,
	api.CodeDamaged:   http.StatusInternalServerError,
	api.CodeInternal:  http.StatusInternalServerError,
	api.CodeStorage:   http.StatusInsufficientStorage,
}

// refusal is what a client is told of an error. One that was not written for
// players goes to the log alone.
func (s *Server) refusal(err error) *api.Error {
	refusal, ok := errors.AsType[*api.Error](err)
	if !ok {
		s.config.Log.Error("request failed", "error", err)
		refusal = api.Errorf(api.CodeInternal, "The server could not do that. Its log says why.")
	}
	s.metrics.refusals.WithLabelValues(string(refusal.Code)).Inc()
	short := *refusal
	short.Message = abridge(short.Message)
	return &short
}

// abridge cuts the middle from a message that quotes something very long.
func abridge(message string) string {
	const start, end = 300, 200
	if len(message) <= start+end {
		return message
	}
	return strings.ToValidUTF8(message[:start], "") + "…" + strings.ToValidUTF8(message[len(message)-end:], "")
}

func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	refusal := s.refusal(err)
	call{ResponseWriter: w, Request: r}.answer(statusOf[refusal.Code], api.Failure{Error: *refusal})
}

const jsonType = "application/json"

// answer sends a short value as JSON.
func (c call) answer(status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	zipped := len(body) > worthZipping && acceptsGzip(c.Request)
	if zipped {
		var short bytes.Buffer
		zip(&short, func(w io.Writer) error {
			_, err := w.Write(body)
			return err
		})
		body = short.Bytes()
	}
	c.begin(status, jsonType, zipped)
	c.ResponseWriter.Write(body)
	return nil
}

// reply answers with a value, unless making it failed.
func (c call) reply(value any, err error) error {
	if err != nil {
		return err
	}
	return c.answer(http.StatusOK, value)
}

// confirm answers that something is done, unless it failed.
func (c call) confirm(err error) error {
	if err == nil {
		c.WriteHeader(http.StatusNoContent)
	}
	return err
}

// send answers with a spool that holds gzip.
func (c call) send(contentType string, answer *spool) (err error) {
	body, zipped := answer.reader(), acceptsGzip(c.Request)
	if !zipped {
		if body, err = gzip.NewReader(body); err != nil {
			return err
		}
	}
	c.begin(http.StatusOK, contentType, zipped)
	io.Copy(c.ResponseWriter, body)
	return nil
}

func (c call) begin(status int, contentType string, zipped bool) {
	// Its time starts now, however long it took to make.
	http.NewResponseController(c.ResponseWriter).SetWriteDeadline(time.Now().Add(answerTimeout))
	h := c.ResponseWriter.Header()
	h.Set("Content-Type", contentType)
	if zipped {
		h.Set("Content-Encoding", "gzip")
	}
	c.WriteHeader(status)
}
