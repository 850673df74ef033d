// Dist builds all that a release has into dist/release: the archives, the site and the
// one file. Run it through make dist, from the top of the project.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

var out = filepath.Join("dist", "release")

type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// goCommand runs the go tool for the platform, without cgo.
func (p platform) goCommand(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch), os.Stderr
	return cmd
}

// programs are those that are built for the platform.
func (p platform) programs() []string {
	if p == browser {
		return []string{"./cmd/engine", "./cmd/importer"}
	}
	return []string{"./cmd/nukerisk"}
}

func main() {
	log.SetFlags(0)
	siteOnly := flag.Bool("site", false, "only add the licences to dist/site")
	flag.Parse()
	var err error
	switch {
	case *siteOnly:
		_, err = licenseSite()
	case flag.NArg() == 1:
		err = release(flag.Arg(0))
	default:
		log.Fatal("usage: make dist [VERSION=v1.0.0]")
	}
	if err != nil {
		log.Fatal(err)
	}
}

func release(version string) error {
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	files, err := packSite(version)
	if err != nil {
		return fmt.Errorf("the site: %w", err)
	}
	for _, p := range platforms {
		name, archive, err := p.pack(version)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", p.os, p.arch, err)
		}
		files[name] = archive
	}
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := writeFile(filepath.Join(out, name), files[name]); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(files[name]), name)
		fmt.Println(filepath.Join(out, name))
	}
	return writeFile(filepath.Join(out, "SHA256SUMS"), sums)
}

// pack returns a platform's archive and its name.
func (p platform) pack(version string) (name string, archive []byte, err error) {
	folder := fmt.Sprintf("nukerisk-%s-%s-%s", version, p.os, p.arch)
	stage := filepath.Join(out, "stage")
	defer os.RemoveAll(stage)
	if err := p.gather(filepath.Join(stage, folder), version); err != nil {
		return "", nil, err
	}
	if p.os == "windows" {
		archive, err = zipOf(os.DirFS(stage))
		return folder + ".zip", archive, err
	}
	archive, err = tarOf(os.DirFS(stage))
	return folder + ".tar.gz", archive, err
}

// gather puts the program, the manual and the licences in a folder.
func (p platform) gather(folder, version string) error {
	if err := copyManual(os.DirFS("."), folder); err != nil {
		return err
	}
	licences, err := p.licences()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "THIRD-PARTY-LICENSES.txt"), licences, 0o666); err != nil {
		return err
	}
	return p.goCommand("build", "-trimpath", "-pgo", "cmd/nukerisk/release.pgo", "-ldflags", "-s -w -X main.version="+version, "-o", folder, "./cmd/nukerisk").Run()
}
