package alerts

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/table/journal"
)

// ofEntry tells of the change's entry with an index, if it is one that somebody should hear of at once.
func (c *composer) ofEntry(i int) {
	switch e, seats := c.Entries[i], c.After.Seats; {
	case e.Line != nil && e.Line.Kind == journal.LineChat && e.Line.Private:
		// It says neither what the line is nor whose: a phone shows it to whoever is near.
		hearers := seats.People().Where(func(s journal.Seat) bool { return e.Line.Audience().Seats.Has(s.Colour.InGame()) })
		c.tell(hearers, api.AlertTalk, topicTalk, "You have a private message.")
	case e.Pact != nil:
		c.ofDeal(e.Pact)
	case e.Pause != nil:
		c.tell(c.Table.PeopleIn, api.AlertClock, topicTable, c.noticeOf(i))
		c.post(api.AlertClock, topicTable, c.noticeOf(i), 0)
	case e.Link != nil && e.Link.Hash != "" && seats.Find(e.Link.Seat).IsPerson():
		c.warn(seats.Find(e.Link.Seat).Person, c.noticeOf(i))
	case e.Host != journal.Nobody && e.Host != journal.FirstHost:
		c.warn(c.Before.Host, "Another player has taken over as the host, since the lobby was waiting for you.")
	case e.Handover != nil && !e.Handover.Was.Resigned:
		c.warn(e.Handover.Was.Person, "A link has given your seat to another device. If that is not your wish, take it back.")
	case e.Reclaimed != journal.Nobody:
		lost := c.Before.Seats.Where(func(s journal.Seat) bool { return seats.Find(s.Colour).Person != s.Person })
		c.tell(lost, api.AlertAnswer, topicTable, "The player who had your seat before has taken it back.")
	case e.Rematch != "":
		c.tell(seats.People(), api.AlertAnswer, topicTable, c.noticeOf(i))
	case e.Webhook != nil && len(c.Before.Seats) > 0: // the channel of a rematch has heard this before
		c.post(api.AlertTurn, topicTable, "This channel will hear whose turn it is, and the result.", 0)
	}
}

// noticeOf returns the notice that follows an entry, and tells everyone of it.
func (c *composer) noticeOf(i int) string {
	for _, e := range c.Entries[i:] {
		if e.Line != nil && e.Line.Kind == journal.LineNotice {
			return e.Line.Text
		}
	}
	return ""
}

// ofDeal tells a seat that the other party to a deal has done something.
func (c *composer) ofDeal(d *journal.Deal) {
	text := "There is news of one of your pacts."
	if d.Status == pact.Proposed {
		text = "A proposal waits for your answer."
	}
	_, partner := d.Parties()
	if s := c.After.Seats.Find(partner); s.IsPerson() && d.Status != pact.Expired && d.Status != pact.Withdrawn {
		c.tell(journal.Seats{*s}, api.AlertTalk, topicTalk, text)
	}
}

// ofSeats tells of a full lobby, of a vote, and of time that has run out.
func (c *composer) ofSeats() {
	if c.After.Phase == api.PhaseLobby && c.Before.Seats.FirstOpen() != nil && c.After.Seats.FirstOpen() == nil {
		c.tell(c.After.Seats.PlayedBy(c.After.Host), api.AlertAnswer, journal.TopicMove, "Every seat is taken. The game waits for you to start it.")
	}
	for _, now := range c.After.Seats {
		was := c.Before.Seats.Find(now.Colour)
		if was == nil || was.Person != now.Person {
			continue
		}
		if now.StopUntil > 0 && was.StopUntil == 0 {
			undecided := c.Table.PeopleIn.Where(func(s journal.Seat) bool { return s.StopUntil == 0 && !s.Away })
			c.tell(undecided, api.AlertAnswer, topicTable, now.Name+" offers to end the game, and waits for your answer.")
		}
		if now.Away && !was.Away && c.Requester != journal.Nobody {
			c.warn(now.Person, "The game was waiting, so a bot keeps your seat until you take it back.")
		}
		if text := timeOutOf(*was, now); text != "" {
			c.tell(journal.Seats{now}, api.AlertClock, journal.TopicMove, text)
		}
	}
}

// timeOutOf says what the clock has done to a seat, or is "". Its player can give
// an order for this turn too, but nobody is told of his own request.
func timeOutOf(was, now journal.Seat) string {
	switch {
	case now.TurnOrder != was.TurnOrder || now.OrderedIn != was.OrderedIn:
		return "Your time to intercept ran out."
	case now.TimedOutIn == was.TimedOutIn || was.Away || now.Resigned:
		return ""
	case now.Away:
		return "Your time ran out again. A bot keeps your seat until you take it back."
	}
	return "Your time ran out, so a bot finished your turn."
}

func (c *composer) ofFallen() {
	for _, fallen := range c.After.Fallen[len(c.Before.Fallen):] {
		if s := c.After.Seats.At(fallen); s != nil && s.IsPerson() {
			c.tell(journal.Seats{*s}, api.AlertResult, journal.TopicMove, s.Name+" is out of the game.")
		}
	}
}

func (c *composer) ofResult() {
	if c.After.Phase == api.PhaseFinished && c.Before.Phase != api.PhaseFinished {
		text := "The game is over. " + c.Table.Result + "."
		c.tell(c.After.Seats.People(), api.AlertResult, journal.TopicMove, text)
		c.post(api.AlertResult, journal.TopicMove, text, 0)
	}
}
