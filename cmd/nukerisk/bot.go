package main

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/outside"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/bot/speaker"
)

type botCommand struct {
	Name string `arg:"" help:"random, recruit, cadet, veteran or general; or with a character, as in veteran/hawk."`

	kind bot.Kind
}

func (*botCommand) Help() string {
	return `Reads the bot protocol's messages on standard input, and answers on standard output.

Examples:

    nukerisk sim --bots "general,exec:./older-nukerisk bot general"`
}

func (cmd *botCommand) AfterApply() (err error) {
	cmd.kind, err = spar.Find(strings.ToLower(cmd.Name))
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

var shortName = regexp.MustCompile(`^[\pL\pN._-]{1,30}$`)

// findBots reads a list of BOT or NAME=BOT. Results go by name, so no two bots may share one.
func findBots(specs []string, launcher outside.Launcher) (kinds []bot.Kind, err error) {
	named := map[string]string{}
	for _, spec := range specs {
		spec = strings.TrimSpace(spec)
		name, rest, renamed := strings.Cut(spec, "=")
		if renamed = renamed && !strings.HasPrefix(spec, outside.Prefix); renamed {
			if spec = rest; !shortName.MatchString(name) {
				return nil, fmt.Errorf("a bot's name is up to 30 letters, digits, dots and dashes, not %.40q", name)
			}
		}
		kind, err := findBot(spec, launcher)
		if err != nil {
			return nil, err
		}
		proper := kind.Name
		if renamed {
			kind.Name = name
		}
		if other, taken := named[kind.Name]; taken && other != proper {
			return nil, fmt.Errorf("the name %q is given to both %s and %s", kind.Name, other, proper)
		}
		named[kind.Name], kinds = proper, append(kinds, kind)
	}
	return kinds, nil
}

func findBot(spec string, launcher outside.Launcher) (bot.Kind, error) {
	if command, ok := strings.CutPrefix(spec, outside.Prefix); ok {
		return launcher.Kind(command)
	}
	return spar.Find(strings.ToLower(spec))
}
