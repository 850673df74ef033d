package advice

import (
	"nukerisk/internal/api"
	"nukerisk/internal/game"
	"nukerisk/internal/wire"
)

// Intercept answers the salvo in the air as an order says. Weapons in the
// target go first, since they are the ones in danger.
func Intercept(v *game.View, order api.Order) game.Move {
	p, salvo := v.Position, v.Salvo()
	most, wanted := min(salvo.Weapons, p.Cover(salvo.Target)), 0
	if saves := wire.FewestToSave(p, salvo); order == api.OrderSave && saves <= most {
		wanted = saves
	} else if order == api.OrderAlways {
		wanted = most
	}
	var volleys []game.Volley
	for sites := p.Interceptors(salvo.Target); wanted > 0; {
		site := sites.First()
		if sites.Has(salvo.Target) {
			site = salvo.Target
		}
		n := min(wanted, p.Weapons(site))
		volleys = append(volleys, game.Volley{Site: game.LandSite(site), Weapons: n})
		sites, wanted = sites.Without(site), wanted-n
	}
	return p.Awaited().Intercept(volleys...)
}

// Spread tempers a bot's set-up for a person, who would not stake everything on
// one territory: past a quarter of his armies, they go to his weakest border.
func Spread(v *game.View, move game.Move) game.Move {
	p, seat := v.Position, move.Seat
	if p.Step() != game.StepDeploy || p.Deploying() != seat || 4*p.Armies(move.To) < p.TotalArmies(seat)+p.Reserve(seat) {
		return move
	}
	for t := range p.Owned(seat).And(p.Rules().Ways.Out.Around(p.Rules().Board.All.Minus(p.Owned(seat)))).All() {
		if p.Armies(t) < p.Armies(move.To) {
			move.To = t
		}
	}
	return move
}
