package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
)

// A match decides whether a challenger replaces the champion. Both play the same
// seat, deal and dice against the same opponents, who are veterans in half of the
// pairs of games and champions in the rest. A game that is cut short is lost. Only
// the pairs that one of the two alone wins count, and they go to a sequential test.
type match struct {
	challenger, champion *eval.Net // a veteran stands in for a champion that is nil
	ruleMix              ruleMix
	workers              int
	most                 int // games
}

// matchRounds is the round after which a game of a match is cut short.
const matchRounds = 60

// An sprt is Wald's sequential probability ratio test. It decides whether the challenger wins
// clearly more than half of the pairs that only one of the two wins.
type sprt struct{ won, lost int }

// verdict returns whether the challenger is better, and whether the test is finished. A challenger
// that is no better passes at most one time in ten, and a better one fails at most as often.
func (s sprt) verdict() (better, settled bool) {
	const good, risk = 0.6, 0.1
	evidence := float64(s.won)*math.Log(2*good) + float64(s.lost)*math.Log(2*(1-good))
	enough := math.Log((1 - risk) / risk)
	return evidence >= enough, math.Abs(evidence) >= enough
}

// play reports whether the challenger has won, and how the match went.
func (m *match) play(rng *rand.Rand) (won bool, report string, err error) {
	const batch = 8 // pairs
	var test sprt
	games, settled := 0, false
	for ; !settled && games < m.most; games += 2 * batch {
		var wins [2 * batch]bool
		first := rng.Uint64()
		err := inParallel(len(wins), m.workers, func(i int) (err error) {
			wins[i], err = m.wins([]*eval.Net{m.challenger, m.champion}[i%2], first+uint64(i/2))
			return err
		})
		if err != nil {
			return false, "", err
		}
		for i := 0; i < len(wins); i += 2 {
			switch challenger, champion := wins[i], wins[i+1]; {
			case challenger && !champion:
				test.won++
			case champion && !challenger:
				test.lost++
			}
		}
		won, settled = test.verdict()
	}
	return won, fmt.Sprintf("of %d pairs of games the challenger alone won %d, and the champion %d", games/2, test.won, test.lost), nil
}

// wins plays a network in the game that a seed stands for.
func (m *match) wins(net *eval.Net, seed uint64) (bool, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	rules, err := m.ruleMix.rules(rng)
	if err != nil {
		return false, err
	}
	opponent := []*eval.Net{nil, m.champion}[seed%2]
	seat, players := game.Seat(rng.IntN(len(rules.Players))), make([]bot.Bot, len(rules.Players))
	for i := range players {
		players[i] = playerOf(opponent)
	}
	players[seat] = playerOf(net)
	end, err := play(rules, players, seed, matchRounds, nil)
	return err == nil && end.Winners().Has(seat), err
}

func playerOf(net *eval.Net) bot.Bot {
	if net == nil {
		return veteran.New(veteran.Sound, 0)
	}
	return general.New(net, hasty, 0)
}
