package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var project = os.DirFS("../..")

// deadLinks checks every link of every page, and counts them.
func deadLinks(t *testing.T, files fs.FS) (dead []string, checked int) {
	t.Helper()
	pages := map[string]page{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && slices.Contains([]string{".git", "node_modules", "dist", "bin", "test-results"}, entry.Name()):
			return fs.SkipDir
		case isPage(name):
			pages[name], err = readPage(files, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, p := range pages {
		for _, to := range p.links {
			if _, err := fs.Stat(files, to.path); err != nil || to.anchor != "" && !pages[to.path].anchors[to.anchor] {
				dead = append(dead, strings.TrimSuffix(fmt.Sprintf("%s: %s#%s", name, to.path, to.anchor), "#"))
			}
			checked++
		}
	}
	return slices.Sorted(slices.Values(dead)), checked
}

func TestDeadLinksAreFound(t *testing.T) {
	dead, checked := deadLinks(t, fstest.MapFS{
		"README.md": {Data: []byte("[a](docs/a.md#whats-in-odds-1) [b](docs/a.md#gone) ![c](c.png) [d](docs) [e](https://example.org) `[f](f.md)`")},
		"docs/a.md": {Data: []byte("# What's in `odds`\n## What's in `odds`\n\n| x |\n|---|\n| [g](../../g.md) [h](#whats-in-odds) |\n")},
	})
	if want := []string{"README.md: c.png", "README.md: docs/a.md#gone", "docs/a.md: ../g.md"}; !slices.Equal(dead, want) || checked != 6 {
		t.Errorf("of %d links, these are dead: %q", checked, dead)
	}
}

func TestEveryLinkInTheRepositoryResolves(t *testing.T) {
	if dead, checked := deadLinks(t, project); len(dead) > 0 || checked == 0 {
		t.Errorf("of %d links, these are dead: %q", checked, dead)
	}
}

func TestEveryLinkInAnArchiveResolves(t *testing.T) {
	stage := t.TempDir()
	if err := copyManual(project, filepath.Join(stage, "nukerisk")); err != nil {
		t.Fatal(err)
	}
	packed, _ := zipOf(os.DirFS(stage))
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if dead, checked := deadLinks(t, archive); len(dead) > 0 || checked == 0 {
		t.Errorf("of %d links, these are dead: %q", checked, dead)
	}
}

func TestEveryModuleThatIsLinkedInHasItsLicences(t *testing.T) {
	t.Chdir("../..")
	for _, p := range append([]platform{browser}, platforms...) {
		bundled := folders{}
		if err := bundled.addGo(p); err != nil {
			t.Fatal(err)
		}
		text, err := bundled.licences()
		if err != nil {
			t.Errorf("%s/%s: %v", p.os, p.arch, err)
		}
		// The notices of gzhttp, and of the Cephes functions in gonum, are not at the top of their modules.
		for _, nested := range []string{"The New York Times Company", "Stephen L. Moshier"} {
			if p != browser && !bytes.Contains(text, []byte(nested)) {
				t.Errorf("%s/%s lacks the notice of %s", p.os, p.arch, nested)
			}
		}
	}
}

func TestAFolderWithNoLicenceStopsTheRelease(t *testing.T) {
	if _, err := (folders{"library": {t.TempDir()}}).licences(); err == nil || !strings.Contains(err.Error(), "library") {
		t.Errorf("got %v", err)
	}
}

func TestNoLicenceCanEndItsComment(t *testing.T) {
	if got := string(withComment([]byte("<p>"), []byte("a --> b --!> <c>"))); strings.Count(got, ">") != 2 || !strings.HasSuffix(got, "-->\n") {
		t.Errorf("got %q", got)
	}
}
