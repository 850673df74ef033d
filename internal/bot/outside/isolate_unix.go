//go:build unix

package outside

import (
	"os/exec"
	"syscall"
)

// isolate gives a program its own process group: the terminal's Ctrl-C then
// does not look like its crash, and killing it kills what it started.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return killGroup(cmd) }
}

// sweeper returns what kills the children of a started program. Its group outlives it.
func sweeper(cmd *exec.Cmd) func() { return func() { _ = killGroup(cmd) } }

func killGroup(cmd *exec.Cmd) error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
