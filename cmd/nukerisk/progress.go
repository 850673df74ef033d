package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A progress shows how many games are done: as a bar on a terminal, and
// otherwise as a plain line now and then.
type progress struct {
	w           io.Writer
	bar         *progressbar.ProgressBar
	done, games int
	every       time.Duration
	shown       time.Time
}

func newProgress(w io.Writer, games int) *progress {
	p := &progress{w: w, games: games, every: 10 * time.Second, shown: time.Now()}
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		p.every = 100 * time.Millisecond
		p.bar = progressbar.NewOptions(games, progressbar.OptionSetWriter(w), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("games"), progressbar.OptionClearOnFinish())
	}
	return p
}

func (p *progress) advance() {
	if p.done++; time.Since(p.shown) < p.every {
		return
	}
	p.shown = time.Now()
	if p.bar == nil {
		fmt.Fprintf(p.w, "%d of %d games\n", p.done, p.games)
		return
	}
	_ = p.bar.Set(p.done) // a bar that cannot be drawn stops no game
}

// clear takes the bar off its line, for other text.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
