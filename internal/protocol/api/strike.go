package api

import "nukerisk/internal/protocol/wire"

// StrikeOrders ask for a plan of several salvos.
type StrikeOrders struct {
	Position int `json:"position"`
	// Targets get their weapons in this order. One that cannot be hit, or needs no weapon, is left out of the plan.
	Targets []TargetOrder `json:"targets"`
	// Undoubled gives up the first strike's doubling (T9).
	Undoubled bool `json:"undoubled,omitempty"`
	// AttackFrom is the territory from which the player would rather attack afterwards.
	AttackFrom string `json:"attackFrom,omitempty"`
}

// TargetOrder is what is wanted at one target. With nothing but the target, it is just enough to kill every army if none is
// intercepted, or one weapon where fog hides them.
type TargetOrder struct {
	Target string `json:"target"`
	// Leave is how many armies may survive.
	Leave int `json:"leave,omitempty"`
	// Weapons overrides Leave.
	Weapons int `json:"weapons,omitempty"`
	// Sites overrides both. These weapons are set aside before any others are chosen.
	Sites map[string]int `json:"sites,omitempty"`
}

// StrikePlan is the salvos that carry out some StrikeOrders, and what they do if none is intercepted.
type StrikePlan struct {
	// Salvos are in the order in which to fire them.
	Salvos []PlannedSalvo `json:"salvos"`
	// Assigned of the player's Stock of weapons are in the plan. It would take Short more to do all that was asked.
	Assigned int `json:"assigned"`
	Stock    int `json:"stock"`
	Short    int `json:"short,omitempty"`
	// Killed, Wastelands and Conquests count only what is in sight.
	Killed     int `json:"killed"`
	Wastelands int `json:"wastelands,omitempty"`
	Conquests  int `json:"conquests,omitempty"`
	// Falls are the players who are known to lose their last army.
	Falls []Fall `json:"falls,omitempty"`
	// MostStopped is how many weapons the interceptors in sight could shoot down at most. Each counts once.
	MostStopped int `json:"mostStopped,omitempty"`
	// Warnings are those of all the salvos, each once.
	Warnings []Warning `json:"warnings,omitempty"`
	// Groups are the rivals and the continents that have targets, whatever was asked.
	Groups []TargetGroup `json:"groups"`
}

// PlannedSalvo is one target's share of a plan.
type PlannedSalvo struct {
	Target string `json:"target"`
	// Weapons is fewer than Wanted if there are not enough in reach.
	Weapons int `json:"weapons"`
	Wanted  int `json:"wanted"`
	// Move, Sites and Forecast are absent if no weapon is left for it. Move is in the notation, seat first.
	Move     string         `json:"move,omitempty"`
	Sites    map[string]int `json:"sites,omitempty"`
	Forecast *SalvoPreview  `json:"forecast,omitempty"`
	Attack   *FollowUp      `json:"attack,omitempty"`
}

// FollowUp is the chance of taking a salvo's target with dice, in a blitz to the end.
type FollowUp struct {
	From   string  `json:"from"`
	Before float64 `json:"before"`
	// After is for a salvo that is not intercepted, and Opposed for one that meets every interceptor in sight.
	// Each is absent if it leaves no army to attack.
	After   *float64 `json:"after,omitempty"`
	Opposed *float64 `json:"opposed,omitempty"`
}

// Fall is a player whom a strike wipes out.
type Fall struct {
	Seat wire.Seat `json:"seat"`
	// Doomsday is how many weapons he would then fire (T18).
	Doomsday int `json:"doomsday,omitempty"`
}

// TargetGroup is all that can be hit of one rival's, or of rivals' in one continent.
type TargetGroup struct {
	Seat      wire.Seat `json:"seat,omitempty"`
	Continent string    `json:"continent,omitempty"`
	// Targets has the cheapest first. Weapons is what it takes to empty them all, if none is intercepted.
	Targets []string `json:"targets"`
	Weapons int      `json:"weapons"`
}
