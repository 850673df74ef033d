package main

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/rules/game"
)

// chancesCmd fits the layer that gives the winning chances which people are shown.
type chancesCmd struct {
	Games  int     `default:"2500" help:"Games at each kind of table. Generals play a fifth as many."`
	Passes int     `default:"10"`
	Lambda float64 `default:"0.8" help:"How far a forecast is held to the result, and not to the next forecast."`
	Seed   uint64  `default:"1"`
	Out    string  `default:"internal/bot/eval/chances.txt"`
}

// tables are the kinds of table that the chances must be honest at.
func (c *chancesCmd) tables() []equals {
	characters := []string{"veteran/hawk", "veteran/sentinel", "veteran/scorcher", "veteran/broker"}
	return []equals{
		{Field: characters, Rules: "thermonuclear", Games: c.Games},
		{Field: characters, Games: c.Games},
		{Field: []string{"veteran"}, Games: c.Games},
		{Field: append(characters, "veteran", "veteran"), Varied: 1, Games: c.Games},
		{Field: []string{"general"}, Games: c.Games / 5},
	}
}

func (c *chancesCmd) Run() error {
	// Calibrate draws from another stream, so it never meets these games.
	rng := rand.New(rand.NewPCG(c.Seed, 2))
	var games []*history
	for _, table := range c.tables() {
		// Each kind of table counts about alike, however few games it could afford.
		copies := max(1, c.Games/table.Games/2)
		if err := table.play(rng, func(h *history) { games = append(games, slices.Repeat([]*history{h}, copies)...) }); err != nil {
			return err
		}
	}
	f := fit(games, c.Passes, c.Lambda, rng)
	return os.WriteFile(c.Out, []byte(f.Format()), 0o666)
}

// fit is temporal-difference learning by RMSProp, from the network's own score. Holding each
// forecast to the next is what removes a drift.
func fit(games []*history, passes int, lambda float64, rng *rand.Rand) *eval.Forecaster {
	const gamesInStep, firstRate, decay = 32, 0.002, 0.002
	f := &eval.Forecaster{0: 0.5}
	var squares [len(f)]float64
	for pass := range passes {
		rate := firstRate * float64(passes-pass) / float64(passes)
		rng.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
		for batch := range slices.Chunk(games, gamesInStep) {
			var slopes [len(f)]float64
			turns := 0
			for _, h := range batch {
				h.addSlopes(f, lambda, &slopes)
				turns += len(h.turns)
			}
			for k := range f {
				slope := slopes[k]/float64(turns) + decay*float64(f[k])
				squares[k] = max(0.99*squares[k]+0.01*slope*slope, 0.1*slope*slope)
				f[k] -= float32(rate * slope / (math.Sqrt(squares[k]) + 1e-6))
			}
		}
	}
	return f
}

// addSlopes adds the derivative of the cross-entropy between each forecast of the sides' chances and its target.
func (h *history) addSlopes(f *eval.Forecaster, lambda float64, slopes *[len(eval.Signs{})]float64) {
	forecasts := h.forecasts(f)
	target := forecasts[len(h.turns)]
	for t, turn := range slices.Backward(h.turns) {
		said := &forecasts[t]
		for i, seat := range turn.seats {
			miss := said[seat] * (1 - h.chanceOf(seat, &target)/h.chanceOf(seat, said))
			for k, sign := range &turn.signs[i] {
				slopes[k] += miss * float64(sign)
			}
		}
		for seat := range game.MaxPlayers {
			target[seat] = lambda*target[seat] + (1-lambda)*said[seat]
		}
	}
}
