package main

import (
	"fmt"

	"nukerisk/internal/rules/fair"
)

type verifyCommand struct {
	File       string `arg:"" help:"A finished game (.nrisk), as downloaded."`
	Commitment string `placeholder:"HASH" help:"The hash that the table showed while you played."`
}

func (verifyCommand) Help() string {
	return "Example:\n\n    nukerisk verify game.nrisk --commitment 5e88…42d8   (all 64 digits)"
}

func (cmd verifyCommand) Run(c console) error {
	return c.report(withFile(cmd.File, func(src []byte) error {
		proof, err := fair.Verify(src, cmd.Commitment)
		if err != nil {
			return err
		}
		fmt.Fprintf(c.out, "Every die (%d) and shuffle (%d) follows from the seed.\n", proof.Dice, proof.Shuffles)
		if proof.FromPosition {
			fmt.Fprintln(c.out, "The game began at a position, whose armies and hands did not come from the seed.")
		}
		if cmd.Commitment != "" {
			fmt.Fprintln(c.out, "The seed matches the commitment that you noted.")
		} else {
			fmt.Fprintf(c.out, "Its commitment is %s\nThat proves something only if you saw the same hash during the game: give it as --commitment.\n", proof.Commitment)
		}
		return nil
	}))
}
