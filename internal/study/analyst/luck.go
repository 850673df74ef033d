package analyst

import (
	"math"
	"slices"

	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/sample"
	"nukerisk/internal/rules/game"
)

// armyWorth is what one more army of each owner's adds to a seat's chance, as the network sees it.
type armyWorth [game.Owners]float64

func armyWorthIn(s *game.State, seat game.Seat) (worth armyWorth) {
	const added = 3
	var f field.Field
	var extractor eval.Extractor
	f.Load(&game.View{Position: &s.Position, Viewer: game.Nobody})
	chance := func() (sum float64) {
		chances := eval.Learnt().Evaluate(&extractor, &f, s.Rules().After(seat)).Chances
		for member := range s.Rules().Side(seat).All() {
			sum += chances[member]
		}
		return sum
	}
	now := chance()
	for owner := range s.Survivors().All() {
		if land := f.Land(owner); !land.Empty() {
			stack := f.Largest(land)
			f.Armies[stack] += added
			worth[owner] = (chance() - now) / added
			f.Armies[stack] -= added
		}
	}
	return worth
}

// of is what a play-out's dice were worth. Its mean is 0, whatever is played.
func (w *armyWorth) of(s *story) (luck float64) {
	for owner, armies := range s.luck {
		luck += float64(w[owner] * armies)
	}
	return luck
}

// luck is what the turn's real dice were worth. As a rule that is the worth of the armies that they
// spared or cost, which favours no player, good or bad. But one battle or one triple can decide far
// more than its armies. That shows as a large gap between the turn's end and what its line could
// expect, the way that the dice went. In fog such a gap may be only what he has found out.
func (a *analysis) luck(suspects []*candidate) float64 {
	const decisive = 0.15
	t, played, end := a.turn, suspects[0].against, &a.playOut.state
	if t.end == nil || a.ctx.Err() != nil {
		return 0
	}
	played.from.guess(new(sample.Dice), end)
	armies, expected := armyWorthIn(end, t.Seat), worth(played.outcomes).mean
	// The follower may have given up before a later mistake, which must not pass for bad luck.
	if hidden := slices.MinFunc(suspects, byGain).gain.mean - suspects[0].gain.mean; hidden > decisive {
		expected = max(0, expected-hidden)
	}
	t.end.guess(new(sample.Dice), end)
	if gap := chanceOf(t.Seat, &end.Position) - expected; math.Abs(gap) > decisive && (t.story.triple || gap*t.story.luck[t.Seat] > 0) && t.end.beliefs.Empty() {
		return gap
	}
	return max(-expected, min(1-expected, armies.of(&t.story)))
}
