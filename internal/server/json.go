package server

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"nukerisk/internal/api"
)

var statusOf = map[api.Code]int{
	api.CodeInvalid:   http.StatusBadRequest,
	api.CodeForbidden: http.StatusForbidden,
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
	return refusal
}

func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	refusal := s.refusal(err)
	call{ResponseWriter: w, Request: r}.answer(statusOf[refusal.Code], api.Failure{Error: *refusal})
}

// worthZipping is the size below which gzip saves no packet.
const worthZipping = 1400

// answer sends value as JSON.
func (c call) answer(status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	h := c.ResponseWriter.Header()
	h.Set("Content-Type", "application/json")
	var out io.Writer = c.ResponseWriter
	if len(body) > worthZipping && acceptsGzip(c.Request) {
		h.Set("Content-Encoding", "gzip")
		zip := gzip.NewWriter(out)
		defer zip.Close()
		out = zip
	}
	c.WriteHeader(status)
	out.Write(body)
	return nil
}

func (c call) readBody(limit int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(c.ResponseWriter, c.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, api.Errorf(api.CodeTooLarge, "That is too large: the limit is %d KB.", limit>>10)
	} else if err != nil {
		return nil, api.Errorf(api.CodeInvalid, "The request did not arrive whole.")
	}
	return body, nil
}

func (c call) readJSON(limit int64, value any) error {
	body, err := c.readBody(limit)
	if err != nil {
		return err
	}
	return decode(body, value)
}

// decode refuses unknown fields, so that a misspelt one is not taken for its default.
func decode(text []byte, value any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(value)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return api.Errorf(api.CodeInvalid, "The request's %q cannot be this %s.", wrong.Field, wrong.Value)
	} else if err != nil {
		return api.Errorf(api.CodeInvalid, "The request cannot be read: %s.", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}
