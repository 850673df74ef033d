//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/boardtest"
)

const (
	megabyte = 1 << 20
	// fileBytes is just within the limit on a file.
	fileBytes = 4*megabyte - 1000
	duel      = "rules classic\nplayers red blue\nseed 1\nrest neutral 1\nat brazil red 1\nat japan blue 1\nturn red\n"
)

// A costly request is within the server's limits, and made to cost it all that it can.
type costly struct {
	name, path string
	body       []byte
}

// filling repeats a text to about so many bytes.
func filling(text string, size int) string { return strings.Repeat(text, size/len(text)) }

// blitz is a game in which each player gathers so many armies along a road, and they then fight.
func blitz(armies int) string {
	const stops = 10
	seats, roads := []string{"red", "blue"}, [][]string{
		strings.Fields("iceland great-britain northern-europe ukraine ural siberia yakutsk irkutsk mongolia kamchatka"),
		strings.Fields("argentina peru venezuela central-america eastern-united-states quebec ontario alberta northwest-territory alaska"),
	}
	position, moves := "rules classic\nplayers red blue\nseed 1\nrest neutral 1\n", "turn red\n"
	for stop := range stops {
		for i, seat := range seats {
			position += fmt.Sprintln("at", roads[i][stop], seat, armies/stops)
			if stop > 0 {
				moves += fmt.Sprintln(seat, "place", roads[i][stop], 3) + fmt.Sprintln(seat, "move", roads[i][stop-1], roads[i][stop], stop*(armies/stops-1))
			}
		}
	}
	return position + moves + "red place kamchatka 3\nred blitz kamchatka alaska\n"
}

// widest is a game of so many moves on a map of its own, which the server must draw.
func widest(moves int) string {
	b := boardtest.Random(board.MaxTerritories, 1)
	position := fmt.Sprintf("rest neutral 1\nat %s red 1\nat %s blue 1\nturn red\n", b.ID(0), b.ID(1))
	turns := fmt.Sprintf("red place %s 3\nred end\nblue place %s 3\nblue end\n", b.ID(0), b.ID(1))
	return "rules classic\nplayers red blue\nseed 1\n" + notation.FormatMap(b) + position + strings.Repeat(turns, moves/4)
}

func costlyRequests() []costly {
	requests := []costly{
		{"8 MB of seats", "tables", []byte(`{"seats":[` + filling("{},", 2*fileBytes) + `{}]}`)},
		{"a field name of 8 MB", "tables", []byte(`{"` + filling("x", 2*fileBytes) + `":1}`)},
	}
	const turns = "red place brazil 3\nred end\nblue place japan 3\nblue end\n"
	for _, file := range []struct{ name, text string }{
		{"198,000 moves", duel + strings.Repeat(turns, 198_000/4)},
		{"20,000 on 255 territories", widest(20_000)},
		{"4 MB of moves", duel + filling(turns, fileBytes)},
		{"a blitz of 195,000 rolls", blitz(210_000)},
		{"a blitz of 490,000 rolls", blitz(530_000)},
		{"a blitz of 900,000 rolls", blitz(980_000)},
		{"4 MB of lines of dice", duel + filling("dice 1\n", fileBytes)},
		{"4 MB of dice", duel + "dice" + filling(" 1", fileBytes)},
		{"4 MB of notes", duel + filling("note a\n", fileBytes)},
		{"a note of 4 MB to escape", duel + "note a " + filling("<", fileBytes)},
		{"a word of 4 MB", duel + filling("x", fileBytes)},
		{"4 MB of shuffles", duel + filling("shuffle wild\n", fileBytes)},
	} {
		var body bytes.Buffer
		encoder := json.NewEncoder(&body)
		encoder.SetEscapeHTML(false)
		encoder.Encode(api.NewTable{From: &api.Origin{Record: file.text, Position: new(0)}})
		requests = append(requests, costly{file.name, "replays", []byte(file.text)}, costly{file.name, "tables", body.Bytes()})
	}
	return requests
}

// measureMemory sends each costly request to a new server, from so many
// addresses at once, and then one of each together.
func measureMemory(atOnce int, only string) error {
	fmt.Printf("%-28s %-8s %6s %9s %8s %9s\n", "request", "to", "status", "answer", "time", "memory")
	all := slices.DeleteFunc(append(costlyRequests(), costlyMaps()...), func(r costly) bool { return !strings.Contains(r.name, only) })
	for _, request := range all {
		if err := weigh(request.name, request.path, slices.Repeat([]costly{request}, atOnce)); err != nil {
			return err
		}
	}
	return weigh("all of these at once", "all", all)
}

// weigh prints the first request's answer, and how far the server's peak memory rose.
func weigh(name, path string, requests []costly) error {
	data, err := os.MkdirTemp("bin", "bench-data-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	server, url, err := startServer(data, "--anyone", "--public-url", "http://bench.example")
	if err != nil {
		return err
	}
	defer server.Wait()
	defer server.Process.Kill()
	before, err := peakSoFar(server.Process.Pid)
	if err != nil {
		return err
	}
	var sending errgroup.Group
	statuses, sizes, start := make([]int, len(requests)), make([]int64, len(requests)), time.Now()
	for i, r := range requests {
		sending.Go(func() error {
			request, _ := http.NewRequest(http.MethodPost, url+"/api/v1/"+r.path, bytes.NewReader(r.body))
			request.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", i))
			request.Header.Set("Content-Type", "multipart/form-data; boundary="+formBoundary)
			response, err := http.DefaultClient.Do(request)
			if err != nil {
				return err
			}
			defer response.Body.Close()
			statuses[i] = response.StatusCode
			sizes[i], err = io.Copy(io.Discard, response.Body)
			return err
		})
	}
	if err := sending.Wait(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	after, err := peakSoFar(server.Process.Pid)
	fmt.Printf("%-28s %-8s %6d %6.1f MB %6.2f s %6d MB\n", name, path, statuses[0], float64(sizes[0])/megabyte, time.Since(start).Seconds(), after-before)
	return err
}

// peakSoFar is a process's largest resident size, in MB. Its rusage would count its parent's too.
func peakSoFar(pid int) (int, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, fmt.Errorf("measuring memory needs Linux: %w", err)
	}
	var kilobytes int
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(line, &kilobytes)
	return kilobytes >> 10, err
}
