package table

import (
	"fmt"
	"time"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/seating"
	"nukerisk/internal/table/setup"
	"nukerisk/internal/table/state"
	"nukerisk/internal/table/viewers"
)

// A Visitor is a player who comes to a table, with what he can reach beyond it.
type Visitor struct {
	Player journal.PlayerID
	// Maps are the added maps that he can play on.
	Maps setup.AddedMaps
	// Open opens another table in his name, and returns its key. Use runs work on the one with a key, or is ErrGone.
	Open func(*setup.Plan) (string, error)
	Use  func(key string, work func(*Table) error) error
	// Left is called when his visit ends.
	Left func()
}

// A Visit is one player's access to one table. Use it from one goroutine, and End it.
type Visit struct {
	table   *Table
	visitor Visitor
	access  state.Access
	// viewer is set while he watches, and page too if he is invited. They belong to the table's lock.
	viewer *viewers.Viewer
	page   *seating.Page
}

// Visit lets in a visitor who came by either of the table's keys.
func (t *Table) Visit(key string, visitor Visitor) (*Visit, error) {
	if err := t.locked(func(*state.State) error { return nil }); err != nil {
		return nil, err
	}
	return &Visit{table: t, visitor: visitor, access: state.Access{Player: visitor.Player, Invited: key == t.keys.Key}}, nil
}

// Watch sends sink a snapshot of the table, with the moves since a position, and then every change, until End.
func (v *Visit) Watch(sink viewers.Sink, since int) error {
	t := v.table
	var sendSnapshot func()
	err := v.changePresence(func(s *state.State) {
		if v.access.Invited {
			v.page = t.presence.Open(v.access.Player, time.Now())
		}
		v.viewer, sendSnapshot = t.viewers.Add(s, v.access, sink, since, time.Now())
	})
	if err != nil {
		return err
	}
	sendSnapshot()
	t.mu.Lock()
	defer t.mu.Unlock()
	v.viewer.Release()
	return nil
}

// End ends the visit.
func (v *Visit) End() {
	t := v.table
	defer v.visitor.Left()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.viewers.Remove(v.viewer); v.page == nil {
		return
	}
	s := t.state
	v.page.Close(time.Now(), s == nil || s.PersonOf(v.access) != journal.Nobody)
	if v.page = nil; s != nil && s.PersonOf(v.access) != journal.Nobody && !s.Seating.IsPresent(s.PersonOf(v.access)) {
		t.tell(viewers.News{Table: true})
	}
}

// changePresence runs change under the lock. If the visitor's person has come or gone by
// it, the viewers are told; and by coming he keeps his seats from the links that would take them.
func (v *Visit) changePresence(change func(*state.State)) error {
	t := v.table
	return t.locked(func(s *state.State) error {
		person := s.PersonOf(v.access)
		was := s.Seating.IsPresent(person)
		if change(s); s.Seating.IsPresent(person) == was {
			return nil
		}
		t.tell(viewers.News{Table: true})
		// On a failing disk he can still watch, and while he does no link works.
		t.transact(s, func(tx *transaction) error {
			s.Seating.KeepSeats(tx.draft, journal.Nobody)
			return nil
		}, t.appendBatch)
		return nil
	})
}

// Table describes the table.
func (v *Visit) Table() (table api.Table, err error) {
	err = v.table.locked(func(s *state.State) error {
		table = s.Describe(v.table.keys, v.table.viewers.Trouble(), time.Now())
		return nil
	})
	return table, err
}

// Map returns the table's map, with its drawing.
func (v *Visit) Map() (m *atlas.Map, err error) {
	var drawn func() *atlas.Map
	err = v.table.locked(func(s *state.State) error {
		m, drawn = s.Setup.Map(), s.Setup.DrawnMap()
		return nil
	})
	if err == nil && m.Drawing == nil {
		err = v.table.think(v.table.config.Queues.Reviews, func() error { m = drawn(); return nil })
	}
	return m, err
}

// AddedMap returns the table's copy of an added map, or nil.
func (v *Visit) AddedMap() (m *atlas.Map, err error) {
	err = v.table.locked(func(s *state.State) error {
		if own := s.Setup.Opening().OwnMap; own != nil {
			m = own.Map
		}
		return nil
	})
	return m, err
}

// Review returns the game so far. Until the end, it tells only what the visitor may know. It is heavy work.
func (v *Visit) Review() (played *review.Game, err error) {
	var drawn func() *atlas.Map
	err = v.table.locked(func(s *state.State) error {
		if s.Match.Phase() == api.PhaseLobby {
			return api.WrongPhase(api.PhaseLobby)
		}
		drawn, played = s.Setup.DrawnMap(), &review.Game{
			Record: s.SavedGame(), Seats: s.Sitters(), Result: s.Match.Result(s.Seats()),
			Open: s.Match.Phase() == api.PhaseFinished,
		}
		played.Audience, played.Own = s.Match.ReplayEyes(s.Seats(), s.PersonOf(v.access))
		return nil
	})
	if err == nil {
		played.Map = drawn()
	}
	return played, err
}

// Record returns a finished game as a file, and a name for it.
func (v *Visit) Record() (name, text string, err error) {
	err = v.table.locked(func(s *state.State) error {
		if s.Match.Phase() != api.PhaseFinished {
			return api.Errorf(api.CodeConflict, "A game can be downloaded once it is over: until then its file holds secrets.")
		}
		name, text = fmt.Sprintf("%s-%s.nrisk", s.Match.Rules().ID, time.UnixMilli(s.Match.Ended()).Format("2006-01-02-1504")), s.SavedGame()
		return nil
	})
	return name, text, err
}

// RedeemPass makes the visitor speak for the person who asked for a token.
func (v *Visit) RedeemPass(token string) error {
	return v.table.change(func(tx *transaction) error {
		tx.news.ResetPlayer = v.visitor.Player
		return tx.state.Seating.RedeemPass(tx.draft, v.visitor.Player, token)
	})
}

// ClaimSeat gives the visitor the seat that a link was made for.
func (v *Visit) ClaimSeat(claim api.SeatClaim) error {
	return v.table.change(func(tx *transaction) error { return tx.state.Seating.ClaimSeat(tx.draft, v.visitor.Player, claim) })
}
