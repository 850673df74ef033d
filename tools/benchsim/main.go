// Benchsim times four bots in CPU time, in interleaved runs: this tree beside an earlier
// commit, a release's build beside that, and one map beside a random one of 255 territories.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/boardtest"
)

var (
	baseline = flag.String("baseline", "e074291", "the commit to compare with")
	runs     = flag.Int("runs", 15, "of each kind, of which the median is taken")
	games    = flag.Int("games", 4000, "in a run on the map")
	bot      = flag.String("bot", "recruit", "who plays all four seats")
	mapID    = flag.String("map", "world", "a built-in map")
	withWide = flag.Bool("wide", true, "also play on 255 territories")
)

func main() {
	flag.Parse()
	if err := measure(); err != nil {
		log.Fatal(err)
	}
}

func measure() error {
	const gamesForEachWide = 16
	dir, err := os.MkdirTemp("", "benchsim")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	then, now, release, wide := filepath.Join(dir, "then"), filepath.Join(dir, "now"), filepath.Join(dir, "release"), filepath.Join(dir, "wide.nrisk")
	if err := build(dir, then, now, release); err != nil {
		return err
	}
	if err := os.WriteFile(wide, []byte(notation.FormatMap(boardtest.Random(board.MaxTerritories, 1))), 0o666); err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "µs a turn\t%s\tthis tree\ttimes as fast\tas a release\t255 territories, times the cost\t\n", *baseline)
	for _, set := range game.RuleSets {
		on := func(mapID string, games int) []string {
			return []string{"--rules", set.ID, "--games", strconv.Itoa(max(1, games)), "--map", mapID}
		}
		simulations := []simulation{{then, on(*mapID, *games)}, {now, on(*mapID, *games)}, {release, on(*mapID, *games)}}
		if *withWide {
			simulations = append(simulations, simulation{now, on(wide, *games/gamesForEachWide)})
		}
		times, err := interleave(simulations...)
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%.2f\t%.2f\t%.2f\t%.2f\t", set.ID, times[0], times[1], times[0]/times[1], times[0]/times[2])
		if *withWide {
			fmt.Fprintf(table, "%.1f\t", times[3]/times[1])
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func build(dir, then, now, release string) error {
	source := filepath.Join(dir, "source")
	for _, args := range [][]string{
		{"git", "clone", "--quiet", "--shared", "--no-checkout", ".", source},
		{"git", "-C", source, "checkout", "--quiet", "--detach", *baseline},
		{"go", "build", "-C", source, "-o", then, "./cmd/nukerisk"},
		{"go", "build", "-o", now, "./cmd/nukerisk"},
		{"go", "build", "-pgo", "cmd/nukerisk/release.pgo", "-o", release, "./cmd/nukerisk"},
	} {
		if out, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%v: %w\n%s", args, err, out)
		}
	}
	return nil
}

type simulation struct {
	program string
	flags   []string
}

// interleave runs the simulations in turn, again and again, so that a busy moment
// slows all alike. It returns each one's median microseconds for a turn.
func interleave(simulations ...simulation) ([]float64, error) {
	times := make([][]float64, len(simulations))
	for range *runs {
		for i, s := range simulations {
			time, err := s.run()
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], time)
		}
	}
	var medians []float64
	for _, list := range times {
		slices.Sort(list)
		medians = append(medians, list[len(list)/2])
	}
	return medians, nil
}

func (s simulation) run() (microseconds float64, err error) {
	cmd := exec.Command(s.program, append([]string{"sim", "--json", "--workers", "1", "--bots", strings.Join(slices.Repeat([]string{*bot}, 4), ",")}, s.flags...)...)
	out, err := cmd.Output()
	if err != nil {
		return 0, fmt.Errorf("%v: %w", cmd.Args, err)
	}
	var result struct{ Turns float64 }
	err = json.Unmarshal(out, &result)
	return float64((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Microseconds()) / result.Turns, err
}
