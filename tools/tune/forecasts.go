package main

import (
	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A forecast is the position in which a general in fog expected to end his turn. In it his
// conquests have revealed nothing new, which never happens in a real game. The search evaluates
// such positions all the time, so the network has to be trained on them, or it would take the fog
// for empty land.
type forecast struct {
	input  eval.FeatureSet
	before int // the episode's position that it foretells
}

// A forecaster wraps a general, and adds a forecast to the episode whenever he attacks with a new
// plan that is very likely to succeed.
type forecaster struct {
	bot.Bot
	general   *general.Player
	episode   *episode
	extractor eval.Extractor
	last      board.Set
}

func (r *forecaster) Move(v *game.View) game.Move {
	const likely = 0.75
	move := r.Bot.Move(v)
	if move.Kind != game.MoveAttack && move.Kind != game.MoveBlitz {
		return move
	}
	if f, chance := r.general.Forecast(); chance >= likely && f.Mine() != r.last && !f.Mine().Empty() && !f.Won() {
		r.last = f.Mine()
		r.extractor.Extract(f, f.Rules().After(f.Me))
		r.episode.forecasts = append(r.episode.forecasts, forecast{r.extractor.Clone(), len(r.episode.sheets)})
	}
	return move
}

// sampleOf labels a forecast with the evaluation of what really followed. If the forecast wrongly
// had a rival eliminated, his chance is shared among the others.
func (e *episode) sampleOf(f *forecast, came eval.Evaluation, blind bool) sample {
	foreseen := game.SeatsOf(f.input.Seats...)
	rivals := foreseen &^ e.rules.Side(e.learnerSeat)
	for _, seat := range e.rules.Players {
		if !foreseen.Has(seat) {
			for rival := range rivals.All() {
				came.Chances[rival] += came.Chances[seat] / float64(rivals.Len())
			}
			came.Chances[seat] = 0
		}
	}
	return sample{e, &f.input, came, blind}
}
