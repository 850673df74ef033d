package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/pact"
)

// A ledger is a table as its log leaves it.
type ledger struct {
	opening opening
	// ownMaps counts the changes to an added map.
	ownMaps int
	entries int
	seats   []seat
	members map[string]int
	passes  map[int]string
	hints   bool
	timing  timing
	talk    talk
	// spent is how much each person has added to the log.
	spent    map[int]spending
	unlisted map[int]bool

	title, webhook string
	pause          *pause
	links          map[colour]seatLink
	// handovers are those that have not been undone, in order.
	handovers []handover
	// lastSeated is the highest number of a person who has had a seat.
	lastSeated int

	// match is nil in the lobby.
	match *match
	pacts pact.Book
	// lastMoves is the position after each person's last move.
	lastMoves map[int]int

	stopped string
	how     *stop
	// ended is the time of the last move, or of the stop.
	created, ended int64
	rematch        string

	// bots are not in the log: they remember nothing that matters.
	bots bots
	// called is the last call that alerts were sent for, and urged the person who may have one unsent.
	called call
	urged  int
}

func newLedger(members map[string]int) *ledger {
	return &ledger{
		members: members, passes: map[int]string{}, spent: map[int]spending{}, unlisted: map[int]bool{},
		lastMoves: map[int]int{}, links: map[colour]seatLink{}, bots: newBots(),
	}
}

// enter applies all of an entry but the game and its pacts, which change before
// they are recorded.
func (l *ledger) enter(e entry, at int64) {
	l.entries++
	l.spend(e)
	switch {
	case e.Opened != nil:
		l.opening, l.created = *e.Opened, at
	case e.Changed != nil:
		if l.opening.apply(e.Changed); e.Changed.Map != nil && e.Changed.Map.Own != nil {
			l.ownMaps++
		}
	case e.Seat != nil:
		l.lastSeated = max(l.lastSeated, e.Seat.Person)
		if l.replaceSeat(*e.Seat); e.Seat.Kind == seatNone {
			l.opening.leaveTeams(e.Seat.Colour)
		}
	case e.Started != nil:
		order := e.Started.Order
		slices.SortFunc(l.seats, func(a, b seat) int { return slices.Index(order, a.Colour) - slices.Index(order, b.Colour) })
	case e.Timing != nil:
		l.timing = *e.Timing
	case e.Line != nil:
		l.addLine(e.Line)
	case e.Hints != nil:
		l.hints = *e.Hints
	case e.Pass != nil:
		l.passes[e.Pass.Person] = e.Pass.Hash
	case e.Move != "":
		l.ended = at
	case e.Stopped != "":
		l.stopped, l.how, l.ended = e.Stopped, e.How, at
	case e.Rematch != "":
		l.rematch = e.Rematch
	case e.Unlisted != stranger:
		l.unlisted[e.Unlisted] = true
	case e.Title != nil:
		l.title = *e.Title
	case e.Webhook != nil:
		l.webhook = *e.Webhook
	case e.Pause != nil:
		if l.pause = e.Pause; e.Pause.Until == 0 {
			l.pause = nil
		}
	case e.Link != nil:
		l.links[e.Link.Seat] = *e.Link
	case e.Handover != nil:
		l.handovers = append(l.handovers, *e.Handover)
	case e.Reclaimed != stranger:
		l.undoHandovers(e.Reclaimed)
	}
	delete(l.unlisted, e.By) // he takes part again
}

// readLog rebuilds a table from its entries.
func readLog(entries []Entry, members map[string]int) (*ledger, error) {
	l := newLedger(members)
	var started *start
	var moves []string
	var deals []*deal
	for _, stored := range entries {
		var e entry
		if stored.Number != l.entries+1 {
			return nil, fmt.Errorf("entry %d is missing", l.entries+1)
		} else if json.Unmarshal([]byte(stored.Body), &e) != nil || e == (entry{}) || (e.Opened != nil) != (stored.Number == 1) {
			return nil, fmt.Errorf("entry %d cannot be read", stored.Number)
		}
		l.enter(e, stored.At)
		switch {
		case e.Started != nil:
			started = e.Started
		case e.Move != "":
			moves = append(moves, e.Move)
			l.lastMoves[e.By] = len(moves)
		case e.Pact != nil:
			deals = append(deals, e.Pact)
		}
	}
	if _, err := l.opening.options(); err != nil {
		return nil, err
	}
	if err := l.opening.findMap(); err != nil {
		return nil, err
	}
	if started == nil && len(moves) == 0 {
		return l, nil
	} else if started == nil {
		return nil, errors.New("the game has moves but no start")
	}
	return l, l.readGame(started.Record, moves, deals)
}

func (l *ledger) readGame(start string, moves []string, deals []*deal) (err error) {
	if l.match, err = readMatch(start, moves, &l.pacts.Blows); err != nil {
		return err
	}
	for _, player := range l.match.rules().Players {
		if l.seat(colourOf(player)) == nil {
			return errors.New("a player has no seat")
		}
	}
	for _, d := range deals {
		l.pacts.Restore(d.inGame(l.match.rules().Board))
	}
	return nil
}

func (l *ledger) phase() api.Phase {
	switch {
	case l.match == nil:
		return api.PhaseLobby
	case l.stopped != "" || l.match.over():
		return api.PhaseFinished
	}
	return api.PhasePlaying
}

var wrongPhase = map[api.Phase]string{
	api.PhaseLobby:    "The game has not started yet.",
	api.PhasePlaying:  "The game is still being played.",
	api.PhaseFinished: "The game is over.",
}

// during refuses what can be done in only one phase.
func (l *ledger) during(phase api.Phase) error {
	if now := l.phase(); now != phase {
		return api.Errorf(api.CodeConflict, "%s", wrongPhase[now])
	}
	return nil
}

func (l *ledger) position() int {
	if l.match == nil {
		return 0
	}
	return l.match.progress.Position
}

func (l *ledger) round() int {
	if l.match == nil {
		return 0
	}
	return l.match.round()
}
