package main

import (
	"math"
	"math/rand/v2"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/game"
)

// A lesson is a position, and the chances that it should be given.
type lesson struct {
	*position
	target [game.MaxPlayers]float64 // by seat
}

// judge returns a position's chances, in its own order of seats, and each player's hidden units.
func (p *position) judge(net *eval.Net) (chances [game.MaxPlayers]float64, hidden [game.MaxPlayers][eval.Hidden]float32) {
	for i := range p.features {
		chances[i] = float64(net.Score(&p.features[i], &hidden[i]))
	}
	eval.Softmax(chances[:len(p.seats)])
	return chances, hidden
}

// lessons appends a game's positions with their lambda-returns: the result,
// blended with the network's own later opinions, which dice have blurred less.
func (e *episode) lessons(net *eval.Net, lambda float64, list []lesson) []lesson {
	var target [game.MaxPlayers]float64
	last, trust := len(e.positions)-1, lambda
	if e.winner == game.Nobody {
		trust = 0
	} else {
		target[e.winner] = 1
	}
	for i := last; i >= 0; i-- {
		p := &e.positions[i]
		if trust > 0 {
			list = append(list, lesson{p, target})
		}
		chances, _ := p.judge(net)
		for seat := range target {
			target[seat] *= trust
		}
		for j, seat := range p.seats {
			target[seat] += (1 - trust) * chances[j]
		}
		trust = lambda
	}
	return list
}

// A learner lowers a network's cross-entropy by Adam, with a little weight decay.
type learner struct {
	live                   eval.Net
	average                *eval.Net // of live's recent values: it is steadier, and is what plays
	lessons                []lesson
	gradient, mean, square eval.Net
	steps                  int
}

func (l *learner) study(rate float64, rng *rand.Rand) {
	const batch = 256
	net, lessons := &l.live, l.lessons
	l.lessons = lessons[:0]
	rng.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
	for i := range lessons {
		if l.accumulate(net, &lessons[i]); (i+1)%batch == 0 {
			l.step(net, rate)
		}
	}
}

func (l *learner) accumulate(net *eval.Net, one *lesson) {
	chances, hidden := one.judge(net)
	for p, seat := range one.seats {
		miss := float32(chances[p] - one.target[seat])
		var back [eval.Hidden]float32
		for j, value := range hidden[p] {
			if value > 0 {
				l.gradient.Out[j] += miss * value
				back[j] = miss * net.Out[j]
			}
		}
		for i, value := range &one.features[p] {
			if value == 0 {
				continue
			}
			l.gradient.Direct[i] += miss * value
			row := &l.gradient.In[i]
			for j := range back {
				row[j] += back[j] * value
			}
		}
	}
}

func (l *learner) step(net *eval.Net, rate float64) {
	const momentum, smoothing, decay, averaging = 0.9, 0.999, 0.03, 0.02
	l.steps++
	warm := float32(math.Sqrt(1-math.Pow(smoothing, float64(l.steps))) / (1 - math.Pow(momentum, float64(l.steps))))
	update := func(average, weights, gradient, mean, square []float32) {
		for i, g := range gradient {
			mean[i] += (1 - momentum) * (g - mean[i])
			square[i] += (1 - smoothing) * (g*g - square[i])
			weights[i] -= float32(rate) * (warm*mean[i]/(float32(math.Sqrt(float64(square[i])))+1e-3) + decay*weights[i])
			average[i] += averaging * (weights[i] - average[i])
		}
	}
	update(l.average.Direct[:], net.Direct[:], l.gradient.Direct[:], l.mean.Direct[:], l.square.Direct[:])
	update(l.average.Out[:], net.Out[:], l.gradient.Out[:], l.mean.Out[:], l.square.Out[:])
	for i := range eval.Inputs {
		update(l.average.In[i][:], net.In[i][:], l.gradient.In[i][:], l.mean.In[i][:], l.square.In[i][:])
	}
	l.gradient = eval.Net{}
}
