package outside

import (
	"os/exec"
	"syscall"
)

// isolate gives a program its own process group, so that the console's Ctrl-C
// does not look like its crash.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}
