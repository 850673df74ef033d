package main

import (
	"fmt"

	"nukerisk/internal/storage/sqlite"
)

type backupCommand struct {
	Data string `placeholder:"DIR" type:"path" help:"The folder of saved games. (Default: your data folder.)"`
	File string `arg:"" help:"The copy to write. An earlier backup there is replaced."`
}

func (backupCommand) Help() string {
	return `To restore, put the copy in an empty data folder as nukerisk.db.

Examples:

    nukerisk backup games.db
    nukerisk backup --data /var/lib/nukerisk /var/backups/nukerisk.db`
}

func (cmd backupCommand) Run(c console) error {
	dir, err := dataFolder(cmd.Data)
	if err != nil {
		return err
	}
	if err := sqlite.Backup(c.ctx, dir, cmd.File); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "The games in %s are copied to %s. Keep it private: it holds their secrets.\n", dir, cmd.File)
	return nil
}
