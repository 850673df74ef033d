package sim

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/sim/botgame"
)

// EarlyRounds is the number of rounds after which Result.HeldEarly is recorded.
const EarlyRounds = 3

// An Outcome is how a game ended.
type Outcome uint8

// The outcomes.
const (
	Unfinished    Outcome = iota // stopped at botgame.RoundCap, or won by a seat that had forfeited
	Conquest                     // one side was left (B18)
	WonOnLimit                   // B19
	DrawOnLimit                  // B19
	AllDead                      // nobody was left (B18)
	WonByShare                   // G2
	WonByCapitals                // G3
	WonByMission                 // G4
	outcomes
)

func (o Outcome) String() string {
	return [outcomes]string{"unfinished", "conquest", "won-on-limit", "draw-on-limit", "all-dead", "share", "capitals", "mission"}[o]
}

// A Result is what happened in one game.
type Result struct {
	Number  int                  // from 1
	Bots    [game.MaxPlayers]int // for each seat, an index into Config.Bots
	Outcome Outcome
	Winners game.Seats
	Rounds  int
	Turns   int // player turns after set-up

	Craters     board.Set
	NukedArmies int // killed by triples and card strikes

	Built, Fired, Intercepted int // weapons
	Wastelands, Doomsdays     int
	FirstStriker              game.Seat          // or Nobody
	FiredAt                   [board.Slots]int32 // weapons launched at each territory

	Pacts, Betrayals int
	Forfeits         [game.MaxPlayers]error // for each seat, why its program forfeited

	HeldEarly board.Set // by the winners, after EarlyRounds or at the end if sooner
	Record    string    // the saved game, if Config.Record

	early        [game.MaxPlayers]board.Set
	roundsBefore int     // the game began from a position
	piles        float64 // the sum of the samples behind Piling
	pilers       int
}

// Piling returns the share of a player's armies that stood in his largest
// stack, averaged over the players still in as each round began.
func (r *Result) Piling() float64 { return r.piles / float64(max(1, r.pilers)) }

// beginAt starts the count with a turn that has begun.
func (r *Result) beginAt(s *game.State) {
	r.Rounds, r.roundsBefore, r.Turns = s.Round(), s.Round()-1, 1
	for _, seat := range s.Rules().Players {
		r.early[seat] = s.Occupied(seat)
	}
}

func (r *Result) pastCap(s *game.State) bool {
	return s.Round() > r.roundsBefore+botgame.RoundCap && s.Rules().RoundLimit == 0
}

// count takes in a move's events, and the position after it.
func (r *Result) count(s *game.State, events []game.Event) {
	for i := range events {
		switch e := &events[i]; e.Kind {
		case game.RoundBegan:
			if r.pastCap(s) {
				return
			}
			r.Rounds = int(e.N)
			r.sampleRound(s)
		case game.TurnBegan:
			r.Turns++
		case game.Nuked:
			r.NukedArmies += int(e.N)
		case game.Armed:
			r.Built += int(e.Weapons)
		case game.Launched:
			r.Fired += int(e.Weapons)
			r.FiredAt[e.To] += e.Weapons
		case game.Intercepted:
			r.Intercepted += int(e.Weapons)
		case game.Wasted:
			r.Wastelands++
		case game.DoomsdayBegan:
			r.Doomsdays++
		}
	}
}

func (r *Result) sampleRound(s *game.State) {
	for _, seat := range s.Rules().Players {
		if s.Round() == EarlyRounds+1 {
			r.early[seat] = s.Occupied(seat)
		}
		largest, total := 0, 0
		for t := range s.Occupied(seat).All() {
			largest, total = max(largest, s.Armies(t)), total+s.Armies(t)
		}
		if total > 0 {
			r.piles += float64(largest) / float64(total)
			r.pilers++
		}
	}
}

func (r *Result) conclude(s *game.State) {
	r.Craters, r.FirstStriker = s.Craters(), s.FirstStriker()
	for seat := range s.Winners().All() {
		if r.Forfeits[seat] != nil {
			return
		}
	}
	r.Winners, r.Outcome = s.Winners(), outcomeOf(s)
	for seat := range r.Winners.All() {
		if r.Rounds <= EarlyRounds {
			r.early[seat] = s.Occupied(seat)
		}
		r.HeldEarly = r.HeldEarly.Or(r.early[seat])
	}
}

func outcomeOf(s *game.State) Outcome {
	switch ending, won := s.Ending(), s.Winners() != 0; {
	case ending == game.NotEnded:
		return Unfinished
	case ending == game.ByElimination && won:
		return Conquest
	case ending == game.ByElimination:
		return AllDead
	case ending == game.ByRoundLimit && won:
		return WonOnLimit
	case ending == game.ByRoundLimit:
		return DrawOnLimit
	case ending == game.ByShare:
		return WonByShare
	case ending == game.ByCapitals:
		return WonByCapitals
	}
	return WonByMission
}
