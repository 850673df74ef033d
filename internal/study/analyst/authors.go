package analyst

import (
	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/veteran"
)

// An author makes the bots of one kind of line: one plans it, and one relieves its follower where
// the dice have led away from it. The line that was played is relieved as a general's is.
type author struct {
	plans, relieves func() bot.Bot
}

// brisk is the budget of a general who has to think in every other play-out.
var brisk = general.Budget{Width: 1, Patience: 1, Doubt: 0.05, LongShot: 0.4, Posts: 3, Routes: 4, Work: 300, Arsenals: 1, Finalists: 1}

func aGeneral(large bool, stop <-chan struct{}) author {
	within := func(budget general.Budget) func() bot.Bot {
		return func() bot.Bot {
			player := general.New(eval.Learnt(), budget, 0)
			player.StopWhen(stop)
			return player
		}
	}
	if large {
		return author{plans: within(brisk), relieves: newVeteran}
	}
	return author{plans: within(general.OwnTurn), relieves: within(brisk)}
}

var aVeteran = author{plans: newVeteran, relieves: newVeteran}

func newVeteran() bot.Bot { return veteran.New(veteran.Sound, 0) }
