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

	"nukerisk/internal/game"
	"nukerisk/internal/store"
)

var (
	binary  = flag.String("server", "bin/nukerisk", "the server's binary")
	tables  = flag.Int("tables", 1000, "how many tables")
	seconds = flag.Int("seconds", 20, "how long to play")
	memory  = flag.Int("memory", 0, "in place of play, send each of the costliest requests so many times at once")
	only    = flag.String("only", "", "with -memory, only the requests with this in their name")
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
	if *memory > 0 {
		return measureMemory(*memory, *only)
	}
	// Not the system's temporary folder, which may be in memory and sync for free.
	data, err := os.MkdirTemp("bin", "bench-data-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	sockets := strconv.Itoa(*tables * seats)
	raised := []string{"--max-connections", sockets, "--max-connections-per-address", sockets, "--max-rate", sockets,
		"--max-tables", sockets, "--max-tables-per-address", sockets}
	fmt.Println("Limits raised, since every client has one address:", strings.Join(raised, " "))
	server, url, err := startServer(data, raised...)
	if err != nil {
		return err
	}
	defer server.Process.Kill()
	all, err := openTables(url, data)
	if err != nil {
		return err
	}

	fmt.Printf("Playing for %d s at %d tables, on %d cores shared with the server.\n", *seconds, len(all), runtime.NumCPU())
	var playing sync.WaitGroup
	start := time.Now().Add(time.Second)
	for i, t := range all {
		playing.Go(func() { t.play(start.Add(time.Second*time.Duration(i)/time.Duration(len(all))), *seconds) })
	}
	playing.Wait()

	// What survives a kill is what was really saved.
	server.Process.Kill()
	server.Wait()
	r, err := measure(all, data)
	if err != nil {
		return err
	}
	r.RSS = peakMB(server.ProcessState)
	if err := json.NewEncoder(os.Stdout).Encode(r); err != nil || r.Lost == 0 {
		return err
	}
	return errors.New("moves were lost")
}

func startServer(data string, flags ...string) (server *exec.Cmd, url string, err error) {
	server = exec.Command(*binary, append([]string{"serve", "--no-open", "--listen", "127.0.0.1:0", "--data", data}, flags...)...)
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

func openTables(url, data string) ([]*table, error) {
	db, err := store.Open(data, slog.Default())
	if err != nil {
		return nil, err
	}
	defer db.Close()
	all := make([]*table, *tables)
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
	db, err := store.Open(data, slog.Default())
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
	quantile := func(q float64) float64 {
		return math.Round(delays[int(math.Ceil(q*float64(len(delays))))-1].Seconds()*1e4) / 10
	}
	r.Tables, r.Moves, r.P50, r.P99, r.Max = len(all), len(delays), quantile(0.5), quantile(0.99), quantile(1)
	return r, nil
}

func peakMB(process *os.ProcessState) int64 {
	peak := int64(process.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" { // bytes there, and KB elsewhere
		return peak >> 20
	}
	return peak >> 10
}
