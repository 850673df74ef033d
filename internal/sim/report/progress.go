package report

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/sim"
)

// mostForfeits is how many forfeits are explained; the summary counts them all.
const mostForfeits = 10

// A progress shows how many games are done, as a bar on a terminal and
// otherwise as a line now and then, and tells of forfeits as they come.
type progress struct {
	w        io.Writer
	cfg      *sim.Config
	bar      *progressbar.ProgressBar
	every    time.Duration
	shown    time.Time
	forfeits int
}

func newProgress(w io.Writer, cfg *sim.Config) *progress {
	p := &progress{w: w, cfg: cfg, every: 10 * time.Second, shown: time.Now()}
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		p.every = 100 * time.Millisecond
		p.bar = progressbar.NewOptions(cfg.Games, progressbar.OptionSetWriter(w), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("games"), progressbar.OptionClearOnFinish())
	}
	return p
}

func (p *progress) add(results []sim.Result) {
	for i := range results {
		p.tellForfeits(&results[i])
	}
	if time.Since(p.shown) < p.every {
		return
	}
	p.shown = time.Now()
	if done := results[0].Number; p.bar == nil {
		fmt.Fprintf(p.w, "%d of %d games\n", done, p.cfg.Games)
	} else {
		_ = p.bar.Set(done) // a bar that cannot be drawn stops no game
	}
}

func (p *progress) tellForfeits(r *sim.Result) {
	for seat, fault := range r.Forfeits {
		if fault != nil && p.forfeits < mostForfeits {
			p.forfeits++
			p.clear()
			fmt.Fprintf(p.w, "game %d: %s forfeits: %v\n", r.Number, p.cfg.BotAt(r, game.Seat(seat)), fault)
		}
	}
}

// clear takes the bar off its line, for other text.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
