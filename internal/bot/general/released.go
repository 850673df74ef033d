package general

import (
	"nukerisk/internal/board"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// Released is the general of the first release. It searches like a [Player], but
// leaves to a veteran what its evaluation cannot judge: all of set-up but placing,
// the first strike's stockpile, interception, doomsday, long marches and a stalemate.
type Released struct{ *Player }

// NewReleased makes a player. Only its diplomacy depends on the seed.
func NewReleased(weights *eval.Released, seed uint64) Released {
	const victory = 1.5
	p := New(weights, Budget{Width: 3, Patience: 2, Doubt: 0.03, Posts: board.MaxTerritories, Routes: 12, Work: 6000}, seed)
	p.trek, p.search.victory = p.veteran.March, victory
	return Released{p}
}

// stalled reports whether to play as a veteran, whose impatience ends a stalemate.
// In Fallout that is sooner: a battle between great hosts craters the whole map.
func stalled(p *game.Position) bool {
	if p.Rules().Fallout {
		return field.Age(p) >= 55
	}
	return field.Age(p) >= 85
}

// Move returns the viewer's move.
func (r Released) Move(v *game.View) game.Move {
	switch step := v.Step(); {
	case stalled(v.Position), step == game.StepClaim, step == game.StepCapital, step == game.StepIntercept, step == game.StepDoomsday:
		return r.veteran.Move(v)
	case step == game.StepBuild && v.MayArm() && v.InMoratorium():
		if r.look(v); len(r.plan) > 0 {
			break
		}
		if m := r.veteran.Move(v); m.Kind == game.MoveArm {
			return m
		}
	}
	return r.Player.Move(v)
}
