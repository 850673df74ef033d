package autoplay

import (
	"cmp"

	"nukerisk/internal/bot/character"
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/match"
)

// characterOf returns the character of the bot that has a seat for good, or nil.
func (s Situation) characterOf(seat *journal.Seat) *character.Character {
	if seat == nil || seat.IsPerson() || s.Match.Attempt().DirectsRivals() {
		return nil
	}
	return roster.CharacterOf(cmp.Or(seat.Bot, roster.Default))
}

// standingOf returns what a seat knows of the pacts, with the players' names for a bot to speak in.
func (s Situation) standingOf(seat game.Seat) pact.Standing {
	known := s.Match.Standing(seat)
	known.Names = s.Seats.NameOf
	return known
}

// Remark lets the bots speak of what a move has brought about, to those who know of it.
func (s Situation) Remark(d *journal.Draft, played match.Played) {
	remark := func(cue character.Cue, to game.Seat, private bool) {
		seat := s.Seats.At(cue.Seat)
		if c := s.characterOf(seat); c != nil {
			if text := c.Remark(cue.Occasion, s.Match.Position()); text != "" {
				d.Say(journal.Line{Kind: journal.LineRemark, From: seat.Colour, Name: seat.Name, To: journal.ColourOf(to), Private: private, Text: text})
			}
		}
	}
	for _, deal := range played.Deals {
		if deal.Status == pact.Broken {
			victim := deal.Partner(deal.Traitor)
			remark(character.Cue{Seat: deal.Traitor, Occasion: character.Betrays}, victim, deal.Secret)
			remark(character.Cue{Seat: victim, Occasion: character.Betrayed}, deal.Traitor, deal.Secret)
		}
	}
	for _, cue := range character.Cues(played.Moment.Events) {
		remark(cue, game.Nobody, false)
	}
}

// AttitudesTo returns how the bots regard the seats that one person plays. They are worked out from what he knows.
func (s Situation) AttitudesTo(own journal.Seats) (all []api.Attitude) {
	for _, person := range own.Players() {
		for _, seat := range s.Seats {
			if bot := seat.Colour.InGame(); s.characterOf(&seat) != nil && s.Match.In(bot) && s.Match.In(person) {
				known := s.standingOf(person)
				attitude := diplomacy.AttitudeOf(bot, person, &known, s.Match.Glance(person).Position)
				all = append(all, api.Attitude{Seat: wire.SeatOf(bot), To: wire.SeatOf(person), Mood: api.Mood(attitude.Mood), Reason: attitude.Reason})
			}
		}
	}
	return all
}
