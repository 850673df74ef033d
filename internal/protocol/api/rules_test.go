package api_test

import (
	"slices"
	"testing"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

func TestAClockGetsItsDefaults(t *testing.T) {
	for asked, want := range map[api.Clock]api.Clock{
		{}:                  {Answers: api.AnswersLive},
		{TurnSeconds: 10}:   {TurnSeconds: 10, InterceptSeconds: 10, Answers: api.AnswersLive},
		{TurnSeconds: 40}:   {TurnSeconds: 40, InterceptSeconds: 15, Answers: api.AnswersLive},
		{TurnSeconds: 3600}: {TurnSeconds: 3600, InterceptSeconds: 900, Answers: api.AnswersOrders},
		{TurnSeconds: 3600, InterceptSeconds: 5, Answers: api.AnswersLive}: {TurnSeconds: 3600, InterceptSeconds: 5, Answers: api.AnswersLive},
	} {
		if got := asked.WithDefaults(); got != want {
			t.Errorf("%+v becomes %+v", asked, got)
		}
	}
}

func TestNumbersFollowTheDials(t *testing.T) {
	options := game.Armageddon.Defaults()
	options.Yield, options.Shield, options.SetCap = 3, 2, 7
	want := api.Numbers{
		WeaponCost: 1, Yield: 3, DoubledYield: 6, Shield: 2, Toll: 50, CardBonus: 2,
		FixedSets: api.FixedSets{Infantry: 4, Cavalry: 6, Artillery: 7, Mixed: 7},
	}
	if got := api.NumbersOf(options); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestTheTeamsThatCouldStartWithTheirShareOfTheWorld(t *testing.T) {
	want := []api.TeamSize{{Players: 4, Members: 3}, {Players: 5, Members: 4}, {Players: 6, Members: 5}}
	if got := api.MapInfoOf(atlas.Of(board.World())).ShareTeams; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
