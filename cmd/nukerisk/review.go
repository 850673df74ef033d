package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim"
	"nukerisk/internal/study/analyst"
	"nukerisk/internal/study/analyst/printout"
	"nukerisk/internal/study/review"
)

type reviewCommand struct {
	File    string `arg:"" help:"A saved game, finished or not, or a position (.nrisk)."`
	Seat    string `placeholder:"SEAT" help:"Review only this seat: red, blue, green, yellow, purple or orange. (Default: all.)"`
	JSON    bool   `help:"Print the review as JSON, with all the mistakes."`
	Workers int    `placeholder:"N" help:"How many turns to judge at once (default: one for each core)."`

	seats []game.Seat
}

func (*reviewCommand) Help() string {
	return `Examples:

    nukerisk review game.nrisk               each seat's three costliest decisions
    nukerisk review game.nrisk --seat red --json
    nukerisk review position.nrisk           the best line, and what it is worth`
}

// AfterApply checks the flags. Its errors are wrong calls.
func (cmd *reviewCommand) AfterApply() error {
	if cmd.Workers < 0 || cmd.Workers > sim.MaxWorkers {
		return fmt.Errorf("--workers must be from 1 to %d", sim.MaxWorkers)
	} else if cmd.Seat == "" {
		return nil
	}
	seat, known := game.ParseSeat(strings.ToLower(cmd.Seat))
	if !known || int(seat) >= game.MaxPlayers {
		return fmt.Errorf("--seat must be red, blue, green, yellow, purple or orange, not %.20q", cmd.Seat)
	}
	cmd.seats = []game.Seat{seat}
	return nil
}

func (cmd *reviewCommand) Run(c console) error {
	var played *review.Game
	var turns *analyst.Review
	err := withFile(cmd.File, func(src []byte) (err error) {
		// This first reading gives an error its line.
		if _, err = notation.WalkWithin(c.ctx, src, 2*review.MaxLength, func(notation.Moment) {}); err != nil {
			return err
		} else if played, err = review.Upload(c.ctx, src); err != nil {
			return err
		}
		turns, err = analyst.Open(c.ctx, played, cmd.seats...)
		return err
	})
	if err != nil {
		return c.report(err)
	} else if played.Warning != "" {
		fmt.Fprintln(c.err, played.Warning)
	}
	step, finish := showProgress(c.err, turns.Parts())
	report, err := printout.Work(c.ctx, turns, cmp.Or(cmd.Workers, runtime.GOMAXPROCS(0)), step)
	switch finish(); {
	case err != nil && c.ctx.Err() != nil:
		return errors.New("the review was interrupted")
	case err != nil:
		return err
	case cmd.JSON:
		return json.NewEncoder(c.out).Encode(report)
	}
	_, err = io.WriteString(c.out, report.Text(played.Seats))
	return err
}

// showProgress counts turns, as a bar on a terminal and otherwise as a line now and then.
func showProgress(w io.Writer, turns int) (step, finish func()) {
	if f, ok := w.(*os.File); ok && turns > 0 && term.IsTerminal(int(f.Fd())) {
		bar := progressbar.NewOptions(turns, progressbar.OptionSetWriter(w), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("turns"), progressbar.OptionClearOnFinish())
		// A bar that cannot be drawn stops no review.
		return func() { _ = bar.Add(1) }, func() { _ = bar.Clear() }
	}
	done, shown := 0, time.Now()
	return func() {
		if done++; time.Since(shown) >= 10*time.Second {
			fmt.Fprintf(w, "%d of %d turns\n", done, turns)
			shown = time.Now()
		}
	}, func() {}
}
