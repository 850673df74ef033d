package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/api"
	"nukerisk/internal/atlas"
	"nukerisk/internal/bot"
	"nukerisk/internal/wire"
)

// An entry is one line of a table's log. Its JSON is part of the database's
// format: add fields, and never rename one or change its meaning.
type entry struct {
	// Opened is the first entry.
	Opened *opening `json:"opened,omitempty"`
	// Seat replaces the seat of its colour, or adds or removes it.
	Seat    *seat  `json:"seat,omitempty"`
	Started *start `json:"started,omitempty"`
	// Move is one move in the notation, after the chance that it used.
	Move string `json:"move,omitempty"`
	// By is the person who made that move, unless a bot did.
	By     int     `json:"by,omitempty"`
	Timing *timing `json:"timing,omitempty"`
	// Line and Pact are the only entries with an audience of fewer than all.
	Line  *api.Line `json:"line,omitempty"`
	Pact  *api.Pact `json:"pact,omitempty"`
	Hints *bool     `json:"hints,omitempty"`
	Pass  *pass     `json:"pass,omitempty"`
	// Stopped ends the game early, and says why.
	Stopped string `json:"stopped,omitempty"`
	Rematch string `json:"rematch,omitempty"`
}

// opening is what the host chose.
type opening struct {
	Rules       string            `json:"rules"`
	Options     map[string]string `json:"options"`
	KeepOrder   bool              `json:"keepOrder,omitempty"`
	PlaceByHand bool              `json:"placeByHand,omitempty"`
	Clock       api.Clock         `json:"clock,omitzero"`
	Lesson      string            `json:"lesson,omitempty"`
	// From is the position that the game goes on from, or the lesson's file.
	From string `json:"from,omitempty"`
	// MapID is a built-in map, or empty for the world or the map in From.
	MapID string `json:"map,omitempty"`

	atlas *atlas.Map // see findMap
}

// start is how the game began.
type start struct {
	// Record is in the notation, and holds the seed. The moves of the log follow it.
	Record string `json:"record"`
	// Order is the seats in order of play.
	Order []wire.Seat `json:"order"`
}

// A pass lets one more device speak for a person.
type pass struct {
	Person int `json:"person"`
	// Hash is of its token, or empty once that is used.
	Hash string `json:"hash"`
}

// A ledger is a table as its log leaves it.
type ledger struct {
	opening
	entries int
	seats   []seat
	members map[string]int
	passes  map[int]string
	hints   bool
	timing  timing
	stopped string
	// ended is the time of the last move, or of the stop.
	ended   int64
	rematch string

	// talk is the latest of all the lines said.
	talk  []api.Line
	said  int
	pacts []api.Pact

	// match is nil in the lobby.
	match *match
	// lastMoves is the position after each person's last move.
	lastMoves map[int]int
	// bots are made as they are needed, and remember nothing that matters.
	bots map[wire.Seat]bot.Bot
}

const keptLines = 500

func newLedger(members map[string]int) *ledger {
	return &ledger{members: members, passes: map[int]string{}, lastMoves: map[int]int{}, bots: map[wire.Seat]bot.Bot{}}
}

// enter applies all of an entry but the game itself, which is match's.
func (l *ledger) enter(e entry, at int64) {
	l.entries++
	switch {
	case e.Opened != nil:
		l.opening = *e.Opened
	case e.Seat != nil:
		l.replaceSeat(*e.Seat)
	case e.Started != nil:
		order := e.Started.Order
		slices.SortFunc(l.seats, func(a, b seat) int { return slices.Index(order, a.Seat) - slices.Index(order, b.Seat) })
	case e.Timing != nil:
		l.timing = *e.Timing
	case e.Line != nil:
		l.talk = append(l.talk[max(0, len(l.talk)+1-keptLines):], *e.Line)
		l.said++
	case e.Pact != nil:
		l.pacts = upsert(l.pacts, *e.Pact, func(p api.Pact) bool { return p.ID == e.Pact.ID })
	case e.Hints != nil:
		l.hints = *e.Hints
	case e.Pass != nil:
		l.passes[e.Pass.Person] = e.Pass.Hash
	case e.Move != "":
		l.ended = at
	case e.Stopped != "":
		l.stopped, l.ended = e.Stopped, at
	case e.Rematch != "":
		l.rematch = e.Rematch
	}
}

func upsert[T any](list []T, item T, same func(T) bool) []T {
	if i := slices.IndexFunc(list, same); i >= 0 {
		list[i] = item
		return list
	}
	return append(list, item)
}

// readLog rebuilds a table from its entries.
func readLog(entries []Entry, members map[string]int) (*ledger, error) {
	l := newLedger(members)
	var record strings.Builder
	moves := 0
	for _, stored := range entries {
		var e entry
		if stored.Number != l.entries+1 {
			return nil, fmt.Errorf("entry %d is missing", l.entries+1)
		} else if json.Unmarshal([]byte(stored.Body), &e) != nil || e == (entry{}) || (e.Opened != nil) != (stored.Number == 1) {
			return nil, fmt.Errorf("entry %d cannot be read", stored.Number)
		}
		l.enter(e, stored.At)
		if e.Started != nil {
			record.WriteString(e.Started.Record)
		} else if e.Move != "" {
			record.WriteString(e.Move)
			moves++
			l.lastMoves[e.By] = moves
		}
	}
	if err := l.findMap(); err != nil {
		return nil, err
	}
	if _, err := l.options(); err != nil || record.Len() == 0 {
		return l, err
	}
	return l, l.readMatch(record.String())
}

func (l *ledger) readMatch(record string) (err error) {
	if l.match, err = readMatch(record); err != nil {
		return err
	}
	for _, player := range l.match.Rules().Players {
		if l.seat(wire.SeatOf(player)) == nil {
			return errors.New("a player has no seat")
		}
	}
	return nil
}
