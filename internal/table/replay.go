package table

import (
	"nukerisk/internal/api"
	"nukerisk/internal/notation"
	"nukerisk/internal/wire"
)

// MaxFileBytes bounds an uploaded file. Every game that a table can play fits.
const MaxFileBytes = 4 << 20

// Replay returns the game so far. Until the end it holds only what is public.
func (v *Visit) Replay() (*api.Replay, error) { return v.replay(0) }

// Stats returns the game's figures so far.
func (v *Visit) Stats() (*api.Stats, error) {
	const noFrames = 2 * maxLength
	replay, err := v.replay(noFrames)
	if err != nil {
		return nil, err
	}
	return &replay.Stats, nil
}

func (v *Visit) replay(firstFrame int) (*api.Replay, error) {
	t, replay := v.table, new(api.Replay)
	var text string
	err := t.read(func() error {
		if t.match == nil {
			return t.during(api.PhasePlaying)
		}
		text, replay.Seats, replay.Result = t.savedGame(), t.sitters(), t.result()
		return nil
	})
	if err != nil {
		return nil, err
	}
	finished := replay.Result != nil
	if finished {
		replay.Record = text
	}
	// Winning chances are a kind of hint, so they wait for the end too.
	return replay, t.hall.think(func() error { return fillReplay(replay, text, firstFrame, finished) })
}

// ReplayFile returns the game in an uploaded file.
func (h *Hall) ReplayFile(file []byte) (*api.Replay, error) {
	replay := new(api.Replay)
	return replay, h.think(func() error {
		var c course
		record, err := notation.Walk(file, c.follow)
		if err != nil {
			return invalid(err)
		} else if c.length > 2*maxLength {
			return api.Errorf(api.CodeTooLarge, "That game is too long to show: the limit is %d moves and rolls.", 2*maxLength)
		}
		var stopped bool
		replay.Seats, stopped = sittersIn(record)
		if state := record.State(); state.Over() || stopped {
			replay.Result = resultOf(&state.Position, c.fallen, tellerFor(replay.Seats))
			replay.Result.Seed = record.Seed()
		}
		replay.Record = record.Text()
		return fillReplay(replay, replay.Record, 0, true)
	})
}

// fillReplay plays a record through, for a replay whose seats are set.
func fillReplay(replay *api.Replay, record string, firstFrame int, withChances bool) error {
	r := &reel{teller: tellerFor(replay.Seats), first: firstFrame}
	tally := &tally{teller: r.teller, withChances: withChances}
	replay.Turns = []api.TurnStart{}
	played, err := notation.Walk([]byte(record), func(m notation.Moment) {
		r.follow(m)
		tally.follow(m, r.position)
		if m.State.AtTurnStart() {
			replay.Turns = append(replay.Turns, api.TurnStart{Position: r.position, Round: m.State.Round(), Seat: wire.SeatOf(m.State.Mover())})
		}
	})
	if err != nil {
		return err
	}
	replay.Rules, replay.View, replay.Frames = wire.RulesOf(played.State().Rules().Options), r.view, r.frames
	replay.Stats = tally.total(&played.State().Position, r.position)
	return nil
}
