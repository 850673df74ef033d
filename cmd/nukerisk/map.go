package main

import (
	"errors"
	"fmt"
	"log/slog"
	"text/tabwriter"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/addedmaps/mapfiles"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table/journal"
)

type mapCommand struct {
	Data string `placeholder:"DIR" type:"path" help:"The folder of saved games and installed maps. (Default: your data folder.)"`

	List   mapListCommand   `cmd:"" help:"List the maps that are built in or installed."`
	Show   mapShowCommand   `cmd:"" help:"Describe a map, or check its files."`
	Add    mapAddCommand    `cmd:"" help:"Install a map for everybody who plays on this server."`
	Remove mapRemoveCommand `cmd:"" help:"Remove an installed map. The games on it go on."`
}

func (*mapCommand) Help() string {
	return `A map's file is a .map of Domination or Conquest, with its picture and cards beside it; a zip of
those; or a .nrisk file that defines a map.

Examples:

    nukerisk map list
    nukerisk map show europe --svg europe.svg
    nukerisk map show atoll.map --json
    nukerisk map add atoll.zip`
}

type mapListCommand struct{}

func (mapListCommand) Run(c console, parent *mapCommand) error {
	installed, err := installedMaps(parent.Data)
	if err != nil {
		return err
	}
	w := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "MAP\tTERRITORIES\tCONTINENTS\tKIND\tTITLE\tAUTHOR")
	row := func(m api.MapInfo, kind string) {
		fmt.Fprintf(w, "%s\t%d\t%d\t%s\t%s\t%s\n", m.ID, m.Territories, m.Continents, kind, m.Title, m.Author)
	}
	for _, id := range atlas.BuiltInIDs {
		m, _ := atlas.BuiltIn(id)
		row(api.MapInfoOf(m), "built in")
	}
	for _, m := range installed {
		row(m.Info, "installed")
	}
	return w.Flush()
}

type mapAddCommand struct {
	File    string `arg:"" help:"A .map, a .zip or a .nrisk file."`
	Replace bool   `xor:"taken" help:"Put it in place of a different installed map of the same name."`
	Keep    bool   `xor:"taken" help:"Install it beside such a map, with a number after its name."`
}

func (cmd mapAddCommand) ifTaken() api.IfTaken {
	switch {
	case cmd.Replace:
		return api.IfTakenReplace
	case cmd.Keep:
		return api.IfTakenKeep
	}
	return ""
}

func (cmd mapAddCommand) Run(c console, parent *mapCommand) error {
	im, err := mapfiles.ReadFile(cmd.File)
	if err != nil {
		return c.report(err)
	}
	c.warn(im.Warnings)
	dir, err := dataFolder(parent.Data)
	if err != nil {
		return err
	}
	if err := prepareDatabase(c, dir); err != nil {
		return err
	}
	return withLibrary(dir, func(maps *addedmaps.Library) error {
		added, err := maps.Add(journal.Creator{Player: addedmaps.Everybody}, im, cmd.ifTaken())
		if api.HasCode(err, api.CodeConflict) {
			return fmt.Errorf("%w Nothing was installed: add --replace, or --keep for both", err)
		} else if err != nil {
			return err
		}
		info := added.Map.Info
		fmt.Fprintf(c.out, "%s is installed as %s, with %d territories.\n", info.Title, info.ID, info.Territories)
		if added.Replaced {
			fmt.Fprintln(c.out, "It replaces the map of that name. Games that have been opened keep the old one.")
		}
		return nil
	})
}

// prepareDatabase makes or migrates a folder's database, unless a server has the folder and so has done that.
func prepareDatabase(c console, dir string) error {
	folder, err := sqlite.Claim(dir)
	if errors.Is(err, sqlite.ErrInUse) {
		return nil
	} else if err != nil {
		return err
	}
	defer folder.Release()
	db, err := sqlite.Open(dir, slog.New(slog.NewTextHandler(c.err, nil)))
	if err != nil {
		return err
	}
	return db.Close()
}

type mapRemoveCommand struct {
	Map string `arg:"" help:"An installed map's id."`
}

func (cmd mapRemoveCommand) Run(c console, parent *mapCommand) error {
	if _, builtIn := atlas.BuiltIn(cmd.Map); builtIn {
		return fmt.Errorf("%s is built in, and cannot be removed", cmd.Map)
	}
	err := withLibrary(parent.Data, func(maps *addedmaps.Library) error { return maps.Remove(addedmaps.Everybody, cmd.Map) })
	if isNoMap(err) {
		return fmt.Errorf("no map is installed as %q: \"nukerisk map list\" shows those that are", cmd.Map)
	} else if err == nil {
		fmt.Fprintf(c.out, "%s is removed. The games on it go on.\n", cmd.Map)
	}
	return err
}
