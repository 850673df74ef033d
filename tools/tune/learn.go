package main

import (
	"math"
	"math/rand/v2"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/rules/game"
)

// A sample is a position to train on, and the evaluation that it should get.
type sample struct {
	*episode
	input  *eval.FeatureSet
	target eval.Evaluation
	blind  bool // the network is not told who searches, and is to guess
}

// A learner lowers a network's cross-entropy by Adam, with a little weight decay.
type learner struct {
	live         *eval.Net
	average      *eval.Net // of live's recent values: it is steadier, and is what plays
	gradient     *gradient
	mean, square []float32 // Adam's moving averages of the gradient and its square
	steps        int

	samples []sample
	pass    eval.Activations
}

// newLearner goes on from a network, which it will change.
func newLearner(net *eval.Net) *learner {
	live := net.Clone()
	return &learner{live: live, average: net, gradient: newSlopes(live), mean: make([]float32, eval.Weights), square: make([]float32, eval.Weights)}
}

// randomNet returns a network of small random weights, which gives every player about the same
// chance.
func randomNet(rng *rand.Rand) *eval.Net {
	net := eval.NewNet()
	for _, weights := range net.Rows {
		spread := 0.1
		if len(weights) == eval.Outputs {
			spread = 0.03
		}
		for i := range weights {
			weights[i] = float32(spread * rng.NormFloat64())
		}
	}
	for i := range net.Fog.Rows { // until it learns otherwise, it judges fog as it does a clear board
		clear(net.Fog.Row(i))
	}
	return net
}

// evaluate returns a network's evaluation of a sample's position, and leaves the activations in
// l.pass.
func (l *learner) evaluate(net *eval.Net, one *sample) eval.Evaluation {
	if one.input.SetSkills(&one.skills); one.blind {
		one.input.SetSkills(new(eval.Skills))
	}
	net.Run(one.input, &l.pass)
	return l.pass.Evaluation(one.input.Seats)
}

// addSamples turns a game's positions into samples. Each target is a lambda-return: the result of
// the game, blended with the network's own later evaluations, which depend less on the dice. A draw
// gives no target for the chances and has a pace of 0, since nobody ever wins it.
func (l *learner) addSamples(e *episode, lambda float64, blind bool) {
	var target eval.Evaluation
	trust := 0.0 // the weight of the later target, against that of the next evaluation
	if e.over {
		trust = lambda
		for seat := range e.winners.All() {
			target.Chances[seat], target.Pace = 1/float64(e.winners.Len()), 1
		}
	}
	forecasts := e.forecasts
	for i := len(e.sheets) - 1; i >= 0; i-- {
		target.Pace *= math.Pow(eval.Discount, 1/float64(len(e.sheets[i].Seats)))
		one := sample{e, &e.sheets[i], target, blind}
		if trust > 0 {
			l.samples = append(l.samples, one)
		}
		verdict := l.evaluate(l.average, &one)
		for seat, chance := range verdict.Chances {
			target.Chances[seat] = trust*target.Chances[seat] + (1-trust)*chance
		}
		target.Pace, trust = trust*target.Pace+(1-trust)*verdict.Pace, lambda
		for last := len(forecasts) - 1; last >= 0 && forecasts[last].before >= i; last-- {
			if forecasts[last].before == i {
				l.samples = append(l.samples, e.sampleOf(&forecasts[last], target, blind))
			}
			forecasts = forecasts[:last]
		}
	}
}

// fit trains on the samples in a random order, and then discards them.
func (l *learner) fit(rate float64, rng *rand.Rand) {
	const batch = 256
	rng.Shuffle(len(l.samples), func(i, j int) { l.samples[i], l.samples[j] = l.samples[j], l.samples[i] })
	whole := len(l.samples) / batch * batch
	for i := range whole {
		if l.accumulate(&l.samples[i]); (i+1)%batch == 0 {
			l.step(rate)
		}
	}
	l.samples = append(l.samples[:0], l.samples[whole:]...)
}

// skillWeight is the weight of the guess at who searches, beside that of the evaluation. Generals
// are rarer than other bots, so their samples count rarity times as much. That takes the prior out
// of a guess, and so the guesses from many positions can be added up.
const skillWeight, rarity = 0.1, 3.5

// accumulate adds a sample's gradient. It is sides that win, so the loss ignores how a side's
// chance is shared among its members.
func (l *learner) accumulate(one *sample) {
	verdict, seats := l.evaluate(l.live, one), one.input.Seats
	decided := 0.0
	for _, chance := range one.target.Chances {
		decided += chance
	}
	var misses [game.MaxPlayers][eval.Outputs]float32
	for i, seat := range seats {
		var said, came float64
		for member := range one.rules.Side(seat).All() {
			said, came = said+verdict.Chances[member], came+one.target.Chances[member]
		}
		misses[i][eval.Score] = float32(verdict.Chances[seat] * (decided - came/said))
		misses[i][eval.Pace] = float32((verdict.Pace - one.target.Pace) / float64(len(seats)))
		if one.blind {
			guess := eval.Logistic(float64(l.pass.Out.Row(i)[eval.Searches]))
			if misses[i][eval.Searches] = float32(skillWeight * guess); one.skills[seat] > 0 {
				misses[i][eval.Searches] = float32(skillWeight * rarity * (guess - 1))
			}
		}
	}
	l.gradient.add(one.input, &l.pass, misses[:len(seats)])
}

func (l *learner) step(rate float64) {
	const momentum, smoothing, decay, floor = 0.9, 0.999, 0.03, 1e-3
	averaging := float32(3 * rate)
	l.steps++
	warm := float32(math.Sqrt(1-math.Pow(smoothing, float64(l.steps))) / (1 - math.Pow(momentum, float64(l.steps))))
	for i, slope := range l.gradient.All {
		live := &l.live.All[i]
		l.mean[i] += (1 - momentum) * (slope - l.mean[i])
		l.square[i] += (1 - smoothing) * (slope*slope - l.square[i])
		*live -= float32(rate) * (warm*l.mean[i]/(float32(math.Sqrt(float64(l.square[i])))+floor) + decay**live)
		l.average.All[i] += averaging * (*live - l.average.All[i])
	}
	l.gradient.reset()
}
