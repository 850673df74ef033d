package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"nukerisk/internal/bot"
	"nukerisk/internal/game"
	"nukerisk/internal/sim"
	"nukerisk/internal/sim/report"
)

type simCommand struct {
	Rules   string   `default:"classic" placeholder:"SET" help:"classic (the default), fallout, thermonuclear or armageddon."`
	Set     []string `placeholder:"OPTION=VALUE" help:"Set an option of the rules. May be repeated."`
	Bots    []string `required:"" placeholder:"NAME" help:"Two to six bots: random, recruit, veteran, general, or exec:PROGRAM."`
	Games   int      `default:"1000" placeholder:"N" help:"How many games to play (default 1000)."`
	Seed    string   `default:"1" placeholder:"TEXT" help:"The same seed gives the same games (default 1)."`
	Workers int      `placeholder:"N" help:"How many games to play at once (default: one for each core)."`
	Compare string   `placeholder:"OPTION=A,B" help:"Play the same seeds under each value of an option, or of rules."`
	Records string   `placeholder:"DIR" help:"Save each game in this folder."`
	JSON    bool     `xor:"format" help:"Print the summary as JSON."`
	CSV     bool     `xor:"format" help:"Print a row for each game, in place of the summary."`

	config sim.Config
}

func (simCommand) Help() string {
	return `Examples:

    nukerisk sim --rules fallout --bots veteran,recruit,recruit
    nukerisk sim --rules thermonuclear --bots recruit,recruit --compare moratorium=3,0
    nukerisk sim --rules armageddon --bots recruit,recruit --report report.html
    nukerisk sim --bots veteran,exec:./mybot --games 100`
}

// AfterApply turns the flags into a run. Its errors are wrong calls.
func (cmd *simCommand) AfterApply() (err error) {
	switch {
	case len(cmd.Bots) < game.MinPlayers || len(cmd.Bots) > game.MaxPlayers:
		return fmt.Errorf("--bots needs two to six names, not %d", len(cmd.Bots))
	case cmd.Games < 1:
		return errors.New("--games must be at least 1")
	case cmd.Workers < 0 || cmd.Workers > sim.MaxWorkers:
		return fmt.Errorf("--workers must be from 1 to %d", sim.MaxWorkers)
	case cmd.Workers == 0:
		cmd.Workers = runtime.GOMAXPROCS(0)
	}
	cmd.config = sim.Config{Games: cmd.Games, Seed: cmd.Seed, Workers: cmd.Workers, Record: cmd.Records != ""}
	for _, name := range cmd.Bots {
		kind, err := bot.Find(name)
		if err != nil {
			return err
		}
		cmd.config.Bots = append(cmd.config.Bots, kind)
	}
	cmd.config.Variants, err = sim.Variants(cmd.Rules, cmd.Set, cmd.Compare)
	return err
}

func (cmd *simCommand) Run(c console) error {
	tally, rows, start := sim.NewTally(cmd.config), report.NewCSV(c.out, &cmd.config), time.Now()
	progress := newProgress(c.err, cmd.Games)
	err := sim.Run(c.ctx, cmd.config, func(results []sim.Result) error {
		tally.Add(results)
		progress.advance()
		if cmd.CSV {
			if err := rows.Add(results); err != nil {
				return err
			}
		}
		if cmd.Records != "" {
			return cmd.config.SaveRecords(cmd.Records, results)
		}
		return nil
	})
	progress.clear()
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	run := report.Run{Tally: tally, Elapsed: time.Since(start)}
	switch {
	case cmd.CSV:
		return rows.Flush()
	case cmd.JSON:
		return run.JSON(c.out)
	}
	return run.Text(c.out)
}
