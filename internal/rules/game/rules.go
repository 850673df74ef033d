package game

import (
	"cmp"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/text/names"
)

// A RuleSet is the base game with none, one or both of the variants.
type RuleSet struct {
	ID      string
	Fallout bool // rules F: triples and cards make craters
	Weapons bool // rules T: players build and fire weapons
}

// The four rule sets.
var (
	Classic       = RuleSet{ID: "classic"}
	Fallout       = RuleSet{ID: "fallout", Fallout: true}
	Thermonuclear = RuleSet{ID: "thermonuclear", Weapons: true}
	Armageddon    = RuleSet{ID: "armageddon", Fallout: true, Weapons: true}

	RuleSets = []RuleSet{Classic, Fallout, Thermonuclear, Armageddon}
)

// Rules is all that is settled before a game starts. Make it with [NewRules]
// and do not change it: games share it.
type Rules struct {
	Options
	Board   *board.Board
	Ways    *board.Graph // with or without the lanes of T1
	Players []Seat       // in order of play
	Teams   []Seats      // S1

	seated Seats
	after  [MaxPlayers]Seat
	side   [Owners]Seats
}

// NewRules seats the players at a board, and joins some in teams.
func NewRules(b *board.Board, options Options, players []Seat, teams ...Seats) (*Rules, error) {
	if len(players) < MinPlayers || len(players) > MaxPlayers {
		return nil, refuse("B1", "A game needs two to six players, not %d", len(players))
	}
	r := &Rules{Options: options, Board: b, Ways: &b.Plain, Players: slices.Clone(players), Teams: slices.Clone(teams)}
	if options.Lanes {
		r.Ways = &b.WithLanes
	}
	for i, seat := range players {
		switch {
		case seat >= Neutral:
			return nil, refuse("B1", "%s cannot be a player", seat)
		case r.seated.Has(seat):
			return nil, refuse("B1", "%s is seated twice", seat)
		}
		r.seated = r.seated.With(seat)
		r.after[seat] = players[(i+1)%len(players)]
	}
	if err := cmp.Or(r.seatSides(teams), options.checkFit(b)); err != nil {
		return nil, err
	}
	return r, nil
}

// Seated reports whether seat is one of the players.
func (r *Rules) Seated(seat Seat) bool { return r.seated.Has(seat) }

// After returns the next player in order of play, whether in or out.
func (r *Rules) After(seat Seat) Seat { return r.after[seat] }

// FirstOf returns the first of some players in order of play, or Nobody.
func (r *Rules) FirstOf(seats Seats) Seat {
	for seat := range r.InOrder(seats) {
		return seat
	}
	return Nobody
}

// HasNeutral reports whether neutral has a hand in the game (B3).
func (r *Rules) HasNeutral() bool { return len(r.Players) == 2 }

// StartingArmies is B1's 40, 35, 30, 25 or 20 on the world, in proportion to the map and rounded up (M2).
func (r *Rules) StartingArmies() int {
	const worldTerritories = 42
	return divideUp((50-5*len(r.Players))*len(r.Board.Territories), worldTerritories)
}

func divideUp(n, by int) int { return (n + by - 1) / by }

// count writes a number with its noun: "1 army", "3 armies".
func armies(n int) string  { return names.Count(n, "army", "armies") }
func weapons(n int) string { return names.Count(n, "weapon", "weapons") }
