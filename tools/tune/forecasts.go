package main

import (
	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A forecast is how a general in fog expected to end his turn. The search judges such
// positions, in which conquests have brought nothing new to light, and no game ever has
// one. Unless the network learns what comes of them, it takes the fog for empty land.
type forecast struct {
	sheet  eval.Sheet
	before int // the episode's position that it foretells
}

// A forecaster adds a general's forecasts to an episode, whenever he attacks with a new plan that the dice will hardly spoil.
type forecaster struct {
	bot.Bot
	general *general.Player
	episode *episode
	survey  eval.Survey
	last    board.Set
}

func (r *forecaster) Move(v *game.View) game.Move {
	const likely = 0.75
	move := r.Bot.Move(v)
	if move.Kind != game.MoveAttack && move.Kind != game.MoveBlitz {
		return move
	}
	if f, chance := r.general.Forecast(); chance >= likely && f.Mine() != r.last && !f.Mine().Empty() && !f.Won() {
		r.last = f.Mine()
		r.survey.Take(f, f.Rules().After(f.Me))
		r.episode.forecasts = append(r.episode.forecasts, forecast{r.survey.Clone(), len(r.episode.sheets)})
	}
	return move
}

// lessonOf gives a forecast the verdict on what followed. A rival whom it wrongly had out leaves his chance to the others.
func (e *episode) lessonOf(f *forecast, came eval.Verdict, blind bool) lesson {
	foreseen := game.SeatsOf(f.sheet.Seats...)
	rivals := foreseen &^ e.rules.Side(e.hero)
	for _, seat := range e.rules.Players {
		if !foreseen.Has(seat) {
			for rival := range rivals.All() {
				came.Chances[rival] += came.Chances[seat] / float64(rivals.Len())
			}
			came.Chances[seat] = 0
		}
	}
	return lesson{e, &f.sheet, came, blind}
}
