//go:build unix

package main

import (
	"os/exec"
	"syscall"
)

// detach puts a program beyond the terminal's Ctrl-C and hang-up.
func detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
