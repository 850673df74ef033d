package chat

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/text/plain"
)

// MaxLines is how many lines one person may say in a game. Each has his own
// allowance, so that nobody can use up another's.
const MaxLines = 2000

// Say adds a person's line, from a seat that is his. The rules are nil in the lobby.
func (c *Chat) Say(d *journal.Draft, person journal.Person, message api.Chat, rules *game.Rules) error {
	from, to, text := c.seats.Find(journal.Colour(message.From)), journal.Colour(message.To), plain.Line(message.Text)
	switch {
	case text == "":
		return api.Errorf(api.CodeInvalid, "The message is empty.")
	case to != "" && (to == from.Colour || c.seats.Find(to) == nil):
		return api.Errorf(api.CodeInvalid, "A private message goes to another seat at this table.")
	case (to != "" || message.Team) && rules == nil:
		return api.Errorf(api.CodeConflict, "Private messages wait until the game starts, since seats can still change hands.")
	case message.Team && (to != "" || rules.Teammates(from.Colour.InGame()) == 0):
		return api.Errorf(api.CodeInvalid, "A message to a team is from one of its seats, and names no other.")
	case c.said[person] >= MaxLines:
		return api.Errorf(api.CodeLimit, "You have reached the limit of %d lines of chat in one game.", MaxLines)
	}
	if err := api.CheckLength("message", text, plain.MaxChat); err != nil {
		return err
	}
	said := journal.Line{Kind: journal.LineChat, From: from.Colour, Name: from.Name, To: to, Private: to != "" || message.Team, Text: text}
	if message.Team {
		for seat := range rules.Side(from.Colour.InGame()).All() {
			said.Team = append(said.Team, journal.ColourOf(seat))
		}
	}
	d.Charge(person)
	d.Say(said)
	return nil
}
