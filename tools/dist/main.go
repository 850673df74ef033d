// Dist builds the release archives into dist/. Run it through make dist, from
// the top of the project.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

const out = "dist"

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

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: make dist [VERSION=v1.0.0]")
	}
	if err := release(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func release(version string) error {
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	var sums []byte
	for _, p := range platforms {
		name, archive, err := p.pack(version)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", p.os, p.arch, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o666)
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
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	for _, name := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), text, 0o666)
		}
		if err != nil {
			return err
		}
	}
	licences, err := p.licences()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "THIRD-PARTY-LICENSES.txt"), licences, 0o666); err != nil {
		return err
	}
	return p.goCommand("build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", folder, "./cmd/nukerisk").Run()
}
