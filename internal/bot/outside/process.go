package outside

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// grace is how long a program has to exit by itself once its input is closed.
const grace = time.Second

var errStalled = errors.New("it did not answer")

// A process is a running program. No call on it waits longer than the timeout.
type process struct {
	cmd     *exec.Cmd
	ctx     context.Context
	kill    context.CancelCauseFunc
	timeout time.Duration
	in      io.WriteCloser
	out     *bufio.Scanner
	// sweep kills whatever the program has started and left running.
	sweep func()
}

func (p *program) start() (*process, error) {
	if p.stalls.Load() >= mostStalls {
		return nil, fmt.Errorf("%w in %d games in a row, and is no longer started", errStalled, mostStalls)
	}
	ctx, kill := context.WithCancelCause(p.Context)
	cmd := exec.CommandContext(ctx, p.args[0], p.args[1:]...)
	cmd.Stderr, cmd.WaitDelay = p.Stderr, grace
	isolate(cmd)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		kill(err)
		return nil, err
	}
	// Closing our ends frees a call that waits, even if a child of the program holds the pipes open.
	context.AfterFunc(ctx, func() { _, _ = in.Close(), out.Close() })
	return &process{cmd, ctx, kill, p.Timeout, in, bufio.NewScanner(out), sweeper(cmd)}, nil
}

// timed runs talk, and kills the process if that takes too long.
func (p *process) timed(talk func() error) error {
	timer := time.AfterFunc(p.timeout, func() { p.kill(fmt.Errorf("%w within %s", errStalled, p.timeout)) })
	defer timer.Stop()
	err := talk()
	if cause := context.Cause(p.ctx); cause != nil {
		return cause
	}
	return err
}

func (p *process) send(message any) error {
	if json.NewEncoder(p.in).Encode(message) != nil {
		return p.exited()
	}
	return nil
}

// receive returns the next line that is not blank.
func (p *process) receive() (string, error) {
	for p.out.Scan() {
		if line := strings.TrimSpace(p.out.Text()); line != "" {
			return line, nil
		}
	}
	if errors.Is(p.out.Err(), bufio.ErrTooLong) {
		return "", fmt.Errorf("it wrote a line of over %d KB", bufio.MaxScanTokenSize>>10)
	}
	return "", p.exited()
}

// exited explains a pipe that has closed.
func (p *process) exited() error {
	_ = p.cmd.Wait() // the state says more
	return fmt.Errorf("it stopped before the game's end (%s)", p.cmd.ProcessState)
}

// stop ends the process, after a moment in which it may end itself, and all that it started.
func (p *process) stop(patience time.Duration) {
	_ = p.in.Close()
	timer := time.AfterFunc(patience, func() { p.kill(nil) })
	_ = p.cmd.Wait() // how it exits after its game does not matter
	timer.Stop()
	p.sweep()
	p.kill(nil)
}
