package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"time"

	"nukerisk/internal/bot/outside"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/sim"
	"nukerisk/internal/sim/report"
)

type simCommand struct {
	Rules      string        `placeholder:"SET" help:"classic (the default), fallout, thermonuclear or armageddon."`
	Set        []string      `placeholder:"OPTION=VALUE" help:"Set an option of the rules. May be repeated."`
	Bots       []string      `required:"" placeholder:"NAME" help:"Two to six bots: random, recruit, cadet, veteran, general, one with a character as in veteran/hawk, or exec:PROGRAM. NAME=BOT gives one a name."`
	Map        string        `placeholder:"MAP" help:"A map's id, or its .map, .zip or .nrisk file (default world)."`
	Data       string        `placeholder:"DIR" type:"path" help:"The folder in which that map is installed. (Default: your data folder.)"`
	Teams      []string      `placeholder:"1+3,2+4" help:"Join places in --bots in teams, which stay together as the seats rotate."`
	Games      int           `default:"1000" placeholder:"N" help:"How many games to play (default 1000)."`
	Seed       string        `default:"1" placeholder:"TEXT" help:"The same seed gives the same games (default 1)."`
	Workers    int           `placeholder:"N" help:"How many games to play at once (default: one for each core)."`
	From       string        `placeholder:"FILE" help:"Start every game from a position, or from a saved game's last turn."`
	Compare    []string      `sep:"none" placeholder:"OPTION=A,B" help:"Play the same seeds under each value of an option, of rules or of map. Repeat it for every combination."`
	Pacts      bool          `help:"Let the bots make pacts."`
	BotTimeout time.Duration `default:"5s" placeholder:"TIME" help:"How long a program may take over an answer (default 5s)."`
	Records    string        `placeholder:"DIR" help:"Save each game in this folder."`
	Report     string        `placeholder:"FILE.html" help:"Write a page with charts and maps."`
	PlayAt     string        `default:"http://127.0.0.1:8080" placeholder:"URL" help:"The server that the page's links lead to (default http://127.0.0.1:8080)."`
	JSON       bool          `xor:"format" help:"Print the summary as JSON."`
	CSV        bool          `xor:"format" help:"Print a row for each game, in place of the summary."`

	config sim.Config
}

func (*simCommand) Help() string {
	return `Examples:

    nukerisk sim --rules fallout --bots veteran,recruit,recruit
    nukerisk sim --bots recruit,recruit --compare cards=escalating,fixed
    nukerisk sim --rules thermonuclear --bots veteran,veteran,veteran --compare yield=1,2,3 --compare shield=1,2
    nukerisk sim --from saved.nrisk --bots general,veteran,veteran
    nukerisk sim --rules armageddon --bots veteran,veteran --report report.html
    nukerisk sim --map my.nrisk --teams 1+3,2+4 --set fog=on --bots veteran,recruit,veteran,recruit
    nukerisk sim --bots veteran/hawk,mine=exec:./mybot --games 100`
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
	case cmd.From != "" && (cmd.Map != "" || cmd.Teams != nil):
		return errors.New("--from has its own map and teams, so it goes without --map and --teams")
	case cmd.BotTimeout <= 0:
		return errors.New("--bot-timeout must be more than 0")
	}
	cmd.config = sim.Config{
		Games: cmd.Games, Seed: cmd.Seed, Pacts: cmd.Pacts, Record: cmd.Records != "",
		Workers: cmp.Or(cmd.Workers, runtime.GOMAXPROCS(0)),
	}
	if cmd.config.Bots, err = findBots(cmd.Bots, outside.Launcher{Context: c.ctx, Timeout: cmd.BotTimeout, Stderr: c.err}); err != nil {
		return err
	}
	if cmd.config.Teams, err = sim.ParseTeams(cmd.Teams, len(cmd.Bots)); err != nil {
		return err
	}
	if cmd.From != "" {
		return nil // the rules wait for the file
	}
	if cmd.config.Variants, err = sim.Variants(cmd.Rules, cmd.Set, cmd.Compare...); err != nil {
		return err
	}
	if cmd.Map != "" && cmd.config.Variants[0].Chosen("map") != "" {
		return errors.New("--map goes without --compare map=A,B")
	}
	return cmd.config.Check()
}

// readFrom gives every variant the position and the map of a file.
func (cmd *simCommand) readFrom(c console) (err error) {
	cfg := &cmd.config
	err = withFile(cmd.From, func(src []byte) (err error) {
		cfg.From, err = sim.LastTurn(src)
		return err
	})
	if err != nil {
		return c.report(err)
	}
	rules := cfg.From.Rules()
	if cfg.Variants, err = sim.VariantsOf(rules.Options, cmd.Rules, cmd.Set, cmd.Compare...); err != nil {
		return err
	}
	if cfg.Variants[0].Chosen("map") != "" {
		return errors.New("--from has its own map, so maps cannot be compared")
	}
	own := atlas.Of(rules.Board)
	for i := range cfg.Variants {
		cfg.Variants[i].Map = own
	}
	return nil
}

// readMaps gives each variant its map, and reads each map once.
func (cmd *simCommand) readMaps(c console) error {
	read := map[string]*atlas.Map{"": nil} // the world needs no drawing until a page is written
	for i, variant := range cmd.config.Variants {
		name := cmp.Or(variant.Chosen("map"), cmd.Map)
		if _, done := read[name]; !done {
			found, err := findMap(name, cmd.Data)
			if err != nil {
				return c.report(err)
			}
			c.warn(found.Warnings)
			if read[name] = found.Map; cmd.Report != "" {
				read[name] = found.Drawn()
			}
		}
		cmd.config.Variants[i].Map = read[name]
	}
	return nil
}

func (cmd *simCommand) Run(c console) error {
	read := cmd.readMaps
	if cmd.From != "" {
		read = cmd.readFrom
	}
	if err := read(c); err != nil {
		return err
	}
	if err := cmd.config.Check(); err != nil {
		return err
	}
	out := report.Output{Summary: c.out, Progress: c.err, Records: cmd.Records, Page: cmd.Report, Origin: cmd.PlayAt}
	switch {
	case cmd.JSON:
		out.Format = report.JSON
	case cmd.CSV:
		out.Format = report.CSV
	}
	return out.Simulate(c.ctx, cmd.config)
}
