package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim"
	"nukerisk/internal/text/names"
)

// A run is a simulation that has ended, or been interrupted.
type run struct {
	*sim.Tally
	elapsed time.Duration
	origin  string
}

// interrupted reports whether fewer games were played than asked for.
func (r run) interrupted() bool { return r.Columns[0].Games < r.Config.Games }

func (r run) compares() bool { return len(r.Columns) > 1 }

var english = message.NewPrinter(language.English)

// played says what the variants are: their rules, or what they share and what is compared.
func (r run) played() string {
	first := r.Columns[0]
	rules := names.Of(r.Columns, func(c sim.Column) string { return notation.FormatOptions(c.Options) })
	text := strings.Join(rules, " and ")
	if axes := r.axes(); len(axes) > 1 || len(r.Columns) > 3 || first.Chosen("map") != "" {
		differs := func(word string) bool {
			return slices.ContainsFunc(rules, func(other string) bool { return !slices.Contains(strings.Fields(other), word) })
		}
		shared := slices.DeleteFunc(strings.Fields(rules[0]), differs)
		text = strings.TrimPrefix(strings.Join(shared, " ")+", with ", ", with ") + strings.Join(names.Of(axes, axis.String), " and ")
	}
	if b := first.Board(); b != board.World() && first.Chosen("map") == "" {
		text += fmt.Sprintf(", on %s (%d territories)", b.MapID, len(b.Territories))
	}
	if from := r.Config.From; from != nil {
		text += fmt.Sprintf(", from %s's turn in round %d", from.Mover().Name(), from.Round())
	}
	return text
}

// heading says what was played, in a few lines.
func (r run) heading() []string {
	games := english.Sprintf("%d games", r.Columns[0].Games)
	if r.interrupted() {
		games = english.Sprintf("Interrupted after %d of %d games", r.Columns[0].Games, r.Config.Games)
	}
	if r.compares() {
		games += " each"
	}
	totals, seconds := r.Totals(), max(r.elapsed.Seconds(), 1e-9)
	lines := []string{
		games + " of " + r.played(),
		fmt.Sprintf("Bots: %s, rotated through the seats. Seed: %q", strings.Join(names.Of(r.Config.Bots, func(kind bot.Kind) string { return kind.Name }), ", "), r.Config.Seed),
		english.Sprintf("%.1f s: %.0f turns and %.1f games a second", seconds, float64(totals.Turns)/seconds, float64(totals.Games)/seconds),
	}
	for _, name := range slices.Sorted(maps.Keys(totals.Forfeits)) {
		lines = append(lines, english.Sprintf("Forfeits by %s: %d", name, totals.Forfeits[name]))
	}
	return lines
}

// legend says how to read the table.
func (r run) legend() string {
	const intervals = "In brackets: the 95% interval."
	if !r.compares() {
		return intervals
	}
	return fmt.Sprintf("%s A * marks a difference from %s that is more than noise, allowing for the number of rows.", intervals, r.Columns[0].Name)
}

// A group is rows of the table that the text and the page share.
type group struct {
	Title string
	Rows  []row
}

type row struct {
	Label string
	Cells []cell
}

type cell struct {
	Value, Interval string
	Differs         bool
}

func (r run) table() []group {
	var groups []group
	for i, m := range r.Measures {
		if len(groups) == 0 || groups[len(groups)-1].Title != m.Group {
			groups = append(groups, group{Title: m.Group})
		}
		g := &groups[len(groups)-1]
		g.Rows = append(g.Rows, r.measureRow(i))
		switch m.Key {
		case "rounds":
			g.Rows = append(g.Rows, r.spreadRow(func(c *sim.Column) sim.Histogram { return c.Rounds }))
		case "craters":
			g.Rows = append(g.Rows, r.spreadRow(func(c *sim.Column) sim.Histogram { return c.Craters }))
		}
	}
	return groups
}

// scaleOf says how a measure's values are shown.
func scaleOf(m sim.Measure) (scale float64, sign string) {
	if m.Unit == sim.PerGame {
		return 1, ""
	}
	return 100, "%"
}

func (r run) measureRow(measure int) row {
	m := r.Measures[measure]
	scale, sign := scaleOf(m)
	line := row{Label: m.Label}
	for column := range r.Columns {
		c := cell{Value: "-"}
		if e := r.Estimate(column, measure); e.Games > 0 {
			c.Value = fmt.Sprintf("%.1f%s", scale*e.Mean, sign)
			c.Differs = column > 0 && r.Difference(column, measure).BeyondNoise
			if e.Games > 1 || m.Unit == sim.OfGames { // one game has no spread
				c.Interval = fmt.Sprintf("[%.1f, %.1f]", scale*e.Low, scale*e.High)
			}
		}
		line.Cells = append(line.Cells, c)
	}
	return line
}

func (r run) spreadRow(of func(*sim.Column) sim.Histogram) row {
	line := row{Label: "  median (middle 98%)"}
	for i := range r.Columns {
		h := of(&r.Columns[i])
		line.Cells = append(line.Cells, cell{Value: fmt.Sprint(h.Quantile(0.5)), Interval: fmt.Sprintf("(%d to %d)", h.Quantile(0.01), h.Quantile(0.99))})
	}
	return line
}
