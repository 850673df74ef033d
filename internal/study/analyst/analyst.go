// Package analyst values a turn by playing on from it, on the real engine.
//
// A turn is judged at its decisions: its start, and the end of each battle. From each, what the
// mover went on to do is compared with what bots would have done. Both lines are played on the same
// fresh dice, and on the same guesses at what he could not see. Then the others have a turn each, and
// the network judges the rest. So the dice that really fell decide only which choices he came to face.
//
// Work is counted in play-outs, and arithmetic keeps to the rule of package field, so a verdict is the
// same on every platform.
package analyst

import (
	"cmp"
	"context"
	"slices"

	"nukerisk/internal/bot/sample"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
)

const (
	// minLoss is the least loss, in chance of winning, that is called a mistake on the network's word,
	// which is itself often some points out. minBlow is the least if the play-outs show the harm being done.
	minLoss, minBlow = 0.08, 0.04
	minLossInFog     = 0.15
	// sure is how many standard errors a loss must be above half of the least that counts. It is more than the usual
	// two, because the line was picked as the best of several.
	sure = 2.5
	// MaxPieces is the most armies and weapons in sight with which a turn is judged. Each costs a roll.
	MaxPieces = 20_000
)

// A budget counts the play-outs of one line.
type budget struct {
	glance int // to the end of the turn, from each decision
	batch  int // of a whole round, before lines are dropped
	most   int
	// large says that a general's full search is too costly, and any search in every play-out.
	large bool
}

// budgetFor allows fewer play-outs where each costs more: on a larger map, or with more armies.
func budgetFor(p *game.Position) budget {
	const usualSize, usualPieces = 210, 1000 // the world's territories and borders
	b := p.Rules().Board
	cost := max(1, (b.All.Len()+b.BorderCount())/usualSize, piecesIn(p)/usualPieces)
	return budget{glance: max(3, 8/cost), batch: max(8, 24/cost), most: max(32, 240/cost), large: cost > 1}
}

func piecesIn(p *game.Position) (pieces int) {
	for owner := range game.Seat(game.Owners) {
		pieces += p.TotalArmies(owner) + p.TotalWeapons(owner)
	}
	return pieces
}

// A Verdict is what the analyst makes of a turn. Chances are those of the mover's side, from 0 to 1.
type Verdict struct {
	Turn  *Turn
	Grade api.Grade
	// Luck is what the turn's own dice added to the chance.
	Luck float64

	// The rest is about the turn's costliest decision, and is set only if a better line was found.
	// View is what the mover saw there, and Before are the turn's moves until then.
	View   *game.View
	Before []game.Move
	// Played is what he went on to do. Better is told as it goes when the dice are a little kind.
	Played, Better []game.Move
	// Chance is what Better is worth on any dice, and Loss how much less Played is. Margin is half of
	// the 95% interval of Loss.
	Chance, Loss, Margin float64
	PlayOuts             int
	Fault                Fault

	best *candidate
}

// An analysis is the work on one turn.
type analysis struct {
	ctx     context.Context
	turn    *Turn
	budget  budget
	playOut playOut
}

// A candidate is a line from a decision, and its play-outs so far.
type candidate struct {
	from     *decision
	line     line
	author   author
	outcomes []outcome
	// against is the line that was played from there, and gain is how much better this one is.
	against *candidate
	gain    estimate
}

func byGain(a, b *candidate) int { return cmp.Compare(b.gain.mean, a.gain.mean) }

// winsAtOnce is the share of a candidate's play-outs that win the game in this turn.
func (c *candidate) winsAtOnce() float64 {
	return share(c.outcomes, func(s *story) bool { return s.won })
}

// winPassedUp is how much more often a candidate wins at once than the line that was played.
func (c *candidate) winPassedUp() float64 { return c.winsAtOnce() - c.against.winsAtOnce() }

// killPassedUp is the same for putting a player out.
func (c *candidate) killPassedUp() float64 {
	kills := func(s *story) bool { return s.out != 0 }
	return share(c.outcomes, kills) - share(c.against.outcomes, kills)
}

// deathRisked is how much more often the mover is put out after the line that was played.
func (c *candidate) deathRisked() float64 {
	played, better := c.contrast().shares(func(s *story) bool { return s.fellTo[c.from.view.Viewer] != 0 })
	return played - better
}

// leastGain is what a candidate must gain to be worth telling. A win that was there for the taking
// is worth telling even to one who is so far ahead that it cost him next to nothing, as is a needless
// death to one who is far behind, and a small waste of the one first strike. In fog everything rests on guesses, and must be plainer.
func (c *candidate) leastGain() float64 {
	const likely = 0.5
	blow, isBlow := c.contrast().blow()
	switch {
	case !c.from.beliefs.Empty():
		return minLossInFog
	case c.winPassedUp() >= likely || c.deathRisked() >= likely:
		return 0
	case isBlow && blow.Kind == FirstStrike:
		return minBlow / 2
	case isBlow:
		return minBlow
	}
	return minLoss
}

func (c *candidate) contrast() contrast {
	return contrast{&c.from.view, c.against.outcomes, c.outcomes}
}

// isClear reports whether a candidate's gain is no accident of the play-outs.
func (c *candidate) isClear() bool {
	const nearlyAlways = 0.9
	return c.gain.low(sure) > c.leastGain()/2 || c.leastGain() == 0 && c.winsAtOnce() >= nearlyAlways
}

// Judge looks for the costliest decision of a turn or, if none of it has been played, for the best
// way to play it. It fails only if ctx ends.
func Judge(ctx context.Context, t *Turn) (Verdict, error) {
	start := t.decisions[0].view.Position
	a := &analysis{ctx: ctx, turn: t, budget: budgetFor(start)}
	v := Verdict{Turn: t, Grade: api.GradeTooLarge}
	switch {
	case piecesIn(start) > MaxPieces:
	case len(t.played) == 0:
		a.advise(&v)
	default:
		a.judge(&v)
	}
	return v, ctx.Err()
}

func (a *analysis) judge(v *Verdict) {
	suspects := a.screen()
	v.Grade, v.Luck = api.GradeSound, a.luck(suspects)
	best := a.race(a.shortlist(suspects))
	if best == nil || a.ctx.Err() != nil || best.gain.mean < best.leastGain() {
		return
	}
	if v.Grade = api.GradeClose; best.isClear() {
		v.Grade = api.GradeMistake
	}
	a.tell(best, v)
	v.Played, v.Fault = best.against.line.moves(), best.contrast().fault()
	v.Loss, v.Margin = min(best.gain.mean, v.Chance), 2*best.gain.err
}

func (a *analysis) advise(v *Verdict) {
	d := a.turn.decisions[0]
	best := a.propose(d, a.general(), nil)
	if other := a.race([]*candidate{a.propose(d, aVeteran, best)}); other != nil && other.gain.low(sure) > 0 {
		best = other
	}
	if a.sample(best, a.budget.most, true); a.ctx.Err() == nil {
		v.Grade, v.Margin = api.GradeToPlay, 2*worth(best.outcomes).err
		a.tell(best, v)
	}
}

func (a *analysis) general() author { return aGeneral(a.budget.large, a.ctx.Done()) }

// kindness is the share of his expected losses that an attacker suffers as a line is noted. It is
// under 1 so that a plan is seen through to its end.
const kindness = 0.85

func (a *analysis) propose(d *decision, by author, against *candidate) *candidate {
	a.playOut.begin(d, &steadyDice{share: kindness})
	return &candidate{from: d, line: a.playOut.lineOf(by.plans()), author: by, against: against}
}

// screen compares a general's line with the one played at each decision, by a few play-outs to the
// end of the turn.
func (a *analysis) screen() (suspects []*candidate) {
	for _, d := range a.turn.decisions {
		c := a.propose(d, a.general(), &candidate{from: d, line: a.turn.played[d.step:], author: a.general()})
		a.compare(c, a.budget.glance, false)
		suspects = append(suspects, c)
	}
	return suspects
}

// shortlist picks the decisions that look worst. The network can misjudge a position that the others
// have yet to answer, so a win or an elimination that was passed up counts by itself, and the turn's
// start is always on the list, with a veteran's line too.
func (a *analysis) shortlist(suspects []*candidate) []*candidate {
	const most = 3
	for _, c := range suspects {
		c.gain.mean += float64(minLoss * (c.winPassedUp() + c.killPassedUp()))
		c.outcomes, c.against.outcomes = nil, nil
	}
	first, later := suspects[0], suspects[1:]
	later = slices.DeleteFunc(later, func(c *candidate) bool { return c.gain.mean < minBlow/3 })
	slices.SortStableFunc(later, byGain)
	return append([]*candidate{first, a.propose(first.from, aVeteran, first.against)}, later[:min(most, len(later))]...)
}

// race plays the candidates out for a round, in batches, and returns the one that gains most. It drops
// those that are clearly worse than another, or clearly gain too little, and may so be left with none.
func (a *analysis) race(field []*candidate) *candidate {
	const precise, clearly = 0.02, 1.5
	for n := a.budget.batch; a.ctx.Err() == nil; n += a.budget.batch {
		for _, c := range field {
			a.compare(c, n, true)
		}
		slices.SortStableFunc(field, byGain)
		top := field[0].gain.mean
		field = slices.DeleteFunc(field, func(c *candidate) bool { return c.gain.high(clearly) < max(c.leastGain(), top) })
		if len(field) == 0 {
			return nil
		} else if n >= a.budget.most/4 {
			field = field[:1]
		}
		best := field[0].gain
		settled := best.low(sure+1) > field[0].leastGain() && best.err < max(precise, best.mean/10)
		if n >= a.budget.most || settled && n > a.budget.batch {
			return field[0]
		}
	}
	return nil
}

func (a *analysis) compare(c *candidate, playOuts int, answered bool) {
	a.sample(c, playOuts, answered)
	a.sample(c.against, playOuts, answered)
	if a.ctx.Err() == nil {
		c.gain = gain(c.outcomes, c.against.outcomes)
	}
}

// sample brings a line's play-outs up to a number. The n-th of every line has the same chance.
// Those that the others answer have other chance than those by which the line was picked.
func (a *analysis) sample(c *candidate, playOuts int, answered bool) {
	p := &a.playOut
	p.begin(c.from, new(sample.Dice))
	armies := armyWorthIn(&p.state, p.seat)
	for len(c.outcomes) < playOuts && a.ctx.Err() == nil {
		chance := &sample.Dice{Sample: 2 * uint64(len(c.outcomes))}
		if answered {
			chance.Sample++
		}
		p.begin(c.from, chance)
		if p.follow(c.line, c.author.relieves); answered {
			p.answer()
		}
		end := &p.state.Position
		c.outcomes = append(c.outcomes, outcome{chanceOf(p.seat, end), armies.of(&p.story), p.story, holdingsIn(end, p.seat)})
	}
	letOthersRun()
}

// tell puts a line into a verdict. If its point is a win or an elimination that needs kinder dice, it is told on those.
func (a *analysis) tell(c *candidate, v *Verdict) {
	const often = 0.3
	wins := c.winsAtOnce() >= often
	kills := share(c.outcomes, func(s *story) bool { return s.out != 0 }) >= often
	told := c.line
	for _, losses := range [...]float64{kindness, 0.6, 0.3} {
		if !wins && !kills {
			break
		}
		a.playOut.begin(c.from, &steadyDice{share: losses})
		if l, s := a.playOut.lineOf(c.author.plans()), &a.playOut.story; (s.won || !wins) && (s.out != 0 || s.won || !kills) {
			told = l
			break
		}
	}
	v.best, v.View, v.Before, v.Better = c, &c.from.view, a.turn.played[:c.from.step].moves(), told.moves()
	v.Chance, v.PlayOuts = worth(c.outcomes).mean, len(c.outcomes)
}
