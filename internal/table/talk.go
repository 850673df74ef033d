package table

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"nukerisk/internal/api"
	"nukerisk/internal/wire"
)

const (
	maxNameLength = 24
	maxChatLength = 500
	// maxLines bounds what people can add to a log by talking.
	maxLines = 10_000
)

// plainText tidies what a person typed into one line. It drops the characters
// that would steer a terminal, or reorder the text around them.
func plainText(what, text string, limit int) (string, error) {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\uFEFF') {
			return -1
		}
		return r
	}, text)
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	if utf8.RuneCountInString(text) > limit {
		return "", api.Errorf(api.CodeTooLarge, "A %s may be at most %d characters long.", what, limit)
	}
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return "", nil
	}
	return text, nil
}

func (t *table) chat(person int, chat api.Chat) error {
	if !t.chatsAs(person, chat.From) {
		return errNotYours
	}
	text, err := plainText("message", chat.Text, maxChatLength)
	switch {
	case err != nil:
		return err
	case text == "":
		return api.Errorf(api.CodeInvalid, "The message is empty.")
	case chat.To != "" && (chat.To == chat.From || t.seat(chat.To) == nil):
		return api.Errorf(api.CodeInvalid, "A private message goes to another seat at this table.")
	case chat.To != "" && t.phase() == api.PhaseLobby:
		return api.Errorf(api.CodeConflict, "Private messages wait until the game starts, since seats can still change hands.")
	}
	if err := t.roomToTalk(); err != nil {
		return err
	}
	t.say(api.Line{Kind: api.LineChat, From: chat.From, Name: t.seat(chat.From).Name, To: chat.To, Private: chat.To != "", Text: text})
	return nil
}

func (l *ledger) roomToTalk() error {
	if l.said >= maxLines {
		return api.Errorf(api.CodeLimit, "This table has reached its limit of %d lines of talk.", maxLines)
	}
	return nil
}

func (t *table) say(line api.Line) {
	line.Position, line.At = t.position(), time.Now().UnixMilli()
	t.record(entry{Line: &line})
}

// announce tells everyone something, about a seat or none.
func (t *table) announce(about wire.Seat, format string, args ...any) {
	t.say(api.Line{Kind: api.LineNotice, From: about, Text: fmt.Sprintf(format, args...)})
}
