package eval

import (
	_ "embed"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
)

// The network's own score cannot be shown to people. It is learnt from a general among weaker
// bots, who makes far more of a lead, and of being next to move, than a player does among equals.
// So the chances that are shown come from a second output layer, fitted to games between equals.

// A Company is who plays at a table, as shares of its seats. It matters because a general makes
// more of his turn than a plain veteran does, and a character less.
type Company struct{ Generals, Characters float32 }

// Signs are what that layer reads of one player: the network's score, its two hidden layers and
// his features, and then a few of those again for each part of the [Company].
type Signs [1 + tableUnits + playerUnits + features + 2*companySigns]float32

const companySigns = 10

// A Forecaster has a weight for each sign. It fits only the network whose signs it was fitted to.
type Forecaster Signs

//go:embed chances.txt
var fitted string

// Fitted returns the forecaster that goes with [Learnt]. Do not change it.
var Fitted = sync.OnceValue(func() *Forecaster {
	f := new(Forecaster)
	for i, word := range strings.Fields(fitted) {
		weight, err := strconv.Atoi(word)
		if err != nil {
			panic(err)
		}
		f[i] = float32(weight) / perUnit
	}
	return f
})

// Format writes the weights as chances.txt has them.
func (f *Forecaster) Format() string {
	var text strings.Builder
	for _, weight := range f {
		fmt.Fprintln(&text, int(math.Round(float64(weight)*perUnit)))
	}
	return text.String()
}

// Chances returns each seat's share of the chance of winning among equals, from what is public.
// The shares add up to 1, or to 0 in a draw. A side's chance is the sum of its members'.
func Chances(evaluator Evaluator, p *game.Position) [game.MaxPlayers]float64 {
	return Company{}.Chances(evaluator, p)
}

// Chances is [Chances] in this company.
func (c Company) Chances(evaluator Evaluator, p *game.Position) (chances [game.MaxPlayers]float64) {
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
	return Fitted().Chances(c.Signs(evaluator, p))
}

// Chances returns the shares of the seats whose signs it is given.
func (f *Forecaster) Chances(seats []game.Seat, signs []Signs) (chances [game.MaxPlayers]float64) {
	var scores [game.MaxPlayers]float64
	for i := range seats {
		for k := range f {
			scores[i] += float64(f[k] * signs[i][k])
		}
	}
	Softmax(scores[:len(seats)])
	for i, seat := range seats {
		chances[seat] = scores[i]
	}
	return chances
}

// Signs returns who is in a game that is under way, and the signs of each. They are all taken to be equally skilled.
func (c Company) Signs(evaluator Evaluator, p *game.Position) ([]game.Seat, []Signs) {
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
	if p.Step() != game.StepBuild && !p.AtTurnStart() {
		next = p.Rules().After(next)
	}
	evaluator.Evaluate(&s, &f, next)
	signs := make([]Signs, len(s.Seats))
	for i := range signs {
		score, his := s.pass.Out.Row(i)[Score], s.Of(i)
		next := his[movesNext]
		row := append(signs[i][:0], score)
		row = append(row, s.pass.Table.Row(i)...)
		row = append(row, s.pass.Player.Row(i)...)
		row = append(row, his[:features]...)
		for _, share := range [...]float32{c.Generals, c.Characters} {
			for _, sign := range [companySigns]float32{
				score, score * his[armed], score * his[duel], his[wait], his[risk],
				next, next * his[duel], next * his[reach], next * his[setWorth], next * his[armed],
			} {
				row = append(row, share*sign)
			}
		}
	}
	return append([]game.Seat(nil), s.Seats...), signs
}
