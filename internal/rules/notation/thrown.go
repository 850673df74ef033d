package notation

import (
	"errors"

	"nukerisk/internal/rules/game"
)

// PlayWith is Play for one move whose dice the caller throws. They are written
// out like any others. With no dice it is Play.
func (r *Record) PlayWith(m game.Move, dice []game.Die) (Played, error) {
	if len(dice) == 0 {
		return r.Play(m)
	}
	if !r.script.dice.isEmpty() {
		return Played{}, errors.New("the file's own dice have yet to be thrown")
	}
	before := *r
	r.script.dice = queue[game.Die]{}
	r.script.dice.add(0, dice)
	played, err := r.Play(m)
	if err == nil && !r.script.dice.isEmpty() {
		err = errors.New("the move did not use all its dice")
	}
	if err != nil {
		*r = before
		return Played{}, err
	}
	played.Text = outcomes{dice: dice}.format(r.script.board, played.Events) + played.Text
	return played, nil
}
