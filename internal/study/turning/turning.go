// Package turning finds the turns that decided a game, and says what happened in each and why it mattered.
package turning

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/text/names"
)

// The turning points are the few turns that moved a side's chance by most.
const (
	mostPoints = 5
	leastSwing = 0.1
)

// Chances gives each seat its side's chance of winning.
type Chances = [game.MaxPlayers]float64

// A Finder follows a game in which nothing is hidden.
type Finder struct {
	Teller narrate.Teller

	// turn is the one under way, if any. It began at position, with chances.
	turn     *turn
	position int
	chances  Chances
	// points are the largest swings so far, the largest first.
	points []api.TurningPoint
}

// Follow takes in a move's events.
func (f *Finder) Follow(events []game.Event) {
	if f.turn != nil {
		f.turn.follow(events)
	}
}

// EndTurn is called as each turn begins, and at the game's last position.
func (f *Finder) EndTurn(p *game.Position, position int, chances Chances) {
	if t := f.turn; t != nil {
		seat := subject(p.Rules(), t.mover, f.chances, chances)
		point := api.TurningPoint{Position: f.position, Round: t.before.Round(), Seat: wire.SeatOf(seat), Before: f.chances[seat], After: chances[seat]}
		if swing(point) >= leastSwing {
			point.Text = story{t, p, f.Teller}.tell(seat, point.Before, point.After)
			f.points = append(f.points, point)
			slices.SortStableFunc(f.points, func(a, b api.TurningPoint) int { return cmp.Compare(swing(b), swing(a)) })
			f.points = f.points[:min(len(f.points), mostPoints)]
		}
	}
	f.turn, f.position, f.chances = beginTurn(p), position, chances
}

// Points returns the turning points in the order of play.
func (f *Finder) Points() []api.TurningPoint {
	return slices.SortedFunc(slices.Values(f.points), func(a, b api.TurningPoint) int { return a.Position - b.Position })
}

// subject returns whose chance a turn is known by: the mover's if his side gained
// most, and else that of the player who lost most. A bystander's gain is only their loss.
func subject(rules *game.Rules, mover game.Seat, before, after Chances) game.Seat {
	byGain := func(a, b game.Seat) int { return cmp.Compare(after[a]-before[a], after[b]-before[b]) }
	side, loser := rules.Side(mover), slices.MinFunc(rules.Players, byGain)
	if side.Has(slices.MaxFunc(rules.Players, byGain)) || side.Has(loser) {
		return mover
	}
	return loser
}

func swing(p api.TurningPoint) float64 { return math.Abs(p.After - p.Before) }

// A story puts a turn into words.
type story struct {
	*turn
	after  *game.Position
	teller narrate.Teller
}

func (s story) tell(seat game.Seat, from, to float64) string {
	change := "rises"
	if to < from {
		change = "falls"
	}
	chance := fmt.Sprintf("%s's chance %s from %.0f%% to %.0f%%", s.names(s.after.Rules().Side(seat)), change, 100*from, 100*to)
	return strings.Join(slices.Concat(s.deeds(), s.reasons(seat, to > from), []string{chance}), ". ")
}

func (s story) name(seat game.Seat) string { return s.teller.Name(seat) }

func (s story) names(seats game.Seats) string {
	return names.List(names.Of(slices.Collect(seats.All()), s.name))
}

func armies(n int) string  { return names.Count(n, "army", "armies") }
func weapons(n int) string { return names.Count(n, "weapon", "weapons") }
