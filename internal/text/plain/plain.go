// Package plain tidies the text that people type.
package plain

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The longest name, title and line of chat, in characters.
const (
	MaxName  = 24
	MaxTitle = 60
	MaxChat  = 500
)

// Line makes one line of text, which is empty if nothing in it shows. It drops
// the characters that would steer a terminal, or reorder the text around them.
func Line(text string) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\uFEFF') {
			return -1
		}
		return r
	}, text)
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !invisible(r) }) {
		return ""
	}
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}
