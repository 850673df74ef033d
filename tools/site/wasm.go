package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// inlined are the packages in which bots, and the drawing of a map, spend their time. Without inlining, each loop
// over a set allocates a closure. Everywhere else it is not worth the download that it adds.
var inlined = []string{
	"math", "math/bits", "nukerisk/internal/bot/...", "nukerisk/internal/maps/draw",
	"nukerisk/internal/rules/board", "nukerisk/internal/rules/game", "nukerisk/internal/rules/odds", "nukerisk/internal/rules/wipeout",
}

// buildWasm compiles a command for a browser.
func buildWasm(command string, tags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "nukerisk-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "out.wasm")
	args := []string{"build", "-o", out, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l", "-tags=" + strings.Join(append(tags, "simd"), ",")}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	build := exec.Command("go", append(args, command)...)
	// Every browser that the client runs in has these instructions.
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building %s: %w\n%s", command, err, output)
	}
	module, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return joinSegments(module, dropLineNumbers)
}

// wasmGlue returns the script that runs a Go program. It must come from the toolchain that compiled the program.
func wasmGlue() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}
