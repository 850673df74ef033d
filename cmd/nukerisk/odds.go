package main

import (
	"encoding/json"

	"nukerisk/internal/notation"
	"nukerisk/internal/odds"
)

type oddsCommand struct {
	Attackers int    `arg:"" help:"The armies that can roll, not the one left behind."`
	Defenders int    `arg:"" help:"The armies in the territory attacked."`
	Rules     string `default:"classic" placeholder:"SET" help:"classic (the default), fallout, thermonuclear or armageddon."`
	JSON      bool   `help:"Print JSON."`

	battle odds.Battle
}

func (oddsCommand) Help() string {
	return "Examples:\n\n    nukerisk odds 10 7\n    nukerisk odds 10 10 --rules fallout --json"
}

// AfterApply works out the odds. Its errors are wrong calls.
func (cmd *oddsCommand) AfterApply() error {
	options, err := notation.ParseOptions(cmd.Rules)
	if err != nil {
		return err
	}
	cmd.battle, err = odds.Exact(cmd.Attackers, cmd.Defenders, options.Fallout)
	return err
}

func (cmd *oddsCommand) Run(c console) error {
	if cmd.JSON {
		return json.NewEncoder(c.out).Encode(cmd.battle)
	}
	return cmd.battle.WriteText(c.out)
}
