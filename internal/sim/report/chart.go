package report

import (
	"fmt"
	"math"

	"nukerisk/internal/sim"
)

// A chart is a histogram, laid out in the box that page.html gives it.
type chart struct {
	Name, Caption string
	Bars          []bar
	Across, Up    []tick
}

type bar struct {
	X, Y, Width, Height float64
	Title               string
}

type tick struct {
	At    float64
	Label string
}

const plotWidth, plotHeight, mostBars = 420.0, 150.0, 40

func (r run) charts() []section[chart] {
	return []section[chart]{
		{"Length in rounds", "The part of the games that lasted so long.", histograms(r.columnsWith(always), func(c sim.Column) sim.Histogram { return c.Rounds })},
		{"Craters in a game", "The part of the games that ended with so many.", histograms(r.columnsWith(hasCraters), func(c sim.Column) sim.Histogram { return c.Craters })},
		{"Weapons fired in a game", "Interceptors are not counted.", histograms(r.columnsWith(hasWeapons), func(c sim.Column) sim.Histogram { return c.Fired })},
	}
}

// histograms draws a chart for each column, all to one scale. The last bar takes in the long tail.
func histograms(columns []sim.Column, of func(sim.Column) sim.Histogram) []chart {
	end := 10
	for _, c := range columns {
		end = max(end, of(c).Quantile(0.99)+1)
	}
	width := int(math.Ceil(roundUp(float64(end) / mostBars)))
	shares, tallest := make([][]float64, len(columns)), 0.0
	for i, c := range columns {
		shares[i] = make([]float64, end/width+1)
		for value, games := range of(c) {
			bin := min(value, end) / width
			shares[i][bin] += float64(games) / float64(c.Games)
			tallest = max(tallest, shares[i][bin])
		}
	}
	charts := make([]chart, len(columns))
	for i, c := range columns {
		h := of(c)
		charts[i] = layOut(shares[i], width, tallest)
		charts[i].Name, charts[i].Caption = c.Name, fmt.Sprintf("median %d, from %d to %d", h.Quantile(0.5), h.Quantile(0), h.Quantile(1))
	}
	return charts
}

func layOut(shares []float64, binWidth int, tallest float64) (c chart) {
	var top float64
	c.Up, top = scaleUp(tallest, 100, "%")
	pitch, every := plotWidth/float64(len(shares)), int(math.Ceil(roundUp(float64(len(shares))/10)))
	for i, share := range shares {
		low, height := i*binWidth, plotHeight*share/top
		values := fmt.Sprint(low)
		switch {
		case i == len(shares)-1:
			values += " or more"
		case binWidth > 1:
			values += fmt.Sprint(" to ", low+binWidth-1)
		}
		c.Bars = append(c.Bars, bar{round(pitch * float64(i)), round(plotHeight - height), round(pitch - 1), round(height), fmt.Sprintf("%s: %.1f%%", values, 100*share)})
		if i%every == 0 {
			c.Across = append(c.Across, tick{round(pitch * (float64(i) + 0.5)), fmt.Sprint(low)})
		}
	}
	return c
}

// scaleUp marks a chart's height from zero to a round number, top, that is at least tallest.
func scaleUp(tallest, scale float64, sign string) (ticks []tick, top float64) {
	rise := roundUp(tallest / 4)
	steps := math.Ceil(tallest/rise - 1e-9)
	for i := range int(steps) + 1 {
		ticks = append(ticks, tick{round(plotHeight * (1 - float64(i)/steps)), fmt.Sprintf("%.4g%s", scale*rise*float64(i), sign)})
	}
	return ticks, rise * steps
}

// roundUp returns the next 1, 2 or 5 times a power of ten.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, step := range []float64{1, 2, 5} {
		if step*power >= x {
			return step * power
		}
	}
	return 10 * power
}

func round(x float64) float64 { return math.Round(100*x) / 100 }
