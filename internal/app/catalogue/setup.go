package catalogue

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// The functions in this file tell a form what it may offer. They find that out by trying it on the rules.

func seatings() (all []api.Seating) {
	claiming := game.Classic.Defaults()
	claiming.Claim = true
	for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
		rules, err := game.NewRules(board.World(), claiming, game.FirstSeats(players))
		if err != nil {
			continue
		}
		seating := api.Seating{Players: players, Neutral: rules.HasNeutral(), AlwaysDealt: !rules.ClaimsTerritories()}
		for members := 1; members <= players; members++ {
			if allowsTeam(claiming, players, members) {
				seating.LargestTeam = members
			}
		}
		all = append(all, seating)
	}
	return all
}

func forbidsTeams(option game.Option, value string) bool {
	options := game.Armageddon.Defaults() // which has every option
	return option.Set(&options, value) == nil && !allowsTeam(options, game.MaxPlayers, 2)
}

func allowsTeam(options game.Options, players, members int) bool {
	_, err := game.NewRules(board.World(), options, game.FirstSeats(players), game.SeatsOf(game.FirstSeats(members)...))
	return err == nil
}

func clockDefaults() api.ClockDefaults {
	return api.ClockDefaults{
		LongTurnSeconds: api.LongTurnSeconds,
		ShortAnswers:    api.Clock{}.WithDefaults().Answers,
		LongAnswers:     api.Clock{TurnSeconds: api.LongTurnSeconds}.WithDefaults().Answers,
	}
}
