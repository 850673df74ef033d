//go:build unix

// Benchserver drives a real nukerisk server over loopback: at each table, four
// people's sockets and one move a second. docs/hosting.md gives the method.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"math"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/storage/sqlite"
)

var (
	binary   = flag.String("server", "bin/nukerisk", "the server's binary")
	tables   = flag.Int("tables", 1000, "how many tables")
	seconds  = flag.Int("seconds", 20, "how long to play, or to sleep")
	most     = flag.Bool("most", false, "find the most tables that are held at a 99th percentile of 50 ms, starting from -tables")
	sleeping = flag.Int("sleeping", 0, "in place of play, measure what so many games with running clocks cost while nobody is there")
	memory   = flag.Int("memory", 0, "in place of play, send each of the costliest requests so many times at once")
	only     = flag.String("only", "", "with -memory, only the requests with this in their name")
)

type result struct {
	Tables int     `json:"tables"`
	Moves  int     `json:"moves"`
	P50    float64 `json:"p50_ms"`
	P99    float64 `json:"p99_ms"`
	Max    float64 `json:"max_ms"`
	RSS    int64   `json:"rss_mb"`
	Lost   int     `json:"lost"`
}

func main() {
	flag.Parse()
	debug.SetGCPercent(400) // the driver's own pauses would count against the server
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "benchserver:", err)
		os.Exit(1)
	}
}

func run() error {
	switch {
	case *memory > 0:
		return measureMemory(*memory, *only)
	case *sleeping > 0:
		return measureSleep(*sleeping)
	case *most:
		return findMost(*tables)
	}
	r, err := playAt(*tables)
	if err == nil {
		err = report(r)
	}
	if err == nil && r.Lost > 0 {
		return errors.New("moves were lost")
	}
	return err
}

func report(figures any) error { return json.NewEncoder(os.Stdout).Encode(figures) }

// dataFolder is not in the system's temporary folder, which may be in memory and sync for free.
func dataFolder() (string, error) { return os.MkdirTemp("bin", "bench-data-") }

func raisedLimits(to int) (flags []string) {
	for _, limit := range []string{"connections", "connections-per-address", "rate", "tables", "tables-per-address"} {
		flags = append(flags, "--max-"+limit, strconv.Itoa(to))
	}
	return flags
}

// playAt plays at so many tables of a new server.
func playAt(count int) (r result, err error) {
	data, err := dataFolder()
	if err != nil {
		return r, err
	}
	defer os.RemoveAll(data)
	raised := raisedLimits(count * seats)
	fmt.Println("Limits raised, since every client has one address:", strings.Join(raised, " "))
	server, url, err := startServer(data, raised...)
	if err != nil {
		return r, err
	}
	defer server.Process.Kill()
	all, err := openTables(url, data, count)
	if err != nil {
		return r, err
	}

	fmt.Printf("Playing for %d s at %d tables, on %d cores shared with the server.\n", *seconds, len(all), runtime.NumCPU())
	var playing sync.WaitGroup
	start := time.Now().Add(time.Second)
	for i, t := range all {
		playing.Go(func() { t.play(start.Add(time.Second*time.Duration(i)/time.Duration(len(all))), *seconds) })
	}
	playing.Wait()

	// What survives a kill is what was really saved.
	peak := stop(server, syscall.SIGKILL)
	r, err = measure(all, data)
	r.RSS = peak
	return r, err
}

func startServer(data string, flags ...string) (server *exec.Cmd, url string, err error) {
	server = exec.Command(*binary, append([]string{"serve", "--no-open", "--notify-hosts", "none", "--listen", "127.0.0.1:0", "--data", data}, flags...)...)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return nil, "", err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return nil, "", fmt.Errorf("the server did not start: %w", err)
	}
	return server, strings.TrimSpace(line[strings.LastIndex(line, " "):]), nil
}

func openTables(url, data string, count int) ([]*table, error) {
	db, err := sqlite.Open(data, slog.Default())
	if err != nil {
		return nil, err
	}
	defer db.Close()
	all := make([]*table, count)
	var opening errgroup.Group
	opening.SetLimit(16)
	for i := range all {
		opening.Go(func() (err error) {
			all[i], err = openTable(url, game.RuleSets[i%len(game.RuleSets)], db)
			return err
		})
	}
	return all, opening.Wait()
}

func measure(all []*table, data string) (r result, err error) {
	db, err := sqlite.Open(data, slog.Default())
	if err != nil {
		return r, err
	}
	defer db.Close()
	var delays []time.Duration
	for _, t := range all {
		_, saved, err := savedGame(db, t.key)
		if err != nil {
			return r, err
		}
		if t.err != nil {
			fmt.Fprintln(os.Stderr, "a table stopped:", t.err)
		}
		r.Lost += *seconds - min(len(t.delays), saved-t.first)
		delays = append(delays, t.delays...)
	}
	if len(delays) == 0 {
		return r, errors.New("no move was delivered")
	}
	slices.Sort(delays)
	r.Tables, r.Moves, r.P50, r.P99, r.Max = len(all), len(delays), quantile(delays, 0.5), quantile(delays, 0.99), quantile(delays, 1)
	return r, nil
}

// quantile is in milliseconds.
func quantile(sorted []time.Duration, q float64) float64 {
	return math.Round(sorted[int(math.Ceil(q*float64(len(sorted))))-1].Seconds()*1e4) / 10
}

// stop ends a server, and returns its largest resident size in MB.
func stop(server *exec.Cmd, signal syscall.Signal) int64 {
	peak, err := peakSoFar(server.Process.Pid)
	server.Process.Signal(signal)
	server.Wait()
	if err != nil { // on macOS, whose rusage is in bytes
		return int64(server.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) >> 20
	}
	return int64(peak)
}
