package main

import "nukerisk/internal/bot/eval"

// averageCmd averages the checkpoints of a run's last generations, to reduce their noise. Like any
// learner, the result replaces the champion only once it has won a match.
type averageCmd struct {
	Checkpoints []string `arg:"" type:"existingfile" help:"Of one run, the latest last."`
	Out         string   `default:"tools/tune/checkpoint.txt"`
}

func (c *averageCmd) Run() error {
	sums := make([]float32, eval.Weights)
	var last *checkpoint
	for i, path := range c.Checkpoints {
		var err error
		if last, err = readCheckpoint(path); err != nil {
			return err
		}
		for j, weight := range last.net.All {
			sums[j] += weight
			last.net.All[j] = sums[j] / float32(i+1)
		}
	}
	return last.write(c.Out)
}
