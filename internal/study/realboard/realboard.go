// Package realboard helps people who play on a real board. From their notes it works
// out what is easy to forget, and it gives exact odds. It never knows where the pieces are.
package realboard

import (
	"cmp"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/odds"
	"nukerisk/internal/study/advice"
)

// maxPieces is more than a box holds, and keeps the work of an exact battle to that of any small request.
const maxPieces = 500

// Report answers a query. Its errors are refusals.
func Report(query api.RealBoardQuery) (*api.RealBoardReport, error) {
	options, err := notation.ParseOptionMap(query.Rules, query.Options)
	if err != nil {
		return nil, api.Invalid(err)
	}
	if query.Players < game.MinPlayers || query.Players > game.MaxPlayers {
		return nil, api.Errorf(api.CodeInvalid, "A game needs two to six players, not %d.", query.Players)
	}
	t := newTracker(options, query.Players)
	for _, note := range query.Notes {
		if err := t.apply(note); err != nil {
			return nil, err
		}
	}
	report := t.report()
	if query.Battle != nil {
		if report.Battle, err = battle(*query.Battle, options); err != nil {
			return nil, err
		}
	}
	if query.Salvo != nil {
		if report.Salvo, err = salvo(*query.Salvo, options, t.mayDouble()); err != nil {
			return nil, err
		}
	}
	return report, nil
}

func battle(q api.BattleQuery, options game.Options) (*api.Battle, error) {
	if err := cmp.Or(checkCount("attackers", q.Attackers, 1), checkCount("defenders", q.Defenders, 1)); err != nil {
		return nil, err
	}
	outlook, err := odds.Exact(q.Attackers, q.Defenders, options.Fallout)
	throw := odds.Roll(min(game.MaxAttackDice, q.Attackers), min(game.MaxDefendDice, q.Defenders), options.Fallout)
	return advice.BattleOf(outlook, throw), err
}

func salvo(q api.SalvoQuery, options game.Options, mayDouble bool) (*api.SalvoOutlook, error) {
	if !options.Weapons {
		return nil, errNoWeapons
	}
	if err := cmp.Or(checkCount("weapons", q.Weapons, 1), checkCount("interceptors", q.Interceptors, 0), checkCount("armies", q.Armies, 1)); err != nil {
		return nil, err
	}
	doubled := mayDouble && !q.Undoubled
	against := func(interceptors int) api.SalvoOutcome {
		s, _ := odds.Fire(options.Dials, doubled, q.Weapons, interceptors, q.Armies) // the counts were checked above
		return api.SalvoOutcome{Stopped: s.Stopped, Killed: s.Killed, Survivors: s.Survivors, ToKill: s.ToKill}
	}
	return &api.SalvoOutlook{Doubled: doubled, Unopposed: against(0), Opposed: against(q.Interceptors)}, nil
}

func checkCount(what string, n, least int) error {
	if n < least || n > maxPieces {
		return api.Errorf(api.CodeInvalid, "The %s must be from %d to %d, not %d.", what, least, maxPieces, n)
	}
	return nil
}
