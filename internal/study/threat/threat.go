// Package threat works out who could wipe out whom by weapons alone, in one turn, as the board
// stands. It is given a player's View, and so cannot tell him anything that he may not know.
package threat

import (
	"cmp"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/wipeout"
)

// All compares each player who may launch in his coming turn with each rival
// whose armies are all in sight, and in reach of weapons. The closest come first.
func All(v *game.View) []api.Threat {
	return survey{View: v, pieces: v.Position}.threats(v.Survivors())
}

// After returns the threats to the viewer once he has made a legal move that ends his turn.
func After(v *game.View, m game.Move) ([]api.Threat, error) {
	if v.Viewer != v.Mover() || v.Step() == game.StepDoomsday || m.Kind != game.MoveEnd && m.Kind != game.MoveStrategic && m.Kind != game.MoveNuke {
		return nil, api.Errorf(api.CodeInvalid, "That move does not end the turn.")
	}
	// Only the pieces in sight are read from the guess, so nothing depends on what it has made up.
	var guess game.State
	chance := game.Seeded("threat")
	v.Guess(chance, &guess)
	if _, err := guess.Apply(m, chance, nil); err != nil {
		return nil, api.Invalid(err)
	}
	if guess.Over() && guess.Winners().Has(v.Viewer) {
		return nil, nil
	}
	return survey{View: v, pieces: &guess.Position}.threats(game.SeatsOf(v.Viewer)), nil
}

// A survey takes the order of play, the cards and the fog from a View, and the armies and weapons from pieces.
type survey struct {
	*game.View
	pieces *game.Position
}

func (s survey) threats(victims game.Seats) (threats []api.Threat) {
	rules := s.Rules()
	if !rules.Weapons || s.Round() == 0 || s.Over() {
		return nil
	}
	for hunter := range rules.InOrder(s.Survivors() & s.pieces.Survivors()) {
		force, mayLaunch := s.forceOf(hunter)
		if !mayLaunch {
			continue
		}
		for victim := range rules.InOrder(victims &^ rules.Side(hunter)) {
			if s.isExposed(victim) {
				threats = append(threats, s.compare(force, victim))
			}
		}
	}
	slices.SortStableFunc(threats, func(a, b api.Threat) int { return cmp.Compare(a.Needed-a.Weapons, b.Needed-b.Weapons) })
	return threats
}

// isExposed reports whether all of a player's armies are in sight, and none is in a crater (A3).
func (s survey) isExposed(seat game.Seat) bool {
	land := s.pieces.Occupied(seat)
	return (s.Knows(seat) || s.Hidden().Empty()) && !land.Empty() && land == s.pieces.Held(seat)
}

func (s survey) compare(f force, victim game.Seat) api.Threat {
	d := wipeout.DefenceOf(s.pieces, victim, s.Rules().Ballistics(f.doubled))
	ready, interceptors := f.onLand+d.UseOf(f.atSea, victim == s.Viewer), d.Cover(d.Land)
	t := api.Threat{
		Hunter: wire.SeatOf(f.seat), Victim: wire.SeatOf(victim),
		Weapons: ready + f.bought(s.Rules(), f.sets.most), Ready: ready, Builds: f.income * f.turns, Sets: f.sets.most,
		AtLeast: !s.Knows(f.seat), Doubled: f.doubled,
		Needed: d.Needed(), Armies: s.pieces.TotalArmies(victim), Interceptors: interceptors,
		OneByOne: interceptors > 0 && s.Rules().Shield > 1,
	}
	t.Lethal = t.Weapons >= t.Needed
	t.IfSet = t.Lethal && ready+f.bought(s.Rules(), f.sets.sure) < t.Needed
	return t
}
