package internal

import (
	"go/build"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers returns the folders of internal, in the order in which the architecture page lists them.
func layers(t *testing.T) (folders []string) {
	doc, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)/` \\|").FindAllStringSubmatch(string(doc), -1) {
		folders = append(folders, row[1])
	}
	return folders
}

// imports returns what each package imports, its tests aside, by its path below internal.
func imports(t *testing.T) map[string][]string {
	all := map[string][]string{}
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || dir == "." {
			return err
		}
		if pkg, err := build.ImportDir(dir, 0); err == nil { // otherwise it is a folder of data
			all[filepath.ToSlash(dir)] = pkg.Imports
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestFoldersImportOnlyThoseAboveThem(t *testing.T) {
	folders := layers(t)
	layerOf := func(path string) int {
		top, _, _ := strings.Cut(path, "/")
		return slices.Index(folders, top)
	}
	for pkg, paths := range imports(t) {
		if layerOf(pkg) < 0 {
			t.Errorf("docs/architecture.md does not list the folder of %s", pkg)
		}
		for _, path := range paths {
			if imported, ok := strings.CutPrefix(path, "nukerisk/internal/"); ok && layerOf(imported) > layerOf(pkg) {
				t.Errorf("%s imports %s, which is below it", pkg, imported)
			}
		}
	}
}

func TestTheAppNeedsNeitherHTTPNorSQL(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "./app")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil || !slices.Contains(strings.Fields(string(out)), "nukerisk/internal/table") {
		t.Fatalf("%v: %s", err, out)
	}
	for _, path := range strings.Fields(string(out)) {
		if path == "net/http" || path == "database/sql" {
			t.Errorf("app depends on %s", path)
		}
	}
}
