// Package cadet is the bot for a first game: a veteran that holds back, so that a newcomer has
// time to learn, and can win.
package cadet

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/board"
)

// GraceRounds is how long it spares a rival who has little land left.
const GraceRounds = 8

// New makes a veteran of that style which hunts nobody, takes little in a turn, and at first spares the weak.
func New(style veteran.Style, seed uint64) *veteran.Player {
	style.Loot, style.Rival, style.Break, style.Envy = 0, 0, 0, 0
	p := veteran.New(style, seed)
	p.Spare = new(restraint).spared
	return p
}

// A restraint counts a turn's conquests. A bot that is made afresh within a turn counts from there.
type restraint struct {
	round, held int // the territories that it occupied as its turn in that round began
}

func (r *restraint) spared(f *field.Field) (land board.Set) {
	v := f.View
	if v.Mover() == f.Me {
		held := v.Occupied(f.Me).Len()
		if r.round != v.Round() {
			r.round, r.held = v.Round(), held
		}
		if held-r.held >= mostConquests(f) {
			return f.Hostile()
		}
	}
	if v.Round() > GraceRounds {
		return land
	}
	halfShare := max(2, f.Rules().Board.All.Len()/(2*max(3, len(f.Rules().Players))))
	for rival := range f.Rivals {
		if f.Land(rival).Len() <= halfShare {
			land = land.Or(f.Land(rival))
		}
	}
	return land
}

// mostConquests grows with the map, and with the game's age so that it comes to an end.
func mostConquests(f *field.Field) int {
	const world = 42
	return (2 + field.Age(f.View.Position)/4) * max(1, f.Rules().Board.All.Len()/world)
}
