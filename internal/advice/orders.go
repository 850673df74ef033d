package advice

import (
	"slices"

	"nukerisk/internal/api"
	"nukerisk/internal/game"
)

// Intercept answers the salvo in the air as an order says. Weapons in the
// target go first, since they are the ones in danger.
func Intercept(v *game.View, order api.Order) game.Move {
	salvo := v.Salvo()
	most, wanted := v.MostInterceptors(salvo), 0
	if saves := v.FewestToSave(salvo); order == api.OrderSave && saves <= most {
		wanted = saves
	} else if order == api.OrderAlways {
		wanted = most
	}
	sites := v.InterceptorSites(salvo.Target, nil)
	if i := slices.IndexFunc(sites, func(s game.Volley) bool { return s.Site == game.LandSite(salvo.Target) }); i > 0 {
		sites = slices.Concat(sites[i:i+1], sites[:i], sites[i+1:])
	}
	return v.Awaited().Intercept(game.FirstWeapons(wanted, sites)...)
}
