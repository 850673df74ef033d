package strike

import (
	"maps"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// read returns a salvo, as yet without weapons, for each aim that can be hit and needs any.
func (p *planner) read(aims []api.TargetOrder) (salvos []salvo, err error) {
	b := p.Rules().Board
	var seen board.Set
	for _, aim := range aims {
		target, known := b.Territory(aim.Target)
		switch {
		case !known:
			return nil, api.Errorf(api.CodeInvalid, "The map has no territory %.40q.", aim.Target)
		case seen.Has(target):
			return nil, api.Errorf(api.CodeInvalid, "A plan names each target once, and %s is named twice.", b.Name(target))
		case !isCount(aim.Weapons) || !isCount(aim.Leave):
			return nil, notACount()
		}
		seen = seen.With(target)
		s := salvo{target: target, wanted: aim.Weapons}
		if len(aim.Sites) > 0 {
			if s.named, s.wanted, err = readSites(b, aim.Sites); err != nil {
				return nil, err
			}
		} else if s.wanted == 0 {
			s.wanted = p.toLeave(target, aim.Leave)
		}
		// A target whose sites have all been set to none stays, so that the player can choose others.
		if p.inReach.Has(target) && (s.wanted > 0 || s.named != nil) {
			salvos = append(salvos, s)
		}
	}
	return salvos, nil
}

func readSites(b *board.Board, sites map[string]int) (volleys []game.Volley, total int, err error) {
	for _, id := range slices.Sorted(maps.Keys(sites)) {
		volley := game.Volley{Weapons: sites[id]}
		if t, isLand := b.Territory(id); isLand {
			volley.Site = game.LandSite(t)
		} else if o, isSea := b.Ocean(id); isSea {
			volley.Site = game.SeaSite(o)
		} else {
			return nil, 0, api.Errorf(api.CodeInvalid, "The map has no territory or ocean %.40q.", id)
		}
		if !isCount(volley.Weapons) {
			return nil, 0, notACount()
		}
		volleys, total = append(volleys, volley), total+volley.Weapons
	}
	return volleys, total, nil
}

func isCount(n int) bool { return n >= 0 && n <= game.MaxPieces }

func notACount() error {
	return api.Errorf(api.CodeInvalid, "A plan's numbers are from 0 to %d.", game.MaxPieces)
}
