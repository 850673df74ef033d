package main

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/game"
)

func tiny(t *testing.T, workers int) *trainCmd {
	dir := t.TempDir()
	return &trainCmd{
		Checkpoint: filepath.Join(dir, "checkpoint.txt"), Champion: filepath.Join(dir, "weights.txt"),
		Generations: 1, Games: 4, Opponents: []string{learnerName, "veteran", "bomber"}, Schooling: 2, Blocks: 1,
		Memory: 10, Lessons: 10, Lambda: 0.7, Rate: 0.01, Challenge: 100, Seed: 1, Workers: workers,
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
		if err != nil || saved.Generations != 2 || saved.Games != 8 {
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
}

func TestTheCommittedCheckpointCanBeResumed(t *testing.T) {
	saved, err := readCheckpoint("checkpoint.txt")
	if err != nil || saved.Promoted == 0 || len(saved.net.Blocks) == 0 {
		t.Fatalf("%+v, %v", saved, err)
	}
}

func TestADamagedCheckpointIsNotTrainedOver(t *testing.T) {
	c := tiny(t, 1)
	if err := os.WriteFile(c.Checkpoint, []byte("{}\nout 1 2\n"), 0o644); err != nil {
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
			var test sequential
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

// wonEpisode returns a game of veterans, in teams, that was played to its end.
func wonEpisode(t *testing.T) *episode {
	for seed := range uint64(200) {
		if rules, _ := anyRules(rand.New(rand.NewPCG(seed, 0)), 1); len(rules.Teams) == 0 || rules.Board.All.Len() > 30 {
			continue
		}
		e, err := playEpisode(&league{opponents: []string{"veteran"}}, 1, seed)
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
	net := new(eval.Net)
	grow(net, 2, rand.New(rand.NewPCG(1, 1)))
	return newLearner(net, map[string]*handicap{})
}

func TestWaitingCosts(t *testing.T) {
	e, l := wonEpisode(t), freshLearner()
	l.recall(e, 1)
	rounds := 0.0
	for _, one := range l.lessons { // from the last position to the first
		rounds += 1 / float64(len(one.seats))
		if want := math.Pow(eval.Discount, rounds); math.Abs(one.target.Pace-want) > 1e-9 {
			t.Fatalf("%.2f rounds before the win the pace is %v, not %v", rounds, one.target.Pace, want)
		}
	}
	if rounds < 1 {
		t.Errorf("the lessons span %v rounds", rounds)
	}
}

// The gradient must be the slope of the cross-entropy of the sides' chances and of the pace.
func TestGradient(t *testing.T) {
	e, l := wonEpisode(t), freshLearner()
	l.recall(e, 0.7)
	one := &l.lessons[len(l.lessons)/2]
	loss := func() float64 {
		v := l.judge(l.live, e, one.position)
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
		return sum
	}
	l.accumulate(one, 0)
	const step = 1e-3
	var miss, size float64
	for i := 0; i < len(l.weights); i += 7 {
		w := l.weights[i]
		*w.live += step
		above := loss()
		*w.live -= 2 * step
		slope := (above - loss()) / (2 * step)
		*w.live += step
		miss, size = miss+math.Abs(slope-float64(*w.gradient)), size+math.Abs(slope)
	}
	if size == 0 || miss > 0.05*size {
		t.Errorf("the gradient is off by %v of %v", miss, size)
	}
}

func TestAveraging(t *testing.T) {
	dir := t.TempDir()
	c := averageCmd{Out: filepath.Join(dir, "out")}
	for i, weight := range []float32{1, 2, 6} {
		saved := checkpoint{Generations: i, net: new(eval.Net)}
		saved.net.Direct[1][eval.Score] = weight
		c.Checkpoints = append(c.Checkpoints, filepath.Join(dir, strconv.Itoa(i)))
		if err := saved.write(c.Checkpoints[i]); err != nil {
			t.Fatal(err)
		}
	}
	if err := c.Run(); err != nil {
		t.Fatal(err)
	}
	if mean, err := readCheckpoint(c.Out); err != nil || mean.Generations != 2 || mean.net.Direct[1][eval.Score] != 3 {
		t.Errorf("the average is %+v, %v", mean, err)
	}
}
