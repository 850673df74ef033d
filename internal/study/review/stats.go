package review

import (
	"cmp"
	"math"
	"slices"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/rules/odds"
)

// The turning points are the few turns that moved somebody's chance by most.
const (
	maxTurningPoints = 5
	leastSwing       = 0.1
)

// A tally adds up a game's figures as it is played through, of the players whose totals its positions show.
type tally struct {
	teller      narrate.Teller
	withChances bool

	rounds []api.RoundStats
	luck   [game.Nobody]api.Luck
	// turn is the one under way, with the chances at its start.
	turn    api.TurnStart
	deeds   deeds
	chances [game.MaxPlayers]float64
	// known is the whole history, if that has been worked out before.
	history, known []chancesAt
	players        []game.Seat
	// swings are the largest so far, the largest first.
	swings []api.TurningPoint
}

type chancesAt struct {
	position int
	chances  [game.MaxPlayers]float64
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
	if t.withChances {
		t.deeds.follow(events)
	}
	if p.AtTurnStart() {
		t.endTurn(p, position)
		t.turn = api.TurnStart{Position: position, Round: p.Round(), Seat: wire.SeatOf(p.Mover())}
		if len(t.rounds) == 0 || t.rounds[len(t.rounds)-1].Round != p.Round() {
			t.addRound(p, position)
		}
	}
}

func (t *tally) countRoll(e game.Event, triples bool) {
	throw := odds.Roll(len(e.Roll.AttackDice()), len(e.Roll.DefendDice()), triples).Decided()
	attackerLoss := throw.AttackerLoss[1] + 2*throw.AttackerLoss[2]
	defenderLoss := float64(throw.Pairs) - attackerLoss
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

// endTurn notes what the turn that led to p did, and whose chance it moved.
func (t *tally) endTurn(p *game.Position, position int) {
	if !t.withChances {
		return
	}
	before, done := t.chances, t.deeds
	t.deeds = beginDeeds(p)
	if turn := len(t.history); turn < len(t.known) {
		t.chances = t.known[turn].chances
	} else {
		t.chances = roster.Chances(p)
	}
	t.history, t.players = append(t.history, chancesAt{position, t.chances}), p.Rules().Players
	if t.turn.Seat == "" {
		return
	}
	seat := moved(p.Rules(), done.mover, before, t.chances)
	point := api.TurningPoint{Position: t.turn.Position, Round: t.turn.Round, Seat: wire.SeatOf(seat), Before: before[seat], After: t.chances[seat]}
	if swing(point) >= leastSwing {
		point.Text = done.tell(t.teller, p, seat, point.Before, point.After)
		t.swings = append(t.swings, point)
		slices.SortStableFunc(t.swings, func(a, b api.TurningPoint) int { return cmp.Compare(swing(b), swing(a)) })
		t.swings = t.swings[:min(len(t.swings), maxTurningPoints)]
	}
}

// moved returns whose chance a turn is known by: the mover's if his side gained
// most, and else that of the player who lost most. A bystander's gain is only their loss.
func moved(rules *game.Rules, mover game.Seat, before, after [game.MaxPlayers]float64) game.Seat {
	byGain := func(a, b game.Seat) int { return cmp.Compare(after[a]-before[a], after[b]-before[b]) }
	if rules.Side(mover).Has(slices.MaxFunc(rules.Players, byGain)) {
		return mover
	}
	return slices.MinFunc(rules.Players, byGain)
}

func swing(p api.TurningPoint) float64 { return math.Abs(p.After - p.Before) }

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
	stats := api.Stats{Rounds: t.rounds, Luck: []api.Luck{}, TurningPoints: t.swings}
	for _, seat := range last.Rules().Players {
		if t.luck[seat].Seat = wire.SeatOf(seat); last.Knows(seat) {
			stats.Luck = append(stats.Luck, t.luck[seat])
		}
	}
	slices.SortFunc(stats.TurningPoints, func(a, b api.TurningPoint) int { return a.Position - b.Position })
	return stats
}
