package eval

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// Chances returns each seat's chance of winning among equals, from what is
// public. They add up to 1, or to 0 in a draw.
func Chances(p *game.Position) (chances [game.MaxPlayers]float64) {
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
	s.Take(&f, next, f.In)
	judged := Tuned().For(p.Rules()).Judge(&s)
	for i, seat := range s.Seats[:s.Players] {
		chances[seat] = judged[i]
	}
	return chances
}
