package main

import (
	"math"
	"math/rand/v2"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/game"
)

// A handicap is how much better a kind of bot does than others from the same
// position, and how much sooner its games end. It is added to the network's outputs
// in training alone, so that the network learns the worth of a position among
// equals, and not which bot is wont to stand so.
type handicap [eval.Outputs]float32

// A lesson is a position, and the verdict that it should be given.
type lesson struct {
	*episode
	*position
	target eval.Verdict
}

// A learner lowers a network's cross-entropy by Adam, with a little weight decay.
type learner struct {
	live      *eval.Net
	average   *eval.Net // of live's recent values: it is steadier, and is what plays
	gradient  *eval.Net
	handicaps map[string]*handicap
	weights   []weight
	steps     int

	lessons []lesson
	passes  [game.MaxPlayers]eval.Pass
}

// A weight is one number of the network, and Adam's memory of it.
type weight struct {
	live, average, gradient *float32
	mean, square            float32
}

// newLearner goes on from a network, which it will change.
func newLearner(net *eval.Net, handicaps map[string]*handicap) *learner {
	l := &learner{live: clone(net), average: net, gradient: &eval.Net{Blocks: make([]eval.Block, len(net.Blocks))}, handicaps: handicaps}
	live, gradient := flat(l.live), flat(l.gradient)
	for i, average := range flat(net) {
		l.weights = append(l.weights, weight{live: live[i], average: average, gradient: gradient[i]})
	}
	return l
}

func clone(net *eval.Net) *eval.Net {
	return &eval.Net{Direct: net.Direct, Blocks: append([]eval.Block(nil), net.Blocks...)}
}

func flat(net *eval.Net) (weights []*float32) {
	for _, row := range net.Rows {
		weights = append(weights, row...)
	}
	return weights
}

// grow adds random hidden units to a network until it has so many blocks. They begin with next to no say.
func grow(net *eval.Net, blocks int, rng *rand.Rand) {
	for len(net.Blocks) < blocks {
		var b eval.Block
		for j := range eval.Width {
			b.Out[j] = [eval.Outputs]float32{float32(0.02 * rng.NormFloat64()), float32(0.02 * rng.NormFloat64())}
			for i := range b.In {
				b.In[i][j] = float32(0.12 * rng.NormFloat64())
			}
		}
		net.Blocks = append(net.Blocks, b)
	}
}

func (l *learner) handicapOf(name string) *handicap {
	if l.handicaps[name] == nil {
		l.handicaps[name] = new(handicap)
	}
	return l.handicaps[name]
}

// judge returns a network's verdict on a position of an episode, and leaves its workings in l.passes.
func (l *learner) judge(net *eval.Net, e *episode, p *position) (v eval.Verdict) {
	var scores [game.MaxPlayers]float64
	pace := 0.0
	for i, seat := range p.seats {
		net.Run(&p.features[i], &l.passes[i])
		out, h := l.passes[i].Out, l.handicapOf(e.names[seat])
		scores[i], pace = float64(out[eval.Score]+h[eval.Score]), pace+float64(out[eval.Pace]+h[eval.Pace])
	}
	eval.Softmax(scores[:len(p.seats)])
	for i, seat := range p.seats {
		v.Chances[seat] = scores[i]
	}
	v.Pace = eval.Logistic(pace / float64(len(p.seats)))
	return v
}

// recall makes lessons of a game's positions, with their lambda-returns: the
// result, blended with the network's own later verdicts, which dice have blurred
// less. A draw teaches no chances, and has no pace, since nobody ever wins it.
func (l *learner) recall(e *episode, lambda float64) {
	var target eval.Verdict
	trust := 0.0 // in the target, beside the next verdict
	if e.over {
		trust = lambda
		for seat := range e.winners.All() {
			target.Chances[seat], target.Pace = 1/float64(e.winners.Len()), 1
		}
	}
	for i := len(e.positions) - 1; i >= 0; i-- {
		p := &e.positions[i]
		target.Pace *= math.Pow(eval.Discount, 1/float64(len(p.seats)))
		if trust > 0 {
			l.lessons = append(l.lessons, lesson{e, p, target})
		}
		verdict := l.judge(l.average, e, p)
		for seat, chance := range verdict.Chances {
			target.Chances[seat] = trust*target.Chances[seat] + (1-trust)*chance
		}
		target.Pace, trust = trust*target.Pace+(1-trust)*verdict.Pace, lambda
	}
}

// study learns the lessons, in a random order, and forgets them.
func (l *learner) study(rate float64, rng *rand.Rand) {
	const batch = 128
	rng.Shuffle(len(l.lessons), func(i, j int) { l.lessons[i], l.lessons[j] = l.lessons[j], l.lessons[i] })
	for i := range l.lessons {
		if l.accumulate(&l.lessons[i], rate); (i+1)%batch == 0 {
			l.step(rate)
		}
	}
	l.lessons = l.lessons[:0]
}

// accumulate adds a lesson's gradient. It is sides that win, so how a side's chance is shared among its members is left free.
func (l *learner) accumulate(one *lesson, rate float64) {
	const handicapRate = 0.7 // beside the network's
	verdict := l.judge(l.live, one.episode, one.position)
	decided := 0.0
	for _, chance := range one.target.Chances {
		decided += chance
	}
	for i, seat := range one.seats {
		var said, came float64
		for member := range one.rules.Side(seat).All() {
			said, came = said+verdict.Chances[member], came+one.target.Chances[member]
		}
		miss := [eval.Outputs]float32{
			eval.Score: float32(verdict.Chances[seat] * (decided - came/said)),
			eval.Pace:  float32((verdict.Pace - one.target.Pace) / float64(len(one.seats))),
		}
		l.propagate(&l.passes[i], miss)
		h := l.handicapOf(one.names[seat])
		h[eval.Score] -= float32(handicapRate*rate) * miss[eval.Score]
		if one.names[seat] != learnerName { // whose pace the network is to know
			h[eval.Pace] -= float32(handicapRate*rate) * miss[eval.Pace]
		}
	}
}

// propagate adds the gradient of one player's outputs, each times its miss.
func (l *learner) propagate(pass *eval.Pass, miss [eval.Outputs]float32) {
	score, pace := miss[eval.Score], miss[eval.Pace]
	for _, in := range pass.Inputs {
		direct := &l.gradient.Direct[in.Index]
		direct[eval.Score] += score * in.Value
		direct[eval.Pace] += pace * in.Value
	}
	for b := range l.live.Blocks {
		live, gradient := &l.live.Blocks[b], &l.gradient.Blocks[b]
		var back [eval.Width]float32
		for j, value := range &pass.Hidden[b] {
			if value > 0 {
				gradient.Out[j][eval.Score] += score * value
				gradient.Out[j][eval.Pace] += pace * value
				back[j] = score*live.Out[j][eval.Score] + pace*live.Out[j][eval.Pace]
			}
		}
		for _, in := range pass.Inputs {
			g, x := &gradient.In[in.Index], in.Value
			g[0], g[1], g[2], g[3] = g[0]+x*back[0], g[1]+x*back[1], g[2]+x*back[2], g[3]+x*back[3]
			g[4], g[5], g[6], g[7] = g[4]+x*back[4], g[5]+x*back[5], g[6]+x*back[6], g[7]+x*back[7]
		}
	}
}

func (l *learner) step(rate float64) {
	const momentum, smoothing, decay, averaging, floor = 0.9, 0.999, 0.02, 0.01, 1e-2
	l.steps++
	warm := float32(math.Sqrt(1-math.Pow(smoothing, float64(l.steps))) / (1 - math.Pow(momentum, float64(l.steps))))
	for i := range l.weights {
		w := &l.weights[i]
		g := *w.gradient
		w.mean += (1 - momentum) * (g - w.mean)
		w.square += (1 - smoothing) * (g*g - w.square)
		*w.live -= float32(rate) * (warm*w.mean/(float32(math.Sqrt(float64(w.square)))+floor) + decay**w.live)
		*w.average += averaging * (*w.live - *w.average)
		*w.gradient = 0
	}
}
