package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/outside"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/game"
	"nukerisk/internal/sim"
	"nukerisk/internal/sim/report"
)

type simCommand struct {
	Rules      string        `default:"classic" placeholder:"SET" help:"classic (the default), fallout, thermonuclear or armageddon."`
	Set        []string      `placeholder:"OPTION=VALUE" help:"Set an option of the rules. May be repeated."`
	Bots       []string      `required:"" placeholder:"NAME" help:"Two to six bots: random, recruit, veteran, general, or exec:PROGRAM."`
	Map        string        `default:"world" placeholder:"MAP" help:"A map's id, or its .map, .zip or .nrisk file (default world)."`
	Data       string        `placeholder:"DIR" type:"path" help:"The folder in which that map is installed. (Default: your data folder.)"`
	Teams      []string      `placeholder:"1+3,2+4" help:"Join places in --bots in teams, which stay together as the seats rotate."`
	Games      int           `default:"1000" placeholder:"N" help:"How many games to play (default 1000)."`
	Seed       string        `default:"1" placeholder:"TEXT" help:"The same seed gives the same games (default 1)."`
	Workers    int           `placeholder:"N" help:"How many games to play at once (default: one for each core)."`
	Compare    string        `placeholder:"OPTION=A,B" help:"Play the same seeds under each value of an option, or of rules."`
	Pacts      bool          `help:"Let the bots make pacts."`
	BotTimeout time.Duration `default:"5s" placeholder:"TIME" help:"How long a program may take over an answer (default 5s)."`
	Records    string        `placeholder:"DIR" help:"Save each game in this folder."`
	Report     string        `placeholder:"FILE.html" help:"Write a page with charts and maps."`
	JSON       bool          `xor:"format" help:"Print the summary as JSON."`
	CSV        bool          `xor:"format" help:"Print a row for each game, in place of the summary."`

	config sim.Config
}

func (*simCommand) Help() string {
	return `Examples:

    nukerisk sim --rules fallout --bots veteran,recruit,recruit
    nukerisk sim --bots recruit,recruit --compare cards=escalating,fixed
    nukerisk sim --rules armageddon --bots veteran,veteran --report report.html
    nukerisk sim --map my.nrisk --teams 1+3,2+4 --set fog=on --bots veteran,recruit,veteran,recruit
    nukerisk sim --bots veteran,exec:./mybot --games 100`
}

// AfterApply turns the flags into a run. Its errors are wrong calls.
func (cmd *simCommand) AfterApply(c console) (err error) {
	switch {
	case len(cmd.Bots) < game.MinPlayers || len(cmd.Bots) > game.MaxPlayers:
		return fmt.Errorf("--bots needs two to six names, not %d", len(cmd.Bots))
	case cmd.Games < 1:
		return errors.New("--games must be at least 1")
	case cmd.Workers < 0 || cmd.Workers > sim.MaxWorkers:
		return fmt.Errorf("--workers must be from 1 to %d", sim.MaxWorkers)
	case cmd.BotTimeout <= 0:
		return errors.New("--bot-timeout must be more than 0")
	}
	cmd.config = sim.Config{
		Games: cmd.Games, Seed: cmd.Seed, Pacts: cmd.Pacts, Record: cmd.Records != "",
		Workers: cmp.Or(cmd.Workers, runtime.GOMAXPROCS(0)),
	}
	for _, name := range cmd.Bots {
		kind, err := cmd.findBot(c, strings.TrimSpace(name))
		if err != nil {
			return err
		}
		cmd.config.Bots = append(cmd.config.Bots, kind)
	}
	if cmd.config.Teams, err = sim.ParseTeams(cmd.Teams, len(cmd.Bots)); err != nil {
		return err
	}
	if cmd.config.Variants, err = sim.Variants(cmd.Rules, cmd.Set, cmd.Compare); err != nil {
		return err
	}
	return cmd.config.Check()
}

func (cmd *simCommand) findBot(c console, name string) (bot.Kind, error) {
	if command, ok := strings.CutPrefix(name, outside.Prefix); ok {
		return outside.Launcher{Context: c.ctx, Timeout: cmd.BotTimeout, Stderr: c.err}.Kind(command)
	}
	return roster.Find(strings.ToLower(name))
}

func (cmd *simCommand) Run(c console) error {
	found, err := findMap(cmd.Map, cmd.Data)
	if err != nil {
		return c.report(err)
	}
	c.warn(found.Warnings)
	cmd.config.Map = found.Map
	if err := cmd.config.Check(); err != nil {
		return err
	}
	out := report.Output{Summary: c.out, Progress: c.err, Records: cmd.Records, Page: cmd.Report}
	switch {
	case cmd.JSON:
		out.Format = report.JSON
	case cmd.CSV:
		out.Format = report.CSV
	}
	return out.Simulate(c.ctx, cmd.config)
}
