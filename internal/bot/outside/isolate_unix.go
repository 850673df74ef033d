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
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
