//go:build unix

package sqlite

import (
	"os"
	"syscall"
)

// giveToOwnerOf lets the server's own user have what root has made in its folder. For anybody else it does nothing.
func giveToOwnerOf(dir, path string) {
	if info, err := os.Stat(dir); err == nil {
		owner := info.Sys().(*syscall.Stat_t)
		os.Lchown(path, int(owner.Uid), int(owner.Gid))
	}
}
