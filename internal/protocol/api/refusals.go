package api

import (
	"errors"
	"unicode/utf8"
)

var wrongPhase = map[Phase]string{
	PhaseLobby:    "The game has not started yet.",
	PhasePlaying:  "The game is still being played.",
	PhaseFinished: "The game is over.",
}

// WrongPhase refuses something that cannot be done in the phase that a table is in.
func WrongPhase(now Phase) *Error { return Errorf(CodeConflict, "%s", wrongPhase[now]) }

// CheckLength refuses a name, a title or a message that has more characters than its limit.
func CheckLength(what, text string, limit int) error {
	if utf8.RuneCountInString(text) > limit {
		return Errorf(CodeTooLarge, "A %s may be at most %d characters long.", what, limit)
	}
	return nil
}

// HasCode reports whether an error is a refusal with that code.
func HasCode(err error, code Code) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Code == code
}
