package api

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"nukerisk/internal/rules/notation"
)

// Code is the kind of an error.
type Code string

const (
	// The request is not well formed.
	CodeInvalid Code = "invalid"
	// The rules refuse the move.
	CodeIllegal Code = "illegal"
	// The request answers a position that has passed.
	CodeStale Code = "stale"
	// The viewer may not do that.
	CodeForbidden Code = "forbidden"
	// It needs the server's passphrase: see Unlock.
	CodeLocked Code = "locked"
	// It cannot be done in the table's present state.
	CodeConflict Code = "conflict"
	CodeNotFound Code = "not-found"
	CodeTooLarge Code = "too-large"
	// A limit on rate, connections or tables was reached.
	CodeLimit Code = "limit"
	// Nothing could be saved, so nothing was done.
	CodeStorage Code = "storage"
	// The stored game cannot be read.
	CodeDamaged  Code = "damaged"
	CodeInternal Code = "internal"
)

// Error is a refusal. It changed nothing.
type Error struct {
	Code Code `json:"code"`
	// Message is a sentence to show to the player.
	Message string `json:"message"`
	// Rule is the id of the rule that refuses a move.
	Rule string `json:"rule,omitempty"`
	// Line is where the fault is in an uploaded file.
	Line int `json:"line,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Errorf makes an Error.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Failure is the body of every HTTP error.
type Failure struct {
	Error Error `json:"error"`
}

// Invalid makes a refusal of an error that was written for people to read.
func Invalid(err error) *Error {
	refusal := &Error{Code: CodeInvalid}
	if inFile, ok := errors.AsType[*notation.Error](err); ok {
		refusal.Line, err = inFile.Line, inFile.Err
	}
	first, size := utf8.DecodeRuneInString(err.Error())
	refusal.Message = string(unicode.ToUpper(first)) + err.Error()[size:]
	if !strings.HasSuffix(refusal.Message, "?") {
		refusal.Message += "."
	}
	return refusal
}
