package setup

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/lesson"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/table/journal"
)

// follow takes the rules and the position from the scenario that a request holds or names, and returns the seats for it.
func (p *Plan) follow(request api.NewTable, added AddedMaps) (_ []api.SeatSpec, err error) {
	file := request.Scenario
	if request.Lesson != "" {
		file, err = lesson.File(request.Lesson)
	}
	var s *scenario.Scenario
	if err == nil {
		s, err = scenario.Read([]byte(file))
	}
	switch {
	case err != nil:
		return nil, api.Invalid(err)
	case request.Scenario != "" && (request.Lesson != "" || request.From != nil):
		return nil, api.Errorf(api.CodeInvalid, "A table follows a scenario, a lesson or a saved game, and not two of them.")
	case s.Judged() && (len(request.Seats) > 0 || request.Clock != api.Clock{}):
		return nil, api.Errorf(api.CodeInvalid, "A scenario with a goal is for one player, with no clock. Leave out the seats and the clock.")
	}
	p.Opening.From, p.Opening.Scenario, p.Opening.Lesson = file, true, request.Lesson
	return p.takeOn(s.Start(), request, added)
}

// IsLongToRead reports whether a restart costs much more than a move does, as when the scenario's file carries a large map.
func (s *Setup) IsLongToRead() bool { return len(s.opening.From) > 16<<10 }

// PlanRestart returns the same scenario from its start, for a player who keeps the help that he has had.
func (s *Setup) PlanRestart(player journal.PlayerID, seats journal.Seats, help journal.Help) *Plan {
	plan := &Plan{Opening: s.opening, Title: s.title, Members: journal.Members{player: journal.FirstHost}, Seats: seats}
	plan.Opening.Help = help
	plan.Opening.Restarts++
	return plan
}
