package server

import (
	"net/http"
	"sync"

	"nukerisk/internal/api"
	"nukerisk/internal/atlas"
	"nukerisk/internal/atlas/draw"
	"nukerisk/internal/board"
	"nukerisk/internal/table"
)

var builtInMaps = sync.OnceValue(func() (maps []api.ListedMap) {
	for _, id := range atlas.BuiltInIDs {
		m, _ := atlas.BuiltIn(id)
		maps = append(maps, api.ListedMap{Info: api.MapInfoOf(m), Thumbnail: draw.Thumbnail(m)})
	}
	return maps
})

func (s *Server) listMaps(c call) error {
	return c.answer(http.StatusOK, api.MapList{Maps: builtInMaps()})
}

func (s *Server) showMap(c call) error {
	b, err := board.BuiltIn(c.PathValue("id"))
	if err != nil {
		return api.Errorf(api.CodeNotFound, "There is no such map.")
	}
	return c.answer(http.StatusOK, api.MapOf(atlas.Of(b)))
}

func showTableMap(c call, visit *table.Visit) error {
	m, err := visit.Map()
	if err != nil {
		return err
	}
	return c.answer(http.StatusOK, m)
}
