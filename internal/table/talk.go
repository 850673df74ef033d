package table

import (
	"fmt"
	"time"
	"unicode/utf8"

	"nukerisk/internal/api"
	"nukerisk/internal/plain"
	"nukerisk/internal/wire"
)

const (
	// maxLines bounds what people can add to a log by talking.
	maxLines = 10_000
)

func checkLength(what, text string, limit int) error {
	if utf8.RuneCountInString(text) > limit {
		return api.Errorf(api.CodeTooLarge, "A %s may be at most %d characters long.", what, limit)
	}
	return nil
}

func (t *Table) chat(person int, chat api.Chat) error {
	if !t.chatsAs(person, chat.From) {
		return errNotYours
	}
	text := plain.Line(chat.Text)
	switch err := checkLength("message", text, plain.MaxChat); {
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

func (t *Table) say(line api.Line) {
	line.Position, line.At = t.position(), time.Now().UnixMilli()
	t.record(entry{Line: &line})
}

// announce tells everyone something, about a seat or none.
func (t *Table) announce(about wire.Seat, format string, args ...any) {
	t.say(api.Line{Kind: api.LineNotice, From: about, Text: fmt.Sprintf(format, args...)})
}
