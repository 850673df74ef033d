package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAProgramWithoutLineNumbersRunsAndNamesItsFunctions(t *testing.T) {
	module, moduleErr := buildWasm("./testdata/fault")
	glue, glueErr := wasmGlue()
	path := filepath.Join(t.TempDir(), "fault.wasm")
	if moduleErr != nil || glueErr != nil || os.WriteFile(path, module, 0o666) != nil {
		t.Fatal(moduleErr, glueErr)
	}
	node := exec.Command("node", "-", path)
	node.Stdin = strings.NewReader(string(glue) + `
		const go = new Go();
		WebAssembly.instantiate(require("fs").readFileSync(process.argv[2]), go.importObject).then(({ instance }) => go.run(instance));`)
	out, err := node.CombinedOutput()
	if text := string(out); err != nil || !strings.Contains(text, "recovered 50005000") || !strings.Contains(text, "main.stumble") || strings.Contains(text, "main.go") {
		t.Errorf("%v: %s", err, text)
	}
}
