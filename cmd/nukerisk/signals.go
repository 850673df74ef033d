package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilStopped returns a context that ends at Ctrl-C, at SIGTERM, or when the
// terminal closes, so that a command can save its work and stop its programs.
func untilStopped() context.Context {
	// A second interrupt ends the process at once.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	// A second hang-up does not: the shell and the kernel each send one. Under nohup, none counts.
	if !signal.Ignored(syscall.SIGHUP) {
		hangUps := make(chan os.Signal, 1)
		signal.Notify(hangUps, syscall.SIGHUP)
		go func() {
			<-hangUps
			stop()
		}()
	}
	// Output whose reader has gone fails as any write does, and kills nothing midway.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return ctx
}
