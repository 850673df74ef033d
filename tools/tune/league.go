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

// hasty is the budget of a general in training.
var hasty = general.Budget{Width: 1, Patience: 1, Doubt: 0.12, LongShot: 0.6, Posts: 3, Routes: 2, Work: 300, Arsenals: 1, Deploys: 12}

// The generals of a league, which the roster does not list.
const (
	learnerName  = "self"
	championName = "champion"
	explorerName = "explorer" // the learner, with tastes of its own for a game
	stallerName  = "staller"  // the champion, who takes all others for veterans and does not mind waiting
)

// A company is those from whom the rivals at a table are drawn.
type company struct {
	games  int // of a hundred
	rivals []string
}

// A general's turn costs several of a veteran's, so most tables have only one.
var companies = []company{
	{58, []string{"veteran"}},
	{14, []string{
		"veteran", "veteran", "hunter", "raider", "turtle", "bomber", "farmer", "sniper", "recruit",
		"veteran/hawk", "veteran/sentinel", "veteran/scorcher", "veteran/broker",
	}},
	{12, []string{"veteran", "veteran", "veteran", "turtle", "veteran/hawk", learnerName, learnerName, championName}},
	{13, []string{learnerName, learnerName, learnerName, championName, explorerName}},
	{3, []string{stallerName}},
}

func anyCompany(rng *rand.Rand) *company {
	n, i := rng.IntN(100), 0
	for ; n >= companies[i].games; i++ {
		n -= companies[i].games
	}
	return &companies[i]
}

// A league is who plays the games that are learnt from. Without networks, veterans sit in for the generals.
type league struct{ learner, champion *eval.Net }

// A table is what is known of a game before it is played.
type table struct {
	rules  *game.Rules
	hero   game.Seat // the learner's seat, from which the game is seen
	skills eval.Skills
	gauge  bool // the learner meets veterans alone, and plays as well as it can
}

// seat draws the players of a game. The mind is the hero's, if he is a general.
func (l *league) seat(rules *game.Rules, rng *rand.Rand) (t table, players []bot.Bot, mind *general.Player, err error) {
	company := anyCompany(rng)
	t = table{rules: rules, hero: game.Seat(rng.IntN(len(rules.Players))), gauge: company == &companies[0]}
	for _, seat := range rules.Players {
		name := company.rivals[rng.IntN(len(company.rivals))]
		if seat == t.hero {
			name = []string{learnerName, learnerName, learnerName, explorerName}[rng.IntN(4)]
			if rng.IntN(25) == 0 {
				name = "veteran" // for the chart, which has to judge tables without a general too
			}
			t.gauge = t.gauge && name == learnerName
		}
		player, err := l.player(name, rng)
		if err != nil {
			return t, nil, nil, err
		}
		searcher, searches := player.(*general.Player)
		if seat == t.hero {
			mind = searcher
		}
		if t.skills[seat] = -1; searches {
			t.skills[seat] = 1
		}
		if rules.Weapons && !t.gauge && rng.IntN(4) == 0 {
			player = &armourer{Bot: player, rng: rng, share: rng.Float64(), turns: 1 + rng.IntN(5)}
		}
		players = append(players, player)
	}
	return t, players, mind, nil
}

func (l *league) player(name string, rng *rand.Rand) (bot.Bot, error) {
	var judge eval.Judge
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

// An explorer makes too much or too little of some of its own features, and so is led into positions that the learner would never see.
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

func (e *explorer) Judge(s *eval.Survey, f *field.Field, next game.Seat) eval.Verdict {
	v := e.Net.Judge(s, f, next)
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

func (staller) SizeUp(s *eval.Survey, f *field.Field) {
	for seat := range s.Skills {
		s.Skills[seat] = -1
	}
	s.Skills[f.Me] = 1
}

func (p staller) Judge(s *eval.Survey, f *field.Field, next game.Seat) eval.Verdict {
	return eval.Verdict{Chances: p.Net.Judge(s, f, next).Chances, Pace: 1}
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
