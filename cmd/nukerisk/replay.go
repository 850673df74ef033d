package main

import "nukerisk/internal/rules/narrate"

type replayCommand struct {
	File string `arg:"" help:"A saved game (.nrisk)."`
}

func (replayCommand) Help() string { return "Example:\n\n    nukerisk replay game.nrisk" }

func (cmd replayCommand) Run(c console) error {
	return c.report(withFile(cmd.File, func(src []byte) error { return narrate.Replay(c.out, src) }))
}
