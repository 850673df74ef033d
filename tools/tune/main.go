// Tune trains the bots by self-play: the veteran's prices and the general's weights. It also
// measures their strength, and how well the winning chances are calibrated. See docs/training.md.
package main

import (
	"github.com/alecthomas/kong"
)

var commands struct {
	Style     styleCmd     `cmd:"" help:"Tune the veteran's style against a mixed field, and print it."`
	Train     trainCmd     `cmd:"" help:"Learn the general's weights in a league, from the checkpoint or from nothing."`
	Average   averageCmd   `cmd:"" help:"Average some checkpoints of one run into another."`
	Chances   chancesCmd   `cmd:"" help:"Fit the winning chances that people are shown to games between equals."`
	Calibrate calibrateCmd `cmd:"" help:"Measure how well the winning chances foretell the winner."`
	Ladder    ladderCmd    `cmd:"" help:"Measure bots against each other."`
}

func main() {
	ctx := kong.Parse(&commands, kong.Name("tune"), kong.Description("Tune the bots by self-play."))
	ctx.FatalIfErrorf(ctx.Run())
}
