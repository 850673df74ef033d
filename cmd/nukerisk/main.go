// Nukerisk plays, checks and simulates Risk with nuclear war.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
)

// version is set by make dist.
var version string

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve   serveCommand   `cmd:"" default:"withargs" help:"Play in the browser. This is the default command."`
	Check   checkCommand   `cmd:"" help:"Play files in the notation, and test their checks."`
	Replay  replayCommand  `cmd:"" help:"Tell a saved game in words."`
	Review  reviewCommand  `cmd:"" help:"Find a game's costliest decisions, or the best line in a position."`
	Verify  verifyCommand  `cmd:"" help:"Check a finished game's dice against its commitment."`
	Odds    oddsCommand    `cmd:"" help:"Work out the exact odds of a battle."`
	Map     mapCommand     `cmd:"" help:"List, show and install maps, those of Domination and Conquest too."`
	Sim     simCommand     `cmd:"" help:"Play many games between bots, and count what happens."`
	Backup  backupCommand  `cmd:"" help:"Copy all saved games to one file, even while they are being played."`
	Restore restoreCommand `cmd:"" help:"Put a backup in place of the saved games."`
	Health  healthCommand  `cmd:"" help:"Ask a running server whether it is well."`
	Bot     botCommand     `cmd:"" help:"Play as one of our bots, in the bot protocol."`
}

const description = `Risk with nuclear war: Fallout, Thermonuclear, both at once, or neither.

Examples:

    nukerisk                        play in the browser
    nukerisk serve --listen :8080   play with friends
    nukerisk replay game.nrisk      tell a saved game in words
    nukerisk review game.nrisk      find its costliest decisions
    nukerisk odds 10 7              the odds of a battle
    nukerisk sim --rules fallout --bots veteran,recruit,recruit`

// A console is what a command runs in. Results go to out and progress to err;
// ctx ends at an interrupt.
type console struct {
	ctx      context.Context
	out, err io.Writer
}

// The exit statuses.
const (
	succeeded = iota
	failed
	miscalled
)

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

func main() {
	os.Exit(run(os.Args[1:], console{untilStopped(), os.Stdout, os.Stderr}))
}

func run(args []string, c console) int {
	answered := false // by --help or --version
	parser := kong.Must(new(commands),
		kong.Name("nukerisk"), kong.Description(description), kong.Vars{"version": "nukerisk " + buildVersion()},
		kong.Writers(c.out, c.err), kong.Bind(c), kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	command, err := parser.Parse(args)
	switch {
	case answered:
		return succeeded
	case err != nil:
		fmt.Fprintf(c.err, "nukerisk: %v\nRun \"nukerisk --help\" for the commands and their flags.\n", err)
		return miscalled
	}
	err = command.Run()
	if err == nil {
		return succeeded
	}
	if !errors.Is(err, errReported) && !errors.Is(err, syscall.EPIPE) {
		fmt.Fprintln(c.err, "nukerisk:", err)
	}
	return failed
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
