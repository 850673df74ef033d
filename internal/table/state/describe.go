package state

import (
	"cmp"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/summary"
	"nukerisk/internal/table/tally"
)

// Describe returns what every viewer knows of the table. Trouble is why its bots cannot move, or "".
func (s *State) Describe(keys journal.Keys, trouble string, now time.Time) api.Table {
	opening, attempt := s.Setup.Opening(), s.Match.Attempt()
	table := api.Table{
		Phase: s.Match.Phase(), Rules: s.Setup.Rules(s.Seats()), Numbers: s.Setup.Numbers(s.Seats()),
		Map: api.MapInfoOf(s.Setup.Map()), MapVersion: s.Setup.MapVersion(), Seats: s.Sitters(),
		Hints: s.Setup.HintsAllowed(s.Seats()) && !attempt.IsJudged(), Scenario: attempt.Describe(),
		Lesson: opening.Lesson, FromFile: opening.From != "", Trouble: trouble,
		DraftArmies: s.Setup.DraftsArmies(),
		Clock:       s.Clock.Describe(), Title: s.title(), Pause: s.pause(), Webhook: s.Setup.WebhookHost(),
		Commitment: s.commitment(), Result: s.Match.Result(s.Seats()), Stalled: s.Match.SeemsStalled(),
		ThreatsHidden: s.Setup.ThreatsHidden(s.Seats()) || attempt.IsJudged(),
	}
	for i, seat := range s.Seats() {
		table.Seats[i].Online = seat.IsPerson() && s.Seating.IsOnline(seat.Person)
		table.Seats[i].LinkWaitsUntil = s.Seating.LinkWaitsUntil(seat, now)
	}
	if opening.Earlier != nil && opening.Earlier.Games > 0 {
		table.Group = new(s.Standings(keys).Group(table.Title))
	}
	return table
}

// DescribeTo returns what only one viewer knows of it, who follows the game through some eyes.
func (s *State) DescribeTo(a Access, eyes review.Audience, keys journal.Keys, now time.Time) api.You {
	person := s.PersonOf(a)
	you := s.Seating.You(person, s.Match.SeemsStalled(), s.Timekeeping(now))
	you.WatchKey, you.Orders = keys.WatchKey, map[wire.Seat]api.Orders{}
	if a.Invited {
		you.Key = keys.Key
	}
	if person != journal.Nobody {
		you.Ref = journal.Ref(keys.Key)
	}
	if s.Seating.TookPart(person) {
		you.Rematch = s.Setup.Rematch()
	}
	if s.IsPlaying() {
		you.Eyes = wire.SeatOf(eyes.Seat)
	}
	for _, own := range s.Seats().PlayedBy(person) {
		you.Orders[wire.Seat(own.Colour)] = s.Situation().OrdersOf(own)
	}
	return you
}

// Summarise returns what is stored beside the log.
func (s *State) Summarise(keys journal.Keys, now time.Time) journal.Summary {
	opening, wait := s.Setup.Opening(), s.Wait()
	glance := summary.Summary{Due: s.Clock.LastMoment(wait), Summary: api.Summary{
		Phase: s.Match.Phase(), Rules: s.Setup.Rules(s.Seats()), Seats: s.Sitters(), Round: s.Match.Round(),
		Lesson: opening.Lesson, Title: s.title(), Verdict: s.Match.Attempt().Verdict(), Created: s.Setup.Created(), Pause: s.pause(),
	}}
	glance.AddPeople(s.Seating, now)
	if m := s.Setup.Map(); m.Board != board.World() {
		glance.MapTitle = m.Title
	}
	if s.IsPlaying() {
		glance.Waiting = wire.SeatOf(s.Match.Awaited())
	}
	if glance.Due != 0 {
		glance.Bank = s.Clock.SpareTimeFor(wait)
	}
	if result := s.Match.Result(s.Seats()); result != nil {
		glance.Winners, glance.Abandoned, glance.Ended = result.Winners, result.Abandoned, s.Match.Ended()
		glance.FromFile, glance.Standings = opening.From != "", s.Standings(keys)
	}
	stored := journal.Summary{JSON: glance.JSON(), Lobby: glance.Phase == api.PhaseLobby, Progress: s.Match.Attempt().Progress()}
	if due := s.NextDue(); !due.IsZero() {
		stored.Due = due.UnixMilli()
	}
	return stored
}

// Sitters describes the seats, but for who is online.
func (s *State) Sitters() []api.Sitter {
	sitters := s.Seating.Sitters()
	for i, seat := range s.Seats() {
		sitters[i].BankMs = s.Clock.SpareTimeOf(seat)
	}
	return sitters
}

func (s *State) title() string { return cmp.Or(s.Setup.Title(), s.Match.Attempt().Title()) }

func (s *State) pause() *api.Pause {
	if !s.IsPlaying() {
		return nil
	}
	return s.Clock.Paused()
}

// commitment is "" in the lobby, and for a scenario, whose dice may be written in advance.
func (s *State) commitment() string {
	if s.Match.Phase() == api.PhaseLobby || s.Match.Attempt().MayDictateDice() {
		return ""
	}
	return s.Match.Commitment()
}

// Standings are those of a game and its rematches, with this one once it has finished.
func (s *State) Standings(keys journal.Keys) tally.Standings {
	standings := *cmp.Or(s.Setup.Opening().Earlier, &tally.Standings{Series: journal.Ref(keys.Key)})
	if result := s.Match.Result(s.Seats()); result != nil && !result.Abandoned {
		return standings.With(summary.Players(s.Sitters(), s.Seating.Identities(), result.Winners), len(result.Winners) > 0)
	}
	return standings
}

// SavedGame returns the game as a file, whose notes hold nothing private.
func (s *State) SavedGame() string {
	return s.Match.SavedGame(s.Seats(), s.commitment(), s.Chat.ReadBy(journal.Nobody))
}
