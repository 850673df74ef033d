//go:build unix

package main

import (
	"errors"
	"fmt"
	"time"
)

const (
	mostP99 = 50.0
	// The search ends within this part of the answer, or with its time.
	closeEnough = 0.06
	searchTime  = 4 * time.Minute
)

// findMost plays at more and more tables until the server falls behind, and then halves the difference.
func findMost(count int) error {
	var best result
	tooMany, began := 0, time.Now()
	for time.Since(began) < searchTime && (tooMany == 0 || float64(tooMany-best.Tables) > max(1, closeEnough*float64(tooMany))) {
		r, err := playAt(count)
		if err == nil {
			err = report(r)
		}
		if err != nil {
			return err
		} else if r.P99 <= mostP99 && r.Lost == 0 {
			best = r
		} else {
			tooMany = count
		}
		if count = (best.Tables + tooMany) / 2; tooMany == 0 {
			count = 2 * best.Tables
		}
	}
	switch {
	case best.Tables == 0:
		return errors.New("no number of tables that was tried was held")
	case tooMany == 0:
		fmt.Printf("At least %d tables are held within %v ms:\n", best.Tables, mostP99)
	default:
		fmt.Printf("%d tables are held within %v ms, and %d are not:\n", best.Tables, mostP99, tooMany)
	}
	return report(best)
}
