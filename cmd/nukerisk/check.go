package main

import (
	"fmt"
	"runtime/debug"

	"nukerisk/internal/rules/notation"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Files in the notation (.nrisk)."`
}

func (checkCommand) Help() string { return "Example:\n\n    nukerisk check scenarios/*.nrisk" }

func (cmd checkCommand) Run(c console) error {
	// Reading a large file makes several passing copies of it, which would otherwise all be in memory at once.
	defer debug.SetGCPercent(debug.SetGCPercent(20))
	failures := 0
	for _, name := range cmd.Files {
		if err := c.ctx.Err(); err != nil {
			return err
		}
		if err := withFile(name, notation.Check); err != nil {
			fmt.Fprintln(c.out, err)
			failures++
		}
	}
	fmt.Fprintf(c.out, "%d passed, %d failed\n", len(cmd.Files)-failures, failures)
	if failures > 0 {
		return errReported
	}
	return nil
}
