package review

import (
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
	"nukerisk/internal/study/turning"
)

// A tally adds up a game's figures as it is played through, of the players whose totals its positions show.
type tally struct {
	withChances bool
	company     eval.Company

	rounds []api.RoundStats
	luck   [game.Nobody]api.Luck
	// known is the whole history, if that has been worked out before.
	history, known []chancesAt
	players        []game.Seat
	turning        turning.Finder
}

type chancesAt struct {
	position int
	chances  turning.Chances
}

// allChances gives the history as the API has it.
func (t *tally) allChances(yield func(api.Chances) bool) {
	for _, at := range t.history {
		now := api.Chances{Position: at.position, Seats: map[wire.Seat]float64{}}
		for _, seat := range t.players {
			now.Seats[wire.SeatOf(seat)] = at.chances[seat]
		}
		if !yield(now) {
			return
		}
	}
}

func (t *tally) follow(p *game.Position, events []game.Event, position int) {
	for _, e := range events {
		if e.Kind == game.Rolled && !e.Roll.Void {
			t.countRoll(e, p.Rules().Fallout)
		}
	}
	t.turning.Follow(events)
	if p.AtTurnStart() {
		t.endTurn(p, position)
		if len(t.rounds) == 0 || t.rounds[len(t.rounds)-1].Round != p.Round() {
			t.addRound(p, position)
		}
	}
}

func (t *tally) countRoll(e game.Event, triples bool) {
	attackerLoss, defenderLoss := odds.ExpectedLosses(&e.Roll, triples)
	add := func(luck *api.Luck, killed, lost uint8, expectedKilled, expectedLost float64) {
		luck.Rolls++
		luck.Killed += int(killed)
		luck.Lost += int(lost)
		luck.ExpectedKilled += expectedKilled
		luck.ExpectedLost += expectedLost
	}
	add(&t.luck[e.Seat], e.Roll.DefenderLoss, e.Roll.AttackerLoss, defenderLoss, attackerLoss)
	add(&t.luck[e.Other], e.Roll.AttackerLoss, e.Roll.DefenderLoss, attackerLoss, defenderLoss)
}

// endTurn notes the chances after the turn that led to p.
func (t *tally) endTurn(p *game.Position, position int) {
	if !t.withChances {
		return
	}
	now := chancesAt{position: position}
	if turn := len(t.history); turn < len(t.known) {
		now.chances = t.known[turn].chances
	} else {
		now.chances = t.sidesChances(p)
	}
	t.history, t.players = append(t.history, now), p.Rules().Players
	t.turning.EndTurn(p, position, now.chances)
}

// sidesChances gives every member of a team the whole team's chance, since they win together (S1).
func (t *tally) sidesChances(p *game.Position) (chances turning.Chances) {
	shares := t.company.Chances(eval.Learnt(), p)
	for _, seat := range p.Rules().Players {
		for member := range p.Rules().Side(seat).All() {
			chances[seat] += shares[member]
		}
		chances[seat] = min(chances[seat], 1)
	}
	return chances
}

func (t *tally) addRound(p *game.Position, position int) {
	round := api.RoundStats{Round: p.Round(), Position: position, Players: []api.Standing{}}
	for _, seat := range p.Rules().Players {
		standing := api.Standing{Seat: wire.SeatOf(seat), Territories: p.Owned(seat).Len(), Armies: p.TotalArmies(seat), Weapons: p.TotalWeapons(seat)}
		if p.Knows(seat) {
			round.Players = append(round.Players, standing)
		}
	}
	t.rounds = append(t.rounds, round)
}

// total closes the tally at the game's last position.
func (t *tally) total(last *game.Position, position int) api.Stats {
	if last.Round() > 0 && !last.AtTurnStart() {
		t.endTurn(last, position)
	}
	if len(t.rounds) == 0 || t.rounds[len(t.rounds)-1].Position != position {
		t.addRound(last, position)
	}
	stats := api.Stats{Rounds: t.rounds, Luck: []api.Luck{}, TurningPoints: t.turning.Points()}
	for _, seat := range last.Rules().Players {
		if t.luck[seat].Seat = wire.SeatOf(seat); last.Knows(seat) {
			stats.Luck = append(stats.Luck, t.luck[seat])
		}
	}
	return stats
}
