// Wiregen writes the client's TypeScript types from the Go ones. Run it with `make wire`.
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"nukerisk/internal/text/names"
)

const output = "web/src/wire.gen.ts"

// packages are those whose types go over the wire.
var packages = []string{"internal/protocol/wire", "internal/maps/atlas", "internal/protocol/api"}

func main() {
	text, err := generate(".")
	if err == nil {
		err = os.WriteFile(output, []byte(text), 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "wiregen:", err)
		os.Exit(1)
	}
}

// generate returns the output for the project at root.
func generate(root string) (string, error) {
	text := "// Code generated from " + names.List(packages) + " by `make wire`. DO NOT EDIT.\n"
	for _, dir := range packages {
		declarations, err := typeScript(filepath.Join(root, dir))
		if err != nil {
			return "", err
		}
		text += declarations
	}
	return text, nil
}
