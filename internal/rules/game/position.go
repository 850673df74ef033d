package game

import "nukerisk/internal/rules/board"

// MaxPieces is the most armies, or weapons, that a move may gather in one place.
const MaxPieces = 1_000_000

// A Position is all of a game that is public where there is no fog. Its methods only read.
type Position struct {
	rules *Rules
	sight Sight // by which it is masked, in a View

	step    Step
	awaited Seat
	lead    Seat
	in      Seats // players to whom B16 has not been applied
	winners Seats
	ending  Ending
	round   int
	setup   setup
	turn    turn

	// owner and owned say the same thing in two ways; only setOwner writes them.
	// A crater belongs to Nobody, and a wasteland has an owner but no armies.
	owner  [board.Slots]Seat
	owned  [Owners]board.Set
	armies [board.Slots]int32

	handSize [Owners]int
	traded   Cards
	sets     int
	capitals board.Set

	wastelands wastelands
	arsenal    arsenal
	fallout    fallout
}

// Rules returns the rules that the game is played by.
func (p *Position) Rules() *Rules { return p.rules }

// Step returns the kind of decision that the game waits for.
func (p *Position) Step() Step { return p.step }

// Awaited returns the one seat that may move now, or Nobody once the game is over.
func (p *Position) Awaited() Seat { return p.awaited }

// Round returns the number of the round, which is 0 during set-up.
func (p *Position) Round() int { return p.round }

// Lead returns the seat that the round begins with.
func (p *Position) Lead() Seat { return p.lead }

// In reports whether seat is a player who is not out (B16).
func (p *Position) In(seat Seat) bool { return p.in.Has(seat) }

// Survivors returns the players who are not out.
func (p *Position) Survivors() Seats { return p.in }

// Owner returns who owns a territory: Nobody for a crater or an unclaimed one, Unknown in fog.
func (p *Position) Owner(t board.Territory) Seat { return p.owner[t] }

// Owned returns what seat occupies, and his wastelands.
func (p *Position) Owned(seat Seat) board.Set { return p.owned[seat] }

// Occupied returns the territories that are seat's and hold his armies.
func (p *Position) Occupied(seat Seat) board.Set { return p.owned[seat].Minus(p.wastelands.all) }

// OccupiedByAnyone returns every territory that has an owner and armies.
func (p *Position) OccupiedByAnyone() board.Set {
	return p.rules.Board.All.Minus(p.owned[Nobody]).Minus(p.wastelands.all)
}

// Held returns where seat has armies: what he occupies, and craters.
func (p *Position) Held(seat Seat) board.Set { return p.Occupied(seat).Or(p.fallout.held[seat]) }

// Armies counts the armies that occupy a territory. For a crater see [Position.ArmiesOf].
func (p *Position) Armies(t board.Territory) int { return int(p.armies[t]) }

// ArmiesOf counts seat's armies in a territory or a crater.
func (p *Position) ArmiesOf(seat Seat, t board.Territory) int {
	switch {
	case p.owner[t] == seat:
		return int(p.armies[t])
	case p.fallout.held[seat].Has(t):
		return p.fallout.armiesOf(seat, t)
	}
	return 0
}

// ArmiesIn counts the armies that occupy some territories.
func (p *Position) ArmiesIn(territories board.Set) int { return territories.Sum(&p.armies) }

// Stacks returns the territories that seat occupies with at least so many armies.
func (p *Position) Stacks(seat Seat, least int) board.Set {
	return p.Occupied(seat).AtLeast(&p.armies, int32(least))
}

// Spare counts the armies that seat could take out of a place that he holds.
func (p *Position) Spare(seat Seat, t board.Territory) int {
	if p.owner[t] == seat {
		return max(0, int(p.armies[t])-1)
	}
	return p.ArmiesOf(seat, t) // in a crater, none need stay (F6)
}

// TotalArmies counts seat's armies, wherever they are.
func (p *Position) TotalArmies(seat Seat) int {
	total := p.ArmiesIn(p.owned[seat])
	for t := range p.fallout.held[seat].All() {
		total += p.fallout.armiesOf(seat, t)
	}
	return total
}

func (p *Position) name(t board.Territory) string { return p.rules.Board.Name(t) }

func (p *Position) setOwner(t board.Territory, seat Seat) {
	p.owned[p.owner[t]] = p.owned[p.owner[t]].Without(t)
	p.owned[seat] = p.owned[seat].With(t)
	p.owner[t] = seat
}

// addArmies adds n of seat's armies to a territory of his or a crater; a negative n removes them.
func (p *Position) addArmies(seat Seat, t board.Territory, n int) {
	if p.owner[t] == Nobody {
		p.fallout.add(seat, t, n)
		return
	}
	p.armies[t] += int32(n)
}

func (p *Position) march(seat Seat, from, to board.Territory, n int) {
	p.addArmies(seat, from, -n)
	p.addArmies(seat, to, n)
}

func (p *Position) await(seat Seat, step Step) { p.awaited, p.step = seat, step }

// checkRoom keeps every count far from overflow, and every blitz short.
func checkRoom(rule string, total int) error {
	if total > MaxPieces {
		return refuse(rule, "This program holds at most %d armies, and as many weapons, in one place", MaxPieces)
	}
	return nil
}
