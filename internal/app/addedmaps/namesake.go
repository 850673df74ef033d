package addedmaps

import (
	"encoding/json"
	"errors"
	"fmt"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
)

// Beside returns a map as it is kept among others, which find looks up by id: under its own
// name if that is free or holds the very same map, and else with a number after it.
func (s Stored) Beside(find func(id string) (Stored, error)) (Stored, error) {
	for n, named := 2, s; ; n, named = n+1, s.numbered(n) {
		other, err := find(named.ID)
		if errors.Is(err, ErrNoMap) {
			return named, nil
		} else if err != nil || other.Body == named.Body {
			return named, err
		}
	}
}

// numbered puts a number after a map's id and title. Of a map that cannot be read, only the id changes.
func (s Stored) numbered(n int) Stored {
	s.ID = fmt.Sprintf("%s-%d", s.ID, n)
	m, listed, err := s.decode()
	if err != nil {
		return s
	}
	m.ID, m.Title = s.ID, fmt.Sprintf("%s (%d)", m.Title, n)
	listed.Info.ID, listed.Info.Title = m.ID, m.Title
	if renamed, err := encode(m, listed); err == nil {
		return renamed
	}
	return s
}

func encode(m *atlas.Map, listed api.ListedMap) (Stored, error) {
	listing, listingErr := json.Marshal(listed)
	body, bodyErr := json.Marshal(atlas.Stored{Map: m})
	return Stored{ID: m.ID, Listing: string(listing), Body: string(body)}, errors.Join(listingErr, bodyErr)
}

func (s Stored) decode() (*atlas.Map, api.ListedMap, error) {
	var body atlas.Stored
	listed, err := s.listed()
	err = errors.Join(err, json.Unmarshal([]byte(s.Body), &body))
	return body.Map, listed, err
}

func (s Stored) listed() (listed api.ListedMap, err error) {
	err = json.Unmarshal([]byte(s.Listing), &listed)
	return listed, err
}

// nameTaken refuses a map whose name another has, and says enough of both for their owner to choose.
func nameTaken(old, fresh Stored) error {
	describe := func(s Stored) string {
		listed, _ := s.listed()
		if listed.Shapes == 0 {
			return fmt.Sprintf("%d territories and no shapes", listed.Info.Territories)
		}
		return fmt.Sprintf("%d territories and %d shapes", listed.Info.Territories, listed.Shapes)
	}
	listed, _ := old.listed()
	return api.Errorf(api.CodeConflict, "There is already a map of that name, %s, with %s. The new one differs, and has %s.", listed.Info.Title, describe(old), describe(fresh))
}
