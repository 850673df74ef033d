package main

import (
	"fmt"
)

// averageCmd smooths out the chance in a run's last generations. The result is a
// learner like any other: it plays only once it has won a match.
type averageCmd struct {
	Checkpoints []string `arg:"" type:"existingfile" help:"Of one run, the latest last."`
	Out         string   `default:"tools/tune/checkpoint.txt"`
}

func (c *averageCmd) Run() error {
	var sums []float32
	var last *checkpoint
	for i, path := range c.Checkpoints {
		var err error
		if last, err = readCheckpoint(path); err != nil {
			return err
		}
		weights := flat(last.net)
		if i == 0 {
			sums = make([]float32, len(weights))
		}
		if len(weights) != len(sums) {
			return fmt.Errorf("%s has a network of another size than %s", path, c.Checkpoints[0])
		}
		for j, weight := range weights {
			sums[j] += *weight
			*weight = sums[j] / float32(i+1)
		}
	}
	return last.write(c.Out)
}
