//go:build !unix

package sqlite

// giveToOwnerOf has nothing to do where a file takes its permissions from its folder.
func giveToOwnerOf(dir, path string) {}
