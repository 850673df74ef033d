//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/testkit/servertest"
)

// inTerminal starts a command line as a shell would: in a process group of its own, and with no signal ignored.
func inTerminal(t *testing.T, env []string, args ...string) (*exec.Cmd, io.ReadCloser) {
	// A child ignores what its parent does, as under `nohup make test &`, but not what its parent catches.
	for _, s := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(s) {
			signal.Notify(make(chan os.Signal, 1), s)
		}
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append(append(os.Environ(), asProgram+"=1"), env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	out, _ := cmd.StdoutPipe()
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		cmd.Process.Kill()
		cmd.Wait()
	})
	return cmd, out
}

func addressIn(t *testing.T, out io.Reader) string {
	var printed string
	for lines := bufio.NewScanner(out); lines.Scan(); printed += lines.Text() + "\n" {
		if _, url, found := strings.Cut(lines.Text(), "is running at "); found {
			return url
		}
	}
	t.Fatalf("the server printed %q", printed)
	return ""
}

// A script is a shell script that holds a pipe open, as do all its children:
// the pipe ends when the last of them has.
type script struct {
	dir  string
	pipe *os.File
}

func newScript(t *testing.T, body string, names ...string) *script {
	s := &script{dir: t.TempDir()}
	pipe := filepath.Join(s.dir, "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	// A process that is forked meanwhile would hold the file open, and make it busy.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	for _, name := range names {
		os.WriteFile(filepath.Join(s.dir, name), fmt.Appendf(nil, "#!/bin/sh\nexec 3>'%s'\n%s\n", pipe, body), 0o700)
	}
	return s
}

// started waits for the script to run.
func (s *script) started(t *testing.T) {
	var err error
	if s.pipe, err = os.Open(filepath.Join(s.dir, "pipe")); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.pipe.Close() })
}

// ended waits for the script and its children to end, and returns what they wrote.
func (s *script) ended(t *testing.T) string {
	s.pipe.SetDeadline(time.Now().Add(time.Minute))
	text, err := io.ReadAll(s.pipe)
	if err != nil {
		t.Fatalf("something is still running: %v", err)
	}
	return string(text)
}

func TestClosingTheTerminalLeavesAWholeDatabase(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server, out := inTerminal(t, nil, os.Args[0], "--no-open", "--listen", "127.0.0.1:0", "--data", data)
	device := servertest.NewDevice(t, addressIn(t, out))
	tab := device.Open(device.Create(withOneBot(game.Classic)))
	out.Close()
	server.Process.Signal(syscall.SIGHUP)
	tab.Closed()
	server.Process.Signal(syscall.SIGHUP)
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
	copied := t.TempDir()
	os.Rename(filepath.Join(data, "nukerisk.db"), filepath.Join(copied, "nukerisk.db"))
	if _, device.URL = serveProcess(t, copied); len(device.Tables()) != 1 {
		t.Error("the one file does not hold the game")
	}
}

func TestNohupKeepsTheServerRunning(t *testing.T) {
	t.Parallel()
	server, out := inTerminal(t, nil, "nohup", os.Args[0], "--no-open", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	device := servertest.NewDevice(t, addressIn(t, out))
	server.Process.Signal(syscall.SIGHUP)
	tab := device.Open(device.Create(withOneBot(game.Classic)))
	tab.Play(servertest.Choose(tab.Legal))
}

func TestCtrlCSparesTheBrowser(t *testing.T) {
	t.Parallel()
	browser := newScript(t, `until [ -e "$0.quit" ] || [ ! -e "$0" ]; do sleep 0.05; done; echo alive >&3`, "xdg-open", "open")
	server, _ := inTerminal(t, []string{"PATH=" + browser.dir + ":" + os.Getenv("PATH")}, os.Args[0], "--listen", "127.0.0.1:0", "--data", t.TempDir())
	browser.started(t)
	syscall.Kill(-server.Process.Pid, syscall.SIGINT)
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
	for _, name := range []string{"xdg-open.quit", "open.quit"} {
		os.WriteFile(filepath.Join(browser.dir, name), nil, 0o600)
	}
	if browser.ended(t) != "alive\n" {
		t.Error("the browser was killed")
	}
}

func TestSimLeavesNothingRunning(t *testing.T) {
	t.Parallel()
	const child = "sleep 90 >/dev/null 2>&1 </dev/null &\n"
	for name, c := range map[string]struct {
		bot    string
		signal syscall.Signal
	}{
		"a bot that exits":     {child + "exit 0", 0},
		"a bot that forfeits":  {child + "echo nonsense; cat >/dev/null", 0},
		"Ctrl-C":               {child + "sleep 90", syscall.SIGINT},
		"the terminal closing": {child + "sleep 90", syscall.SIGHUP},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bot := newScript(t, c.bot, "bot")
			sim, _ := inTerminal(t, nil, os.Args[0], "sim", "--games", "1", "--bot-timeout", "5m", "--bots", "recruit,exec:"+filepath.Join(bot.dir, "bot"))
			bot.started(t)
			syscall.Kill(-sim.Process.Pid, c.signal)
			bot.ended(t)
			if err := sim.Wait(); err != nil {
				t.Error(err)
			}
		})
	}
}
