//go:build !js

package atlas

import (
	"embed"
	"encoding/json"
)

// tools/maps writes every drawing but the world's.
//
//go:embed drawings
var drawings embed.FS

func builtInDrawing(id string) (drawing *Drawing, err error) {
	text, err := drawings.ReadFile("drawings/" + id + ".json")
	if err == nil {
		err = json.Unmarshal(text, &drawing)
	}
	return drawing, err
}
