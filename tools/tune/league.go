package main

import (
	"fmt"
	"math/rand/v2"

	"nukerisk/internal/board"
	"nukerisk/internal/board/boardtest"
	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/game"
)

// hasty is the budget of a general in training.
var hasty = general.Budget{Width: 1, Patience: 1, Doubt: 0.12, Posts: 3, Routes: 2, Work: 300, Arsenals: 1}

// The members of a league that the roster does not list.
const (
	learnerName  = "self"
	championName = "champion"
	explorerName = "explorer" // the learner, with tastes of its own for a game
)

// A league is who plays the games that are learnt from.
type league struct {
	learner, champion *eval.Net
	opponents         []string // drawn alike
}

// seat draws the players of a game, and returns their names too.
func (l *league) seat(rules *game.Rules, rng *rand.Rand) (players []bot.Bot, names []string, err error) {
	const amongEquals = 0.12 // of the games, once the learner plays
	field := l.opponents
	if l.learner != nil && rng.Float64() < amongEquals {
		field = []string{learnerName, learnerName, explorerName}
	}
	for range rules.Players {
		name := field[rng.IntN(len(field))]
		if l.learner == nil && (name == learnerName || name == championName || name == explorerName) {
			name = "veteran"
		}
		player, err := l.player(name, rng)
		if err != nil {
			return nil, nil, err
		}
		if rules.Weapons && rng.IntN(4) == 0 {
			player = &armourer{Bot: player, rng: rng, share: rng.Float64(), turns: 1 + rng.IntN(5)}
		}
		players, names = append(players, player), append(names, name)
	}
	return players, names, nil
}

func (l *league) player(name string, rng *rand.Rand) (bot.Bot, error) {
	switch name {
	case learnerName:
		return general.New(l.learner, hasty, 0), nil
	case championName:
		return general.New(l.champion, hasty, 0), nil
	case explorerName:
		return general.New(swayed(l.learner, rng), hasty, 0), nil
	}
	kind, err := roster.Find(name)
	if err != nil {
		return nil, err
	}
	return kind.New(rng.Uint64()), nil
}

// swayed returns a network that makes too much or too little of some features,
// and so leads its player into positions that the learner would never see.
func swayed(net *eval.Net, rng *rand.Rand) *eval.Net {
	const oneIn, sway = 6, 0.25
	other := *net
	for i := range other.Direct {
		if rng.IntN(oneIn) == 0 {
			other.Direct[i][eval.Score] += float32(sway * rng.NormFloat64())
		}
	}
	return &other
}

// An armourer spends a share of some turns' builds on weapons, whatever its bot
// would do. Without it the network would never see a good arsenal.
type armourer struct {
	bot.Bot
	rng   *rand.Rand
	share float64
	turns int // left
	f     field.Field
}

func (a *armourer) Move(v *game.View) game.Move {
	if a.turns > 0 && v.AtTurnStart() && v.Step() == game.StepBuild && v.MayArm() && !v.MustTrade() && a.rng.IntN(2) == 0 {
		if weapons := v.Rules().Affordable(int(a.share*float64(v.BuildsLeft()) + 0.5)); weapons > 0 {
			a.turns--
			a.f.Load(v)
			return a.f.Move(veteran.Armament(&a.f, weapons), nil)
		}
	}
	return a.Bot.Move(v)
}

// anyRules draws the rules of a game: four players on the world with the defaults or, in so large a share of games, anything.
func anyRules(rng *rand.Rand, varied float64) (*game.Rules, error) {
	options := game.RuleSets[rng.IntN(len(game.RuleSets))].Defaults()
	if rng.Float64() >= varied {
		return game.NewRules(board.World(), options, game.FirstSeats(4))
	}
	for _, setting := range settings {
		for _, option := range game.AllOptions {
			if option.Name == setting.option && option.AppliesTo(options.RuleSet) && rng.IntN(setting.oneIn) == 0 {
				if err := option.Set(&options, setting.values[rng.IntN(len(setting.values))]); err != nil {
					return nil, fmt.Errorf("%s: %w", option.Name, err)
				}
			}
		}
	}
	players := game.FirstSeats([]int{2, 3, 3, 4, 4, 4, 4, 5, 6}[rng.IntN(9)])
	b := board.World()
	switch n := rng.IntN(100); {
	case n < 2: // a large map costs as much as dozens of games
		b = boardtest.Random(100+rng.IntN(60), rng.Uint64())
	case n < 8:
		b = boardtest.Random(50+rng.IntN(30), rng.Uint64())
	case n < 55:
		b = boardtest.Random(12+rng.IntN(26), rng.Uint64())
	}
	var teams []game.Seats
	if len(players) > 3 && options.Goal != game.GoalMissions && rng.IntN(4) == 0 {
		teams = alternating(players)
	}
	return game.NewRules(b, options, players, teams...)
}

// alternating makes two teams, whose turns alternate.
func alternating(players []game.Seat) []game.Seats {
	teams := make([]game.Seats, 2)
	for i, seat := range players {
		teams[i%2] = teams[i%2].With(seat)
	}
	return teams
}

// settings are what a varied game may have in place of each default.
var settings = []struct {
	option string
	oneIn  int
	values []string
}{
	{"setup", 8, []string{"claim"}},
	{"cards", 6, []string{"fixed"}},
	{"fortify", 5, []string{"path"}},
	{"round-limit", 12, []string{"6", "10", "15"}},
	{"lanes", 10, []string{"on", "off"}},
	{"moratorium", 4, []string{"0", "1", "5"}},
	{"first-strike", 8, []string{"off"}},
	{"finish", 8, []string{"wasteland"}},
	{"submarines", 4, []string{"on"}},
	{"initiative", 8, []string{"on"}},
	{"weapon-cost", 5, []string{"2", "2", "3"}},
	{"yield", 2, []string{"2", "2", "3", "3", "3", "5"}},
	{"shield", 5, []string{"2", "3"}},
	{"toll", 5, []string{"10", "25", "75"}},
	{"set-cap", 10, []string{"10", "15", "25"}},
	{"goal", 2, []string{"share", "capitals", "missions"}},
	{"fog", 5, []string{"on"}},
}
