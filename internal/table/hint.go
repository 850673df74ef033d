package table

import (
	"nukerisk/internal/advice"
	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/pact"
	"nukerisk/internal/wire"
)

// hintsAllowed is true for a lone person, and between people if the host says so.
func (l *ledger) hintsAllowed() bool {
	people := 0
	for _, s := range l.seats {
		if s.Kind == api.SeatPerson || s.Kind == api.SeatOpen {
			people++
		}
	}
	return l.hints || people <= 1
}

func (t *Table) allowHints(allowed bool) {
	if allowed == t.hints {
		return
	}
	t.record(entry{Hints: &allowed})
	t.announce("", "The host turns hints %s.", map[bool]string{true: "on", false: "off"}[allowed])
}

func (v *Visit) hint() (*api.Hint, error) {
	t, hint := v.table, new(api.Hint)
	var view *game.View
	var pacts pact.Standing
	err := t.read(func() error {
		if awaited := t.awaitedPerson(); awaited == nil || !awaited.playedBy(v.person()) {
			return api.Errorf(api.CodeForbidden, "It is not your move.")
		} else if !t.hintsAllowed() {
			return api.Errorf(api.CodeForbidden, "Hints are off in a game between people, unless the host allows them.")
		}
		view, hint.Position = t.match.view(t.match.Awaited()), t.position()
		pacts = t.standing(wire.SeatOf(view.Viewer))
		return nil
	})
	if err != nil {
		return nil, err
	}
	return hint, t.venue.Think(WorkHint, func() error {
		advised := advice.Hint(view, pacts)
		hint.Move, hint.Reason = advised.Move, advised.Reason
		return nil
	})
}
