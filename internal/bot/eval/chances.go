package eval

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// Chances returns each seat's chance of winning among equals, from what is
// public. They add up to 1, or to 0 in a draw.
func Chances(judge Judge, p *game.Position) (chances [game.MaxPlayers]float64) {
	players := p.Rules().Players
	switch {
	case p.Over():
		for seat := range p.Winners().All() {
			chances[seat] = 1 / float64(p.Winners().Len())
		}
		return chances
	case p.Round() == 0:
		for _, seat := range players {
			chances[seat] = 1 / float64(len(players))
		}
		return chances
	}
	var f field.Field
	var s Survey
	f.Load(&game.View{Position: p, Viewer: game.Nobody})
	next := p.Mover()
	if p.Step() != game.StepBuild {
		next = p.Rules().After(next)
	}
	return judge.Judge(&s, &f, next).Chances
}
