package strike

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// oddsBudget bounds the work of one plan. A battle's odds cost its attackers times its defenders,
// and once so much is spent, the later salvos go without.
const oddsBudget = 100_000

// followUps works out the attacks with dice that a plan's salvos prepare.
type followUps struct {
	view      *game.View
	fronts    []game.Front
	preferred string
	spent     int
}

func newFollowUps(v *game.View, preferred string) *followUps {
	return &followUps{view: v, fronts: v.Legal().Attacks, preferred: preferred}
}

// source returns where to attack a target from: the preferred territory, or else the strongest.
func (f *followUps) source(target board.Territory) (from board.Territory, attackers int) {
	for _, front := range f.fronts {
		switch spare := f.view.Spare(f.view.Viewer, front.From); {
		case !front.To.Has(target):
		case f.view.Rules().Board.ID(front.From) == f.preferred:
			return front.From, spare
		case spare > attackers:
			from, attackers = front.From, spare
		}
	}
	return from, attackers
}

// after returns the odds of an attack on a salvo's target, or nil if none can be made.
func (f *followUps) after(target board.Territory, forecast *api.SalvoPreview) *api.FollowUp {
	from, attackers := f.source(target)
	if attackers == 0 || f.spent > oddsBudget {
		return nil
	}
	defenders := f.view.Armies(target)
	f.spent += min(attackers, odds.MaxArmies) * min(defenders, odds.MaxArmies)
	known := map[int]*float64{0: nil}
	against := func(armies int) *float64 {
		if _, done := known[armies]; !done {
			known[armies] = new(odds.Estimate(attackers, armies, f.view.Rules().Fallout).Win)
		}
		return known[armies]
	}
	return &api.FollowUp{
		From: f.view.Rules().Board.ID(from), Before: *against(defenders),
		After: against(forecast.Unopposed.Survivors), Opposed: against(forecast.Opposed.Survivors),
	}
}
