package internal

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestPackagesImportOnlyThoseAboveThem(t *testing.T) {
	doc, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	table, _, _ := strings.Cut(string(doc), "| elsewhere |")
	var layers []string
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)` \\|").FindAllStringSubmatch(table, -1) {
		layers = append(layers, row[1])
	}
	layerOf := func(path string) int {
		top, _, _ := strings.Cut(filepath.ToSlash(path), "/")
		return slices.Index(layers, top)
	}
	err = filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || dir == "." {
			return err
		}
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			return nil // a folder of data
		}
		if layerOf(dir) < 0 {
			t.Errorf("docs/architecture.md does not list %s", dir)
		}
		for _, path := range pkg.Imports {
			if imported, ok := strings.CutPrefix(path, "nukerisk/internal/"); ok && layerOf(imported) > layerOf(dir) {
				t.Errorf("%s imports %s, which is below it", dir, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
