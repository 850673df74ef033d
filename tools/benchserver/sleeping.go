//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/storage/sqlite"
)

// rest is what a server's games cost while nobody plays them.
type rest struct {
	Games   int   `json:"games"`
	Seconds int   `json:"seconds"`
	Disk    int64 `json:"disk_mb"`
	// Asleep is a server with those games, and Empty one with none.
	Asleep usage `json:"asleep"`
	Empty  usage `json:"empty"`
	// Wake is the median time to bring one back into memory.
	Wake float64 `json:"wake_ms"`
}

// usage is a server's from its start to its end.
type usage struct {
	RSS int64 `json:"rss_mb"`
	CPU int64 `json:"cpu_ms"`
}

func measureSleep(games int) error {
	data, err := dataFolder()
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	r := rest{Games: games, Seconds: *seconds}
	idle := func() (usage, error) {
		return withServer(data, games, func(string) error {
			time.Sleep(time.Duration(*seconds) * time.Second)
			return nil
		})
	}
	keys := make([]string, games)
	if r.Empty, err = idle(); err != nil {
		return err
	}
	fmt.Printf("Opening %d games of a turn a day.\n", games)
	if _, err := withServer(data, games, func(url string) error { return openSleepers(url, keys) }); err != nil {
		return err
	}
	if r.Asleep, err = idle(); err != nil {
		return err
	}
	_, err = withServer(data, games, func(url string) (err error) {
		r.Wake, err = wake(url, keys[:min(games, 200)])
		return err
	})
	file, unread := os.Stat(filepath.Join(data, sqlite.FileName))
	if err = errors.Join(err, unread); err != nil {
		return err
	}
	r.Disk = file.Size() >> 20
	return report(r)
}

// withServer starts a server, uses it, stops it, and returns what it took.
func withServer(data string, games int, use func(url string) error) (usage, error) {
	server, url, err := startServer(data, raisedLimits(10*games)...)
	if err != nil {
		return usage{}, err
	}
	err = use(url)
	peak := stop(server, syscall.SIGTERM)
	return usage{peak, (server.ProcessState.UserTime() + server.ProcessState.SystemTime()).Milliseconds()}, err
}

// openSleepers starts games of four people on one device, each with its first turn's clock running.
func openSleepers(url string, keys []string) error {
	const day = 24 * 60 * 60
	var opening errgroup.Group
	opening.SetLimit(16)
	for i := range keys {
		opening.Go(func() (err error) {
			request := newTable(game.RuleSets[i%len(game.RuleSets)], api.SeatPerson)
			request.Clock = api.Clock{TurnSeconds: day, BankSeconds: 2 * day}
			jar, _ := cookiejar.New(nil)
			keys[i], err = create(&http.Client{Jar: jar, Transport: keptAlive}, url, request)
			return err
		})
	}
	return opening.Wait()
}

var keptAlive = &http.Transport{MaxIdleConnsPerHost: 16}

func wake(url string, keys []string) (medianMs float64, err error) {
	var delays []time.Duration
	for _, key := range keys {
		began := time.Now()
		response, err := http.Get(url + "/api/v1/tables/" + key)
		if err != nil {
			return 0, err
		}
		io.Copy(io.Discard, response.Body)
		if response.Body.Close(); response.StatusCode != http.StatusOK {
			return 0, errors.New("waking a game: " + response.Status)
		}
		delays = append(delays, time.Since(began))
	}
	slices.Sort(delays)
	return quantile(delays, 0.5), nil
}
