package main

import (
	"fmt"
	"os"

	"nukerisk/internal/storage/sqlite"
)

type restoreCommand struct {
	Data string `placeholder:"DIR" type:"path" help:"The folder of saved games. (Default: your data folder.)"`
	File string `arg:"" help:"The backup, or - for standard input."`
}

func (restoreCommand) Help() string {
	return `Stop the server first. The backup is checked before anything is touched. The old database is
set aside in the data folder, and the certificates stay.

Examples:

    nukerisk restore games.db
    gunzip < games.db.gz | nukerisk restore --data /var/lib/nukerisk -`
}

func (cmd restoreCommand) Run(c console) error {
	dir, err := dataFolder(cmd.Data)
	if err != nil {
		return err
	}
	var aside string
	if cmd.File == "-" {
		aside, err = sqlite.Restore(c.ctx, dir, os.Stdin)
	} else {
		aside, err = sqlite.RestoreFile(c.ctx, dir, cmd.File)
	}
	if err == nil {
		fmt.Fprintf(c.out, "The backup is restored in %s. Start the server again.\n", dir)
	}
	if aside != "" {
		fmt.Fprintf(c.out, "The old database is in %s. Delete that once all is well.\n", aside)
	}
	return err
}
