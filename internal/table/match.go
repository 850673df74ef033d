package table

import (
	"fmt"
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/narrate"
	"nukerisk/internal/notation"
	"nukerisk/internal/wire"
)

const (
	// stalemateRounds with no territory changing hands bring the offer to stop.
	stalemateRounds = 15
	// maxLength bounds a game's moves and rolls together, and so its file and
	// its replay. A long game between six has about 10,000.
	maxLength = 100_000
	// maxFrameEvents bounds the telling of one blitz between huge armies.
	maxFrameEvents = 200
)

// A match is a game, its record, and what its course has been.
type match struct {
	*game.State
	record *notation.Record
	course
}

// A course is what has to be known of a game besides its state.
type course struct {
	position int
	length   int
	// began is the position at which set-up ended.
	began int
	// lastGain is the last round in which a territory changed hands.
	lastGain int
	// fallen are the players who are out, the first to go first.
	fallen []game.Seat
	// made counts each seat's moves.
	made [game.MaxPlayers]int
	// volleys are those of the last launch.
	volleys []game.Volley
}

func readMatch(text string) (m *match, err error) {
	m = new(match)
	if m.record, err = notation.Walk([]byte(text), m.follow); err != nil {
		return nil, err
	}
	m.State = m.record.State()
	return m, nil
}

func (c *course) follow(m notation.Moment) {
	if m.Move == nil {
		c.lastGain = max(0, m.State.Round()-1)
		return
	}
	c.position++
	c.length++
	c.made[m.Move.Seat]++
	if m.Move.Kind == game.MoveLaunch {
		c.volleys = slices.Clone(m.Move.Volleys)
	}
	for _, e := range m.Events {
		switch e.Kind {
		case game.Rolled:
			c.length++
		case game.RoundBegan:
			if e.N == 1 {
				c.began = c.position
			}
		case game.Conquered, game.WastelandEntered, game.Nuked:
			if e.Seat != e.Other {
				c.lastGain = m.State.Round()
			}
		case game.Eliminated:
			c.fallen = append(c.fallen, e.Seat)
		}
	}
}

func (m *match) stalled() bool { return m.Round()-m.lastGain > stalemateRounds }

func (m *match) view(seat game.Seat) *game.View {
	v := new(game.View)
	m.View(seat, v)
	return v
}

// play makes a move, and returns its lines of the record and what it brought about.
func (m *match) play(move game.Move) (string, notation.Moment, error) {
	played, err := m.record.Play(move)
	moment := notation.Moment{Move: &move, Events: played.Events, State: m.State}
	if err == nil {
		m.follow(moment)
	}
	return played.Text, moment, err
}

// frame tells the moment that the course has just followed.
func (c *course) frame(before *game.Position, m notation.Moment, teller narrate.Teller) api.Frame {
	frame := api.Frame{Position: c.position}
	events := m.Events
	if skipped := len(events) - maxFrameEvents; skipped > 0 {
		frame.Events = []wire.Event{{Kind: wire.EventNote, Rule: "B14", Text: fmt.Sprintf("The battle rages for %d rolls, and then", skipped)}}
		frame.Events = append(frame.Events, wire.EventsOf(teller, events[skipped:])...)
	} else {
		frame.Events = wire.EventsOf(teller, events)
	}
	if m.Move != nil {
		frame.Seat, frame.Move = wire.SeatOf(m.Move.Seat), notation.FormatMove(teller.Board, *m.Move)
		frame.Change = wire.ChangeOf(before, &m.State.Position)
		c.addSites(frame.Change.Status, teller)
	}
	return frame
}

// addSites says where a salvo in the air came from, which the rules forget.
func (c *course) addSites(status *wire.Status, teller narrate.Teller) {
	if status == nil || status.Salvo == nil {
		return
	}
	status.Salvo.Sites = map[string]int{}
	for _, volley := range c.volleys {
		status.Salvo.Sites[volley.Site.ID(teller.Board)] = volley.Weapons
	}
}

// A reel collects a game's frames from one position on, and the view before them.
type reel struct {
	course
	teller narrate.Teller
	first  int
	before game.Position
	view   wire.View
	frames []api.Frame
}

func (r *reel) follow(m notation.Moment) {
	r.course.follow(m)
	if r.position >= r.first {
		r.frames = append(r.frames, r.frame(&r.before, m, r.teller))
	}
	if r.position == max(0, r.first-1) {
		r.view = wire.ViewOf(&m.State.Position)
		r.addSites(&r.view.Status, r.teller)
	}
	if r.position >= r.first-1 {
		r.before = m.State.Position
	}
}

// framesFrom plays the record again: frames are cheaper to make than to keep.
func (m *match) framesFrom(first int, teller narrate.Teller) (wire.View, []api.Frame) {
	r := &reel{teller: teller, first: first}
	if _, err := notation.Walk([]byte(m.record.Text()), r.follow); err != nil {
		panic(err) // a record can always be read back
	}
	return r.view, r.frames
}
