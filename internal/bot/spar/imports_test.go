package spar_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// dependencies returns each package that matches the pattern, with all that it imports, directly or not.
func dependencies(t *testing.T, pattern string) map[string][]string {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, pattern).Output()
	if err != nil {
		t.Fatalf("go list %s: %v", pattern, err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		words := strings.Fields(line)
		all[words[0]] = words[1:]
	}
	return all
}

// The command line and the trainer hand the sparring players to the simulator, so nothing in internal needs them.
func TestNoInternalPackageLinksTheSparringPlayers(t *testing.T) {
	all := dependencies(t, "nukerisk/internal/...")
	if all["nukerisk/internal/table"] == nil {
		t.Fatal("go list did not find the table")
	}
	for pkg, imports := range all {
		if slices.Contains(imports, "nukerisk/internal/bot/spar") {
			t.Errorf("%s links the sparring players and their weights", pkg)
		}
	}
}

// A browser downloads the roster, and all that it imports, as WebAssembly.
func TestTheRosterLinksNothingHeavy(t *testing.T) {
	const roster = "nukerisk/internal/bot/roster"
	imports := dependencies(t, roster)[roster]
	if len(imports) == 0 {
		t.Fatal("go list did not find the roster")
	}
	for _, heavy := range []string{"html/template", "text/template", "regexp", "image", "net", "os/exec", "encoding/json"} {
		if slices.Contains(imports, heavy) {
			t.Errorf("the roster links %s", heavy)
		}
	}
}
