// Package outside lets a program in any language take a seat. The protocol is
// docs/bot-protocol.md. Only the command line may name a program.
package outside

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/random"
)

// Prefix marks a bot's name as a command to run.
const Prefix = "exec:"

// mostStalls is how many games in a row a program may stall before it is no
// longer started, so that it cannot hold up a long run.
const mostStalls = 3

// A Launcher says how programs are run.
type Launcher struct {
	Context context.Context // its end stops them all
	Timeout time.Duration   // for each answer
	Stderr  io.Writer       // gets what they write there
}

// A program is a command, started afresh for each game.
type program struct {
	Launcher
	args   []string
	stalls atomic.Int32 // games in a row
}

// Kind returns the bot that runs a command: a program's path, or a program and
// its arguments separated by spaces.
func (l Launcher) Kind(command string) (bot.Kind, error) {
	args := strings.Fields(command)
	if len(args) == 0 {
		return bot.Kind{}, errors.New(Prefix + " needs a program, as in " + Prefix + "./mybot")
	}
	if _, err := exec.LookPath(command); err == nil {
		args = []string{command} // a path with spaces in it
	}
	if _, err := exec.LookPath(args[0]); err != nil {
		return bot.Kind{}, fmt.Errorf("cannot run the bot %q: %w", args[0], errors.Unwrap(err))
	}
	p := &program{Launcher: l, args: args}
	return bot.Kind{
		Name: Prefix + command,
		New:  func(seed uint64) bot.Bot { return &player{program: p, seed: seed, standIn: random.New(seed)} },
	}, nil
}
