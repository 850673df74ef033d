package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/odds"
)

type oddsCommand struct {
	Attackers    int      `arg:"" help:"The armies that can roll, not the one left behind. After a salvo it may be 0."`
	Defenders    int      `arg:"" help:"The armies in the territory attacked."`
	Rules        string   `placeholder:"SET" help:"classic (the default), fallout, thermonuclear (the default with --weapons) or armageddon."`
	Set          []string `placeholder:"OPTION=VALUE" help:"Set an option of the rules, such as yield=2. May be repeated."`
	Weapons      int      `placeholder:"N" help:"Launch a salvo of so many weapons before the attack."`
	Interceptors int      `placeholder:"N" help:"The defender's weapons in range. He shoots down all that he can."`
	Doubled      bool     `help:"The salvo is doubled by the first strike."`
	JSON         bool     `help:"Print JSON."`

	answer struct {
		odds.Battle             // zero if no attack follows the salvo
		Salvo       *odds.Salvo `json:"salvo,omitempty"`
	}
}

func (oddsCommand) Help() string {
	return `Examples:

    nukerisk odds 10 7
    nukerisk odds 10 10 --rules fallout --json
    nukerisk odds 6 12 --weapons 5 --interceptors 2 --set yield=2`
}

// AfterApply works out the odds. Its errors are wrong calls.
func (cmd *oddsCommand) AfterApply() error {
	fires, usual := cmd.Weapons != 0, game.Classic
	if fires {
		usual = game.Thermonuclear
	}
	options, err := notation.ParseOptions(cmp.Or(cmd.Rules, usual.ID), cmd.Set...)
	switch {
	case err != nil:
		return err
	case fires && !options.Weapons:
		return fmt.Errorf("--weapons needs weapons in the game, and %s has none", options.ID)
	case cmd.Doubled && !options.FirstStrike && fires:
		return errors.New("--doubled needs first-strike=on")
	case !fires && (cmd.Interceptors != 0 || cmd.Doubled):
		return errors.New("--interceptors and --doubled need a salvo: add --weapons")
	}
	defenders := cmd.Defenders
	if fires {
		salvo, err := odds.Fire(options.Dials, cmd.Doubled, cmd.Weapons, cmd.Interceptors, defenders)
		cmd.answer.Salvo, defenders = &salvo, salvo.Survivors
		if err != nil || salvo.Wasteland || cmd.Attackers == 0 {
			return err
		}
	}
	cmd.answer.Battle, err = odds.Exact(cmd.Attackers, defenders, options.Fallout)
	return err
}

func (cmd *oddsCommand) Run(c console) error {
	if cmd.JSON {
		return json.NewEncoder(c.out).Encode(cmd.answer)
	}
	if salvo := cmd.answer.Salvo; salvo != nil {
		if err := salvo.WriteText(c.out); err != nil || cmd.answer.AttackersLeft == nil {
			return err
		}
		fmt.Fprint(c.out, "\nThen ")
	}
	return cmd.answer.WriteText(c.out)
}
