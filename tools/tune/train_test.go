package main

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/matrix"
	"nukerisk/internal/rules/game"
)

func tiny(t *testing.T, workers int) *trainCmd {
	dir := t.TempDir()
	return &trainCmd{
		Checkpoint: filepath.Join(dir, "checkpoint.txt"), Champion: filepath.Join(dir, "weights.txt"),
		Generations: 1, Games: 16, Schooling: 2,
		Memory: 100, Lessons: 12, Lambda: 0.7, Rate: 0.05, Challenge: 100, Seed: 1, Workers: workers,
	}
}

func TestTrainingResumesAndPromotesOnlyByAMatch(t *testing.T) {
	var results []string
	for workers := 1; workers <= 2; workers++ {
		c := tiny(t, workers)
		for range 2 {
			if err := c.Run(); err != nil {
				t.Fatal(err)
			}
		}
		saved, err := readCheckpoint(c.Checkpoint)
		if err != nil || saved.Generations != 2 || saved.Games != 32 {
			t.Fatalf("two sittings leave %+v, %v", saved, err)
		}
		if _, err := os.Stat(c.Champion); err == nil {
			t.Error("weights were promoted with no game of a match played")
		}
		results = append(results, saved.net.Format())
	}
	if results[0] != results[1] {
		t.Error("the weights depend on the number of workers")
	}
	if results[0] == randomNet(rand.New(rand.NewPCG(1, 0))).Format() {
		t.Error("nothing was learnt")
	}
}

func TestTheCommittedCheckpointCanBeResumed(t *testing.T) {
	saved, err := readCheckpoint("checkpoint.txt")
	if err != nil || saved.Promoted == 0 {
		t.Fatalf("%+v, %v", saved, err)
	}
}

func TestADamagedCheckpointIsNotTrainedOver(t *testing.T) {
	c := tiny(t, 1)
	if err := os.WriteFile(c.Checkpoint, []byte("{}\none 1 2\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if c.Run() == nil {
		t.Error("it was")
	}
}

func TestSequentialTest(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	passes := func(share float64) (n int) {
		for range 1000 {
			var test sprt
			better, settled := false, false
			for !settled {
				if rng.Float64() < share {
					test.won++
				} else {
					test.lost++
				}
				better, settled = test.verdict()
			}
			if better {
				n++
			}
		}
		return n
	}
	if equal, good := passes(0.5), passes(0.6); equal > 120 || good < 880 {
		t.Errorf("of 1000 challengers, %d equal ones passed, and %d good ones", equal, good)
	}
}

var anything = ruleMix{Varied: 1}

func TestADrillHasOneChange(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(1, 0)), map[string]bool{}
	for range 200 {
		rules, err := ruleMix{Drills: 1}.rules(rng)
		if err != nil {
			t.Fatal(err)
		}
		changes := 0
		for name, has := range map[string]bool{"fog": rules.Fog, "goal": rules.Goal != game.GoalConquest, "map": rules.Board.All.Len() < 42} {
			if has {
				changes, seen[name] = changes+1, true
			}
		}
		if changes != 1 {
			t.Fatalf("a drill has %d changes: %+v", changes, rules.Options)
		}
	}
	if len(seen) != 3 {
		t.Errorf("only these are drilled: %v", seen)
	}
}

// wonEpisode returns a game of veterans, in teams, that was played to its end.
func wonEpisode(t *testing.T) *episode {
	for seed := range uint64(200) {
		if rules, _ := anything.rules(rand.New(rand.NewPCG(seed, 0))); len(rules.Teams) == 0 || rules.Board.All.Len() > 30 {
			continue
		}
		e, err := playEpisode(new(league), anything, seed)
		if err != nil {
			t.Fatal(err)
		}
		if e.winners != 0 {
			return e
		}
	}
	t.Fatal("no game was won")
	return nil
}

func freshLearner() *learner {
	return newLearner(randomNet(rand.New(rand.NewPCG(1, 1))))
}

func TestWaitingCosts(t *testing.T) {
	e, l := wonEpisode(t), freshLearner()
	l.addSamples(e, 1, false)
	rounds := 0.0
	for _, one := range l.samples { // from the last position to the first
		rounds += 1 / float64(len(one.input.Seats))
		if want := math.Pow(eval.Discount, rounds); math.Abs(one.target.Pace-want) > 1e-9 {
			t.Fatalf("%.2f rounds before the win the pace is %v, not %v", rounds, one.target.Pace, want)
		}
	}
	if rounds < 1 {
		t.Errorf("the lessons span %v rounds", rounds)
	}
}

// The gradient must be the slope of the cross-entropy of the sides' chances, of the pace, and of who searches.
func TestGradient(t *testing.T) {
	e, l := wonEpisode(t), freshLearner()
	l.addSamples(e, 0.7, true)
	one := &l.samples[len(l.samples)/2]
	one.input.Fog = true
	loss := func() float64 {
		v := l.evaluate(l.live, one)
		sum := -one.target.Pace*math.Log(v.Pace) - (1-one.target.Pace)*math.Log(1-v.Pace)
		for seat, came := range one.target.Chances {
			said := 0.0
			for member := range e.rules.Side(game.Seat(seat)).All() {
				said += v.Chances[member]
			}
			if came > 0 {
				sum -= came * math.Log(said)
			}
		}
		for i := range one.input.Seats { // none of them does
			sum -= skillWeight * math.Log(1-eval.Logistic(float64(l.pass.Out.Row(i)[eval.Searches])))
		}
		return sum
	}
	l.accumulate(one)
	const step = 2e-3
	for name, layer := range map[string]func(*eval.Net) matrix.Matrix{
		"land":   func(n *eval.Net) matrix.Matrix { return n.Land },
		"pooled": func(n *eval.Net) matrix.Matrix { return n.Pooled },
		"player": func(n *eval.Net) matrix.Matrix { return n.Player },
		"fog":    func(n *eval.Net) matrix.Matrix { return n.Fog },
		"table":  func(n *eval.Net) matrix.Matrix { return n.Table },
		"out":    func(n *eval.Net) matrix.Matrix { return n.Out },
	} {
		var miss, size float64
		weights, gradient := layer(l.live), layer(l.gradient.Net)
		for n := range weights.Rows * weights.Cols {
			i, j := n/weights.Cols, n%weights.Cols
			weight := &weights.Row(i)[j]
			*weight += step
			above := loss()
			*weight -= 2 * step
			slope := (above - loss()) / (2 * step)
			*weight += step
			miss, size = miss+math.Abs(slope-float64(gradient.Row(i)[j])), size+math.Abs(slope)
		}
		if size == 0 || miss > 0.05*size {
			t.Errorf("in the layer %s the gradient is off by %v of %v", name, miss, size)
		}
	}
}

func TestAveraging(t *testing.T) {
	dir := t.TempDir()
	c := averageCmd{Out: filepath.Join(dir, "out")}
	for i, weight := range []float32{1, 2, 6} {
		saved := checkpoint{Generations: i, net: eval.NewNet()}
		saved.net.All[1] = weight
		c.Checkpoints = append(c.Checkpoints, filepath.Join(dir, strconv.Itoa(i)))
		if err := saved.write(c.Checkpoints[i]); err != nil {
			t.Fatal(err)
		}
	}
	if err := c.Run(); err != nil {
		t.Fatal(err)
	}
	if mean, err := readCheckpoint(c.Out); err != nil || mean.Generations != 2 || mean.net.All[1] != 3 {
		t.Errorf("the average is %+v, %v", mean, err)
	}
}

func TestAForecastInFogIsTaughtWhatCameOfIt(t *testing.T) {
	net := eval.Learnt()
	for seed := range uint64(200) {
		if rules, _ := anything.rules(rand.New(rand.NewPCG(seed, 0))); !rules.Fog || rules.Board.All.Len() > 30 {
			continue
		}
		e, err := playEpisode(&league{net, net}, anything, seed)
		if err != nil {
			t.Fatal(err)
		}
		if len(e.forecasts) == 0 || e.forecasts[0].before == len(e.sheets) {
			continue
		}
		l, first := newLearner(net.Clone()), &e.forecasts[0]
		l.addSamples(e, 0, false)
		want := l.evaluate(net, &sample{episode: e, input: &e.sheets[first.before]}).Chances[e.learnerSeat]
		i := slices.IndexFunc(l.samples, func(one sample) bool { return one.input == &first.input })
		if i < 0 || l.samples[i].target.Chances[e.learnerSeat] != want {
			t.Errorf("lesson %d of %d is not taught the %v of the position that followed", i, len(l.samples), want)
		}
		return
	}
	t.Fatal("no game had a forecast")
}
