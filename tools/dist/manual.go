package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// copyManual copies the docs into a folder, with every file that they link to, so that no link is dead away from the repository.
func copyManual(project fs.FS, folder string) error {
	copied := map[string]bool{}
	wanted := []string{"README.md", "LICENSE", "docs"}
	visit := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || copied[name] {
			return err
		}
		copied[name] = true
		if isPage(name) {
			p, err := readPage(project, name)
			if err != nil {
				return err
			}
			for _, to := range p.links {
				wanted = append(wanted, to.path)
			}
		}
		content, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		return writeFile(filepath.Join(folder, filepath.FromSlash(name)), content)
	}
	for i := 0; i < len(wanted); i++ {
		if err := fs.WalkDir(project, wanted[i], visit); err != nil {
			return fmt.Errorf("the docs link to %s: %w", wanted[i], err)
		}
	}
	return nil
}

func writeFile(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return os.WriteFile(name, content, 0o666)
}
