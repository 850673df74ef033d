package server

import (
	"encoding/json"
	"io"
	"slices"
	"sync"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/protocol/api"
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
	added, err := s.hall.Maps(c.visitor.Device)
	if err != nil {
		return err
	}
	return s.answerLong(c, api.MapList{Maps: slices.Concat(builtInMaps(), added)})
}

func (s *Server) showMap(c call) (err error) {
	m, builtIn := atlas.BuiltIn(c.PathValue("id"))
	if !builtIn {
		if m, err = s.hall.Map(c.Context(), c.visitor.Device, c.PathValue("id")); err != nil {
			return err
		}
	}
	return s.answerLong(c, api.MapOf(m))
}

func (s *Server) showTableMap(c call, visit *table.Visit) error {
	m, err := visit.Map()
	if err != nil {
		return err
	}
	return s.answerLong(c, m)
}

// answerLong sends JSON through a spool, since a drawing may be long and its reader slow.
func (s *Server) answerLong(c call, value any) error {
	answer := s.spooler.open()
	defer answer.close()
	if err := zip(answer, func(w io.Writer) error { return json.NewEncoder(w).Encode(value) }); err != nil {
		return err
	}
	return c.send(jsonType, answer)
}
