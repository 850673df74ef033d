package advice

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// PactChoices lists what the viewer can propose to each other seat, and the deals on which he can give notice.
func PactChoices(v *game.View, deals []pact.Deal) *api.PactChoices {
	choices := new(api.PactChoices)
	for _, to := range v.Rules().Players {
		partner := api.PactPartner{Seat: wire.SeatOf(to)}
		for _, choice := range pact.Choices(v.Position, v.Viewer, to) {
			partner.Kinds = append(partner.Kinds, describeChoice(v, to, choice))
		}
		if partner.Kinds != nil {
			choices.Partners = append(choices.Partners, partner)
		}
	}
	for _, deal := range deals {
		if deal.Status == pact.Active && deal.TakesNotice(v.Viewer, v.Position) {
			choices.Notice = append(choices.Notice, deal.ID)
		}
	}
	return choices
}

func describeChoice(v *game.View, to game.Seat, choice pact.Choice) api.PactChoice {
	rules := v.Rules()
	described := api.PactChoice{Kind: wire.PactKind(choice.Kind), Timed: choice.Timed, Secret: choice.Kind.AlwaysSecret(rules)}
	inReach := rules.Ways.Out.Around(v.Owned(to))
	for _, terms := range choice.Terms {
		switch offer := wire.OfferOf(rules.Board, terms); {
		case choice.Kind == pact.Coalition:
			described.Against = append(described.Against, offer.Against)
		case choice.Kind == pact.Border:
			described.Borders = append(described.Borders, offer.Border)
		case choice.Kind == pact.Warning:
			described.Continents = append(described.Continents, offer.Continent)
		case choice.Kind == pact.Hold, choice.Kind == pact.Attack && terms.Ground(rules.Board).Meets(inReach):
			described.Territories = append(described.Territories, offer.Territory)
		}
	}
	return described
}
