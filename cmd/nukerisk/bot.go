package main

import (
	"context"
	"os"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/bot/speaker"
)

type botCommand struct {
	Name string `arg:"" help:"random, recruit, veteran or general."`

	kind bot.Kind
}

func (*botCommand) Help() string {
	return `Reads the bot protocol's messages on standard input, and answers on standard output.

Examples:

    nukerisk sim --bots "general,exec:./older-nukerisk bot general"`
}

func (cmd *botCommand) AfterApply() (err error) {
	cmd.kind, err = roster.Find(strings.ToLower(cmd.Name))
	return err
}

func (cmd *botCommand) Run(c console) error {
	spoken := make(chan error, 1)
	go func() { spoken <- speaker.Speak(cmd.kind, os.Stdin, c.out) }()
	select {
	case err := <-spoken:
		return err
	case <-c.ctx.Done(): // a read of standard input cannot be interrupted
		return context.Cause(c.ctx)
	}
}
