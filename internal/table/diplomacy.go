package table

import (
	"cmp"
	"fmt"

	"nukerisk/internal/bot/character"
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// The sentences take the seat that acted, the other one, and the terms.
var (
	pactSentences = map[pact.Status]string{
		pact.Proposed:  "%s proposes to %s: %s.",
		pact.Declined:  "%s declines the proposal from %s: %s.",
		pact.Withdrawn: "The proposal from %s to %s is withdrawn: %s.",
		pact.Active:    "%s and %s agree a pact: %s.",
		pact.Expired:   "The pact between %s and %s has ended: %s.",
		pact.Broken:    "%s betrays %s, and breaks their pact: %s.",
	}
	warningSentences = map[pact.Status]string{
		pact.Active:  "%s warns %s: %s.",
		pact.Expired: "The warning from %s to %s has run out: %s.",
		pact.Defied:  "%s defies the warning from %s: %s.",
	}
	requestSentences = map[pact.Status]string{
		pact.Proposed:  "%s asks %s for %s.",
		pact.Declined:  "%s declines the request from %s: %s.",
		pact.Withdrawn: "The request from %s to %s is withdrawn: %s.",
		pact.Active:    "%s agrees to the request from %s: %s.",
		pact.Expired:   "The request from %s to %s has ended: %s.",
	}
)

// actorOf returns who brought a deal to its status.
func actorOf(d pact.Deal) game.Seat {
	switch {
	case d.Status == pact.Broken:
		return d.Traitor
	case d.Status == pact.Active && d.Notice != 0:
		return d.Notice.First()
	case d.Status == pact.Active && d.Kind != pact.Warning, d.Status == pact.Declined, d.Status == pact.Defied:
		return d.To
	}
	return d.From
}

// sentenceFor tells of a deal that has just changed.
func (l *ledger) sentenceFor(d pact.Deal) string {
	sentence, actor := pactSentences[d.Status], actorOf(d)
	switch {
	case d.Kind == pact.Warning:
		sentence = warningSentences[d.Status]
	case d.Kind.IsRequest():
		sentence = requestSentences[d.Status]
	case d.Status == pact.Active && d.Notice != 0:
		sentence = fmt.Sprintf("%%s gives %%s notice that their pact ends with round %d: %%s.", d.LastRound)
	}
	text := fmt.Sprintf(sentence, l.nameOf(actor), l.nameOf(d.Partner(actor)), d.Describe(l.match.rules().Board, l.nameOf))
	if d.Reason != "" {
		text += " “" + d.Reason + "”"
	}
	return text
}

// characterAt returns the character of the bot that has a seat for good, or nil.
func (l *ledger) characterAt(seat game.Seat) *character.Character {
	s := l.seat(colourOf(seat))
	if s == nil || s.isPerson() || l.opening.Lesson != "" {
		return nil
	}
	return roster.CharacterOf(cmp.Or(s.Bot, roster.Default))
}

// remarkOn lets the bots speak of what a move has brought about, to those who know of it.
func (t *Table) remarkOn(done applied) {
	for _, d := range done.deals {
		if d.Status == pact.Broken {
			victim := d.Partner(d.Traitor)
			t.remark(character.Cue{Seat: d.Traitor, Occasion: character.Betrays}, line{To: colourOf(victim), Private: d.Secret})
			t.remark(character.Cue{Seat: victim, Occasion: character.Betrayed}, line{To: colourOf(d.Traitor), Private: d.Secret})
		}
	}
	for _, cue := range character.Cues(done.moment.Events) {
		t.remark(cue, line{})
	}
}

func (t *Table) remark(cue character.Cue, said line) {
	if c := t.characterAt(cue.Seat); c != nil {
		said.Kind, said.From, said.Name = lineRemark, colourOf(cue.Seat), t.nameOf(cue.Seat)
		if said.Text = c.Remark(cue.Occasion, t.position()); said.Text != "" {
			t.say(said)
		}
	}
}

// attitudesTo returns how the bots regard a person's seats. They are worked out from what he knows.
func (l *ledger) attitudesTo(person int) (all []api.Attitude) {
	for _, own := range l.seatsIn(person) {
		player := own.Colour.inGame()
		for _, s := range l.seats {
			if bot := s.Colour.inGame(); l.characterAt(bot) != nil && l.match.in(bot) {
				standing := l.pacts.Standing(player)
				attitude := diplomacy.AttitudeOf(bot, player, &standing, l.match.glance(player).Position)
				all = append(all, api.Attitude{Seat: wire.SeatOf(bot), To: wire.SeatOf(player), Mood: api.Mood(attitude.Mood), Reason: attitude.Reason})
			}
		}
	}
	return all
}
