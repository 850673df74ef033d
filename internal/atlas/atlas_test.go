package atlas

import (
	"testing"

	"nukerisk/internal/board"
)

func TestEveryTerritoryIsDrawn(t *testing.T) {
	for _, territory := range board.World().Territories {
		if o := Outlines()[territory.ID]; o.Path == "" || o.X == 0 || o.Y == 0 {
			t.Errorf("%s has no outline", territory.ID)
		}
	}
}
