package worker

import (
	"encoding/json"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/maps/importer/imported"
)

// decodeMap reads the one file of an addMap call. The importer is a program of its own, and has done the work.
func decodeMap(files []addedmaps.File) (*imported.Map, error) {
	var m imported.Map
	return &m, json.NewDecoder(files[0].Content).Decode(&m)
}
