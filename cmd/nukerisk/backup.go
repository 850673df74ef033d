package main

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/term"

	"nukerisk/internal/storage/sqlite"
)

type backupCommand struct {
	Data string `placeholder:"DIR" type:"path" help:"The folder of saved games. (Default: your data folder.)"`
	File string `arg:"" help:"The copy to write, or - for standard output. An earlier backup there is replaced."`
}

func (backupCommand) Help() string {
	return `"nukerisk restore" puts the copy back.

Examples:

    nukerisk backup games.db
    nukerisk backup --data /var/lib/nukerisk /var/backups/nukerisk.db
    nukerisk backup - | gzip > games.db.gz`
}

func (cmd backupCommand) Run(c console) error {
	dir, err := dataFolder(cmd.Data)
	if err != nil {
		return err
	}
	if cmd.File == "-" {
		if out, ok := c.out.(*os.File); ok && term.IsTerminal(int(out.Fd())) {
			return errors.New("a backup is not written to a terminal: redirect it to a file, and with docker compose add -T")
		}
		return sqlite.BackupTo(c.ctx, dir, c.out)
	}
	if err := sqlite.Backup(c.ctx, dir, cmd.File); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "The games in %s are copied to %s. Keep it private: it holds their secrets.\n", dir, cmd.File)
	return nil
}
