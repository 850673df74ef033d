package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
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

func (s *Server) fail(w http.ResponseWriter, err error) {
	refusal := s.app.Refusal(err)
	sendJSON(w, statusOf[refusal.Code], api.Failure{Error: *refusal})
}

// confirm answers that something is done, unless it failed.
func (c *call) confirm(err error) error {
	if err == nil {
		c.w.WriteHeader(http.StatusNoContent)
	}
	return err
}

const jsonType = "application/json"

func sendJSON(w http.ResponseWriter, status int, value any) {
	body, _ := json.Marshal(value) // every type of the API can be encoded
	send(w, status, jsonType, bytes.NewReader(body))
}

func send(w http.ResponseWriter, status int, contentType string, body io.Reader) {
	// Its time starts now, however long it took to make.
	http.NewResponseController(w).SetWriteDeadline(time.Now().Add(answerTimeout))
	if status != http.StatusNoContent {
		w.Header().Set("Content-Type", contentType)
	}
	w.WriteHeader(status)
	io.Copy(w, body)
}
