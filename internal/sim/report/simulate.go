// Package report runs a simulation and writes its results: as text, JSON or
// CSV, as saved games, and as a web page.
package report

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"nukerisk/internal/sim"
)

// A Format is how results are printed.
type Format uint8

// The formats.
const (
	Text Format = iota
	JSON
	CSV
)

// Output says where a simulation's results go.
type Output struct {
	Format            Format
	Summary, Progress io.Writer
	Records           string // a folder for the saved games, or ""
	Origin            string // of the server that the links lead to
	Page              string // a file for the web page, or ""
}

// Simulate plays the games. If ctx ends first, it reports those played so far.
func (o Output) Simulate(ctx context.Context, cfg sim.Config) error {
	if err := o.prepare(); err != nil {
		return err
	}
	tally, rows, progress, start := sim.NewTally(cfg), newRows(o.Summary, &cfg), newProgress(o.Progress, &cfg), time.Now()
	err := sim.Run(ctx, cfg, func(results []sim.Result) error {
		tally.Add(results)
		progress.add(results)
		if o.Format == CSV {
			if err := rows.add(results); err != nil {
				return err
			}
		}
		return o.saveRecords(&cfg, results)
	})
	progress.clear()
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	r := run{tally, time.Since(start), o.Origin}
	switch o.Format {
	case CSV:
		err = cmp.Or(err, rows.flush())
	case JSON:
		err = cmp.Or(err, r.writeJSON(o.Summary))
	default:
		err = cmp.Or(err, r.writeText(o.Summary))
	}
	return cmp.Or(err, o.savePage(r))
}

// prepare finds a path that cannot be written before the games are played, not after.
func (o Output) prepare() error {
	if o.Records != "" {
		if err := os.MkdirAll(o.Records, 0o777); err != nil {
			return fmt.Errorf("cannot save the games: %w", err)
		}
	}
	if o.Page == "" {
		return nil
	}
	f, err := os.OpenFile(o.Page, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	return f.Close()
}

// saveRecords writes game-00001.nrisk and so on. In a comparison the variant's name is added.
func (o Output) saveRecords(cfg *sim.Config, results []sim.Result) error {
	if o.Records == "" {
		return nil
	}
	for i := range results {
		name := fmt.Sprintf("game-%05d", results[i].Number)
		if len(results) > 1 {
			name += "-" + strings.NewReplacer("=", "-", " ", "-").Replace(cfg.Variants[i].Name)
		}
		if err := os.WriteFile(filepath.Join(o.Records, name+".nrisk"), []byte(results[i].Record), 0o666); err != nil {
			return err
		}
	}
	return nil
}

func (o Output) savePage(r run) error {
	if o.Page == "" {
		return nil
	}
	f, err := os.Create(o.Page)
	if err != nil {
		return err
	}
	return cmp.Or(r.writeHTML(f), f.Close())
}
