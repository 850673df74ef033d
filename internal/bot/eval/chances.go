package eval

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
)

// Chances returns each seat's chance of winning among equals, from what is
// public. They add up to 1, or to 0 in a draw.
func Chances(evaluator Evaluator, p *game.Position) (chances [game.MaxPlayers]float64) {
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
	var s Extractor
	new(field.Memory).Load(&f, &game.View{Position: p, Viewer: game.Nobody})
	evaluator.EstimateSkills(&s, &f)
	var mean float32
	for _, seat := range s.Seats {
		mean += s.Skills[seat] / float32(len(s.Seats))
	}
	for _, seat := range s.Seats {
		s.Skills[seat] = mean
	}
	next := p.Mover()
	if p.Step() != game.StepBuild {
		next = p.Rules().After(next)
	}
	return tempered(evaluator.Evaluate(&s, &f, next).Chances, s.Seats)
}

// tempered moves chances a little towards even. The network learns mostly from games between a
// general and weaker bots, and a lead counts for less among equal players.
func tempered(chances [game.MaxPlayers]float64, seats []game.Seat) [game.MaxPlayers]float64 {
	const trust = 0.85
	scores := make([]float64, len(seats))
	for i, seat := range seats {
		scores[i] = trust * Log(chances[seat])
	}
	Softmax(scores)
	for i, seat := range seats {
		chances[seat] = scores[i]
	}
	return chances
}
