package main

import (
	"math"
	"math/rand/v2"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/rules/game"
)

// A lesson is a position, and the verdict that it should be given.
type lesson struct {
	*episode
	sheet  *eval.Sheet
	target eval.Verdict
	blind  bool // the network is not told who searches, and is to guess
}

// A learner lowers a network's cross-entropy by Adam, with a little weight decay.
type learner struct {
	live         *eval.Net
	average      *eval.Net // of live's recent values: it is steadier, and is what plays
	slopes       *slopes
	mean, square []float32 // Adam's memory of each weight's slope
	steps        int

	lessons []lesson
	pass    eval.Pass
}

// newLearner goes on from a network, which it will change.
func newLearner(net *eval.Net) *learner {
	live := net.Clone()
	return &learner{live: live, average: net, slopes: newSlopes(live), mean: make([]float32, eval.Weights), square: make([]float32, eval.Weights)}
}

// untaught returns a network of random weights, which has next to no opinion.
func untaught(rng *rand.Rand) *eval.Net {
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

// judge returns a network's verdict on a lesson's position, and leaves its workings in l.pass.
func (l *learner) judge(net *eval.Net, one *lesson) eval.Verdict {
	if one.sheet.Tell(&one.skills); one.blind {
		one.sheet.Tell(new(eval.Skills))
	}
	net.Run(one.sheet, &l.pass)
	return l.pass.Verdict(one.sheet.Seats)
}

// recall makes lessons of a game's positions, with their lambda-returns: the
// result, blended with the network's own later verdicts, which dice have blurred
// less. A draw teaches no chances, and has no pace, since nobody ever wins it.
func (l *learner) recall(e *episode, lambda float64, blind bool) {
	var target eval.Verdict
	trust := 0.0 // in the target, beside the next verdict
	if e.over {
		trust = lambda
		for seat := range e.winners.All() {
			target.Chances[seat], target.Pace = 1/float64(e.winners.Len()), 1
		}
	}
	forecasts := e.forecasts
	for i := len(e.sheets) - 1; i >= 0; i-- {
		target.Pace *= math.Pow(eval.Discount, 1/float64(len(e.sheets[i].Seats)))
		one := lesson{e, &e.sheets[i], target, blind}
		if trust > 0 {
			l.lessons = append(l.lessons, one)
		}
		verdict := l.judge(l.average, &one)
		for seat, chance := range verdict.Chances {
			target.Chances[seat] = trust*target.Chances[seat] + (1-trust)*chance
		}
		target.Pace, trust = trust*target.Pace+(1-trust)*verdict.Pace, lambda
		for last := len(forecasts) - 1; last >= 0 && forecasts[last].before >= i; last-- {
			if forecasts[last].before == i {
				l.lessons = append(l.lessons, e.lessonOf(&forecasts[last], target, blind))
			}
			forecasts = forecasts[:last]
		}
	}
}

// study learns the lessons, in a random order, and forgets them.
func (l *learner) study(rate float64, rng *rand.Rand) {
	const batch = 256
	rng.Shuffle(len(l.lessons), func(i, j int) { l.lessons[i], l.lessons[j] = l.lessons[j], l.lessons[i] })
	whole := len(l.lessons) / batch * batch
	for i := range whole {
		if l.accumulate(&l.lessons[i]); (i+1)%batch == 0 {
			l.step(rate)
		}
	}
	l.lessons = append(l.lessons[:0], l.lessons[whole:]...)
}

// skillWeight is how much a guess at who searches counts, beside a verdict. Generals are as
// much rarer as they count for more, so that a guess is evidence alone and can be added up.
const skillWeight, rarity = 0.1, 3.5

// accumulate adds a lesson's slopes. It is sides that win, so how a side's chance is shared among its members is left free.
func (l *learner) accumulate(one *lesson) {
	verdict, seats := l.judge(l.live, one), one.sheet.Seats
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
	l.slopes.add(one.sheet, &l.pass, misses[:len(seats)])
}

func (l *learner) step(rate float64) {
	const momentum, smoothing, decay, floor = 0.9, 0.999, 0.03, 1e-3
	averaging := float32(3 * rate)
	l.steps++
	warm := float32(math.Sqrt(1-math.Pow(smoothing, float64(l.steps))) / (1 - math.Pow(momentum, float64(l.steps))))
	for i, slope := range l.slopes.All {
		live := &l.live.All[i]
		l.mean[i] += (1 - momentum) * (slope - l.mean[i])
		l.square[i] += (1 - smoothing) * (slope*slope - l.square[i])
		*live -= float32(rate) * (warm*l.mean[i]/(float32(math.Sqrt(float64(l.square[i])))+floor) + decay**live)
		l.average.All[i] += averaging * (*live - l.average.All[i])
	}
	l.slopes.reset()
}
