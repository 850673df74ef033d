package strike

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// An effect sums up the forecasts of a plan's salvos.
type effect struct {
	killed            int
	wasted, conquered board.Set
	// interceptors are the territories that can answer any salvo, and stopped what they could shoot down if each could answer all.
	interceptors board.Set
	stopped      int
}

func (e *effect) add(v *game.View, target board.Territory, forecast *api.SalvoPreview) {
	e.killed += forecast.Unopposed.Killed
	if forecast.Unopposed.Wasteland {
		e.wasted = e.wasted.With(target)
	} else if forecast.Unopposed.Conquest {
		e.conquered = e.conquered.With(target)
	}
	if forecast.Opposed.Stopped > 0 {
		e.interceptors, e.stopped = e.interceptors.Or(v.Interceptors(target)), e.stopped+forecast.Opposed.Stopped
	}
}

func (e *effect) describe(v *game.View, plan *api.StrikePlan) {
	plan.Killed, plan.Wastelands, plan.Conquests = e.killed, e.wasted.Len(), e.conquered.Len()
	cover := 0
	for t := range e.interceptors.All() {
		cover += v.Weapons(t)
	}
	plan.MostStopped = v.Rules().Ballistics(false).Stopped(e.stopped, cover)
	for _, seat := range v.Rules().Players {
		// In a doomsday, those who have fallen already are still in, and hold nothing.
		if held := v.Held(seat); !v.Knows(seat) || held.Empty() || !held.Within(e.wasted.Or(e.conquered)) {
			continue
		}
		fall := api.Fall{Seat: wire.SeatOf(seat)}
		if !v.LostToDice(seat) { // T18
			if fall.Doomsday = v.TotalWeapons(seat); seat == v.Viewer {
				fall.Doomsday -= plan.Assigned
			}
		}
		plan.Falls = append(plan.Falls, fall)
	}
}
