package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/addedmaps/mapfiles"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/importer/imported"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/text/names"
)

// findMap resolves a MAP of the command line: a built-in map's id, a file, or the id of one installed in a data folder.
func findMap(name, data string) (im *imported.Map, err error) {
	id := strings.ToLower(name)
	if m, builtIn := atlas.BuiltIn(id); builtIn {
		return imported.Unmended(m), nil
	}
	if info, err := os.Stat(name); err == nil && !info.IsDir() || strings.ContainsAny(name, `./\`) {
		return mapfiles.ReadFile(name)
	}
	err = withLibrary(data, func(maps *addedmaps.Library) error {
		im, err = maps.Find(addedmaps.Everybody, id)
		return err
	})
	if !isNoMap(err) {
		return im, err
	}
	installed, err := installedMaps(data)
	if err != nil {
		return nil, err
	}
	ids := names.Of(installed, func(m api.ListedMap) string { return m.Info.ID })
	return nil, names.Unknown("map", name, append(ids, atlas.BuiltInIDs...))
}

func installedMaps(data string) (installed []api.ListedMap, err error) {
	err = withLibrary(data, func(maps *addedmaps.Library) error {
		installed, err = maps.List(addedmaps.Everybody)
		return err
	})
	if isNoMap(err) {
		return nil, nil
	}
	return installed, err
}

func isNoMap(err error) bool {
	return errors.Is(err, addedmaps.ErrNoMap) || errors.Is(err, sqlite.ErrNoMaps)
}

// withLibrary hands over the maps of a data folder, on which a server may be running.
func withLibrary(data string, use func(*addedmaps.Library) error) error {
	dir, err := dataFolder(data)
	if err != nil {
		return errors.Join(err, sqlite.ErrNoMaps)
	}
	db, err := sqlite.Attach(dir)
	if err != nil {
		return fmt.Errorf("cannot use the maps in %s: %w", dir, err)
	}
	defer db.Close()
	return use(addedmaps.New(db, addedmaps.DefaultQuota))
}

// warn tells what was mended in a map's files.
func (c console) warn(warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(c.err, "warning:", warning)
	}
}
