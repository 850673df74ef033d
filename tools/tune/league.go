package main

import (
	"math"
	"math/rand/v2"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
)

// hasty is the small search budget that a general has in training.
var hasty = general.Budget{Width: 1, Patience: 1, Doubt: 0.12, LongShot: 0.6, Posts: 3, Routes: 2, Work: 300, Arsenals: 1, Deploys: 12}

// The generals of a league, which the roster does not list.
const (
	learnerName  = "self"
	championName = "champion"
	explorerName = "explorer" // the learner, with tastes of its own for a game
	stallerName  = "staller"  // the champion, who takes all others for veterans and does not mind waiting
)

// An opponentPool lists the bots from which the rivals in a game are drawn.
type opponentPool struct {
	games  int // of a hundred
	rivals []string
}

// A general's turn costs several of a veteran's, so most tables have only one.
var opponentPools = []opponentPool{
	{58, []string{"veteran"}},
	{14, []string{
		"veteran", "veteran", "hunter", "raider", "turtle", "bomber", "farmer", "sniper", "recruit",
		"veteran/hawk", "veteran/sentinel", "veteran/scorcher", "veteran/broker",
	}},
	{12, []string{"veteran", "veteran", "veteran", "turtle", "veteran/hawk", learnerName, learnerName, championName}},
	{13, []string{learnerName, learnerName, learnerName, championName, explorerName}},
	{3, []string{stallerName}},
}

func anyOpponentPool(rng *rand.Rand) *opponentPool {
	n, i := rng.IntN(100), 0
	for ; n >= opponentPools[i].games; i++ {
		n -= opponentPools[i].games
	}
	return &opponentPools[i]
}

// A league chooses the players of the training games. While it has no networks, veterans play in
// place of the generals.
type league struct{ learner, champion *eval.Net }

// A table is what is known of a game before it is played.
type table struct {
	rules       *game.Rules
	learnerSeat game.Seat // the learner's seat, from which the game is seen
	skills      eval.Skills
	isBenchmark bool // the learner meets veterans alone, and plays as well as it can
}

// seat draws the players of a game. If the learner's seat holds a general, it returns that general
// too.
func (l *league) seat(rules *game.Rules, rng *rand.Rand) (t table, players []bot.Bot, mind *general.Player, err error) {
	pool := anyOpponentPool(rng)
	t = table{rules: rules, learnerSeat: game.Seat(rng.IntN(len(rules.Players))), isBenchmark: pool == &opponentPools[0]}
	for _, seat := range rules.Players {
		name := pool.rivals[rng.IntN(len(pool.rivals))]
		if seat == t.learnerSeat {
			name = []string{learnerName, learnerName, learnerName, explorerName}[rng.IntN(4)]
			if rng.IntN(25) == 0 {
				name = "veteran" // for the chart, which has to judge tables without a general too
			}
			t.isBenchmark = t.isBenchmark && name == learnerName
		}
		player, err := l.player(name, rng)
		if err != nil {
			return t, nil, nil, err
		}
		searcher, searches := player.(*general.Player)
		if seat == t.learnerSeat {
			mind = searcher
		}
		if t.skills[seat] = -1; searches {
			t.skills[seat] = 1
		}
		if rules.Weapons && !t.isBenchmark && rng.IntN(4) == 0 {
			player = &weaponBuilder{Bot: player, rng: rng, share: rng.Float64(), turns: 1 + rng.IntN(5)}
		}
		players = append(players, player)
	}
	return t, players, mind, nil
}

func (l *league) player(name string, rng *rand.Rand) (bot.Bot, error) {
	var judge eval.Evaluator
	switch name {
	case learnerName:
		judge = l.learner
	case championName:
		judge = l.champion
	case explorerName:
		judge = newExplorer(l.learner, rng)
	case stallerName:
		judge = staller{l.champion}
	default:
		kind, err := spar.Find(name)
		if err != nil {
			return nil, err
		}
		return kind.New(rng.Uint64()), nil
	}
	if l.learner == nil {
		return veteran.New(veteran.Sound, 0), nil
	}
	return general.New(judge, hasty, 0), nil
}

// An explorer exaggerates or plays down some of its own features, which leads it into positions
// that the learner would never see.
type explorer struct {
	*eval.Net
	tastes eval.Features
}

func newExplorer(net *eval.Net, rng *rand.Rand) *explorer {
	const oneIn, sway = 8, 0.25
	e := &explorer{Net: net}
	for i := range e.tastes {
		if rng.IntN(oneIn) == 0 {
			e.tastes[i] = float32(sway * rng.NormFloat64())
		}
	}
	return e
}

func (e *explorer) Evaluate(s *eval.Extractor, f *field.Field, next game.Seat) eval.Evaluation {
	v := e.Net.Evaluate(s, f, next)
	for i, seat := range s.Seats {
		if seat != f.Me {
			continue
		}
		var liking float32
		for j, value := range s.Of(i) {
			liking += e.tastes[j] * value
		}
		more := v.Chances[seat] * (math.Exp(float64(liking)) - 1)
		v.Chances[seat] += more
		for seat := range v.Chances {
			v.Chances[seat] /= 1 + more
		}
	}
	return v
}

type staller struct{ *eval.Net }

func (staller) EstimateSkills(s *eval.Extractor, f *field.Field) {
	for seat := range s.Skills {
		s.Skills[seat] = -1
	}
	s.Skills[f.Me] = 1
}

func (p staller) Evaluate(s *eval.Extractor, f *field.Field, next game.Seat) eval.Evaluation {
	return eval.Evaluation{Chances: p.Net.Evaluate(s, f, next).Chances, Pace: 1}
}

// A weaponBuilder wraps a bot, and spends a share of some turns' builds on weapons whatever the bot
// would do. Without it the network would never see a good arsenal.
type weaponBuilder struct {
	bot.Bot
	rng   *rand.Rand
	share float64
	turns int // left
	f     field.Field
}

func (a *weaponBuilder) Move(v *game.View) game.Move {
	if a.turns > 0 && v.AtTurnStart() && v.Step() == game.StepBuild && v.MayArm() && !v.MustTrade() && a.rng.IntN(2) == 0 {
		if weapons := v.Rules().Affordable(int(a.share*float64(v.BuildsLeft()) + 0.5)); weapons > 0 {
			a.turns--
			a.f.Load(v)
			return a.f.Move(veteran.Armament(&a.f, weapons), nil)
		}
	}
	return a.Bot.Move(v)
}
