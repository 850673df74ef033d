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
	"sync"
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

// A program is a command. It is started afresh for a game unless a process has stayed from an earlier one.
type program struct {
	Launcher
	args   []string
	stalls atomic.Int32 // games in a row

	mu   sync.Mutex
	idle []*process
}

// acquire returns a process for one game: one that has stayed from an earlier game, or a new one.
func (p *program) acquire() (*process, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	last := len(p.idle) - 1
	if last < 0 {
		return p.start()
	}
	stayed := p.idle[last]
	p.idle = p.idle[:last]
	return stayed, nil
}

// keep takes back a process that stays for another game.
func (p *program) keep(stayed *process) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, stayed)
}

// release stops the processes that have stayed.
func (p *program) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	var stopping sync.WaitGroup
	for _, stayed := range p.idle {
		stopping.Go(func() { stayed.stop(grace) })
	}
	stopping.Wait()
	p.idle = nil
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
		Name:    Prefix + command,
		New:     func(seed uint64) bot.Bot { return &player{program: p, seed: seed, standIn: random.New(seed)} },
		Release: p.release,
	}, nil
}
