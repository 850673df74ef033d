package app

import (
	"errors"
	"strings"

	"nukerisk/internal/protocol/api"
)

// Refusal is what a client is told of an error. One that was not written for players goes to the log alone.
func (a *App) Refusal(err error) *api.Error {
	refusal, ok := errors.AsType[*api.Error](err)
	if !ok {
		a.config.Log.Error("request failed", "error", err)
		refusal = api.Errorf(api.CodeInternal, "That could not be done. The program's log says why.")
	}
	a.config.OnRefusal(refusal.Code)
	short := *refusal
	short.Message = abridge(short.Message)
	return &short
}

// TooLarge refuses a request that has more bytes than a limit.
func TooLarge(limit int64) error {
	return api.Errorf(api.CodeTooLarge, "That is too large: the limit is %d KB.", limit>>10)
}

// abridge cuts the middle from a message that quotes something very long.
func abridge(message string) string {
	const start, end = 300, 200
	if len(message) <= start+end {
		return message
	}
	return strings.ToValidUTF8(message[:start], "") + "…" + strings.ToValidUTF8(message[len(message)-end:], "")
}
