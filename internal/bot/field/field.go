// Package field is the bots' model of a game. A [Field] is a copy of one seat's view on which a bot
// tries out orders, with each battle going as it does on average. Comments here and in the bots
// call that seat Me, after Field.Me.
//
// Bots must play alike on every platform. So here, and in the packages built on this one, a product
// that is added to something is first converted to float64, which forbids a fused multiply-add. A
// power of two needs no such care.
package field

import (
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Field is a position as one seat expects it to be. Copy it to try something out.
type Field struct {
	View    *game.View   // the real position that it began from
	Links   *board.Links // where armies can go
	Inbound *board.Links // from where they can come
	Me      game.Seat
	Truce   Truce

	Owner       [board.Slots]game.Seat
	Armies      [board.Slots]float64 // in a crater, Me's own
	Weapons     [board.Slots]int32
	Owned       [game.Owners]board.Set
	Allied      board.Set // what teammates own
	Occupied    board.Set // by anyone
	Craters     board.Set
	HeldCraters board.Set // the craters in which Me has armies
	Wastelands  board.Set
	InCraters   [game.Owners]int32 // another's armies in craters
	Sea         [game.Owners][board.MaxOceans]uint8
	Capitals    board.Set

	In     game.Seats // Me and the rivals who are in, but no teammate
	Allies game.Seats // the teammates who are in
	Cards  [game.Owners]int
	Hand   game.Cards // those of Me's cards that Me has seen
	HasSet bool       // among Hand
	Sets   int        // traded in the whole game

	Builds          int // still to spend
	MayArm          bool
	MayLaunch       bool
	game.Ballistics            // of Me's next salvo
	Launched        bool       // the first strike has been taken
	Earned          bool       // B13
	LostToDice      game.Seats // T18

	salvoConquers board.Set // T11: what a salvo would conquer

	// The armies in the last conquest are uncertain, with this variance.
	lastConquest board.Territory
	spread       float64
}

// A Truce is what a seat has promised to leave alone.
type Truce struct {
	Dice  board.Set // not to attack or enter
	Nukes board.Set // not to strike with a salvo or a card
}

// Load makes the field show a view, with no truce.
func (f *Field) Load(v *game.View) {
	rules := v.Rules()
	*f = Field{
		View: v, Links: &rules.Ways.Out, Inbound: &rules.Ways.In, Me: v.Viewer, Allied: v.TeammatesOwn(v.Viewer),
		Occupied: v.OccupiedByAnyone(), Craters: v.Craters(), Wastelands: v.Wastelands(),
		Hand: v.Hand, Sets: v.SetsTraded(), Ballistics: rules.Ballistics(false), Launched: v.Launched(),
		Capitals: v.Capitals(), In: v.Survivors() &^ rules.Teammates(v.Viewer), Allies: v.Survivors() & rules.Teammates(v.Viewer),
	}
	for t := range rules.Board.All.All() {
		f.Owner[t], f.Armies[t], f.Weapons[t] = v.Owner(t), float64(v.Armies(t)), int32(v.Weapons(t))
	}
	for seat := range game.Owners {
		f.Owned[seat] = v.Owned(seat)
	}
	for seat := range v.Survivors().All() {
		f.loadPlayer(seat)
	}
	if !v.Hidden().Empty() {
		f.guessFog()
	}
	f.HasSet = f.holdsSet()
	if v.Awaited() == f.Me && v.Mover() == f.Me {
		f.loadTurn()
	}
}

func (f *Field) loadPlayer(seat game.Seat) {
	v := f.View
	f.Cards[seat] = v.HandSize(seat)
	if v.LostToDice(seat) {
		f.LostToDice = f.LostToDice.With(seat)
	}
	for t := range v.Held(seat).And(f.Craters).All() {
		if seat == f.Me {
			f.HeldCraters, f.Armies[t] = f.HeldCraters.With(t), float64(v.ArmiesOf(seat, t))
		} else {
			f.InCraters[seat] += int32(v.ArmiesOf(seat, t))
		}
	}
	if v.Rules().Submarines {
		for o := range v.Rules().Board.Oceans {
			f.Sea[seat][o] = uint8(v.WeaponsOf(seat, game.SeaSite(board.Ocean(o))))
		}
	}
}

func (f *Field) loadTurn() {
	v := f.View
	f.Builds, f.MayArm, f.Earned = v.BuildsLeft(), v.MayArm(), v.EarnedCard()
	f.MayLaunch = v.Rules().Weapons && !v.InMoratorium()
	if !f.MayLaunch {
		return
	}
	f.Ballistics = v.Rules().Ballistics(v.MayDouble())
	for t := range f.Hostile().All() {
		if _, ok := v.SalvoConquest(t); ok {
			f.salvoConquers = f.salvoConquers.With(t)
		}
	}
}

// Rules returns the rules of the game.
func (f *Field) Rules() *game.Rules { return f.View.Rules() }

// Land returns what seat occupies.
func (f *Field) Land(seat game.Seat) board.Set { return f.Owned[seat].And(f.Occupied) }

// Mine returns what Me occupies.
func (f *Field) Mine() board.Set { return f.Land(f.Me) }

// SideOwned returns what seat and his teammates own.
func (f *Field) SideOwned(seat game.Seat) board.Set {
	owned := f.Owned[seat]
	for teammate := range f.Rules().Teammates(seat).All() {
		owned = owned.Or(f.Owned[teammate])
	}
	return owned
}

// Hostile returns what other sides occupy.
func (f *Field) Hostile() board.Set { return f.Occupied.Minus(f.Owned[f.Me]).Minus(f.Allied) }

// Friendly returns what Me's side occupies: where Me may build once play has begun (S3).
func (f *Field) Friendly() board.Set { return f.Owned[f.Me].Or(f.Allied).And(f.Occupied) }

// Targets returns what others occupy and no truce protects from attack.
func (f *Field) Targets() board.Set { return f.Hostile().Minus(f.Truce.Dice) }

// Front returns Me's territories that can attack any of targets.
func (f *Field) Front(targets board.Set) board.Set { return f.Inbound.Around(targets).And(f.Mine()) }

// Spare counts the armies that could leave a place of Me's (B10, F6).
func (f *Field) Spare(t board.Territory) float64 {
	if f.Craters.Has(t) {
		return f.Armies[t]
	}
	return max(0, f.Armies[t]-1)
}

// Defenders is the armies in a territory, as a whole number.
func (f *Field) Defenders(t board.Territory) int { return max(1, int(f.Armies[t]+0.5)) }

// Sum counts the armies in some territories.
func (f *Field) Sum(territories board.Set) (armies float64) {
	for t := range territories.All() {
		armies += f.Armies[t]
	}
	return armies
}

// Most returns the armies in the largest of some territories, or 0.
func (f *Field) Most(territories board.Set) (armies float64) {
	for t := range territories.All() {
		if f.Armies[t] > armies {
			armies = f.Armies[t]
		}
	}
	return armies
}

// Largest returns the territory with most armies, of a set that is not empty.
func (f *Field) Largest(among board.Set) board.Territory {
	return Best(among, func(t board.Territory) float64 { return f.Armies[t] })
}

// Smallest returns the territory with fewest armies, of a set that is not empty.
func (f *Field) Smallest(among board.Set) board.Territory {
	return Best(among, func(t board.Territory) float64 { return -f.Armies[t] })
}

// Best returns the territory with the highest score, the first of equals. The set is not empty.
func Best(among board.Set, score func(board.Territory) float64) board.Territory {
	best, top := among.First(), math.Inf(-1)
	for t := range among.All() {
		if n := score(t); n > top {
			best, top = t, n
		}
	}
	return best
}

// Ground returns what must be owned for a continent's bonus: all but its craters (F9).
func (f *Field) Ground(c *board.Continent) board.Set { return game.NeededForBonus(c, f.Craters) }

// Holder returns who gets a continent's bonus, or Nobody.
func (f *Field) Holder(c *board.Continent) game.Seat {
	ground := f.Ground(c)
	if ground.Empty() || !ground.Within(f.Owned[f.Owner[ground.First()]]) {
		return game.Nobody
	}
	return f.Owner[ground.First()]
}

// Income returns the builds that seat would get if his turn began now (B5).
func (f *Field) Income(seat game.Seat) int {
	return f.Rules().IncomeOf(&f.Owned[seat], &f.Craters, f.Owned[seat].Meets(f.Occupied)).Total
}

// Strength is a rough count of what seat could field within a few turns.
func (f *Field) Strength(seat game.Seat) float64 {
	return f.Sum(f.Land(seat)) + float64(f.TotalWeapons(seat)+3*f.Income(seat)) + f.CardsWorth(f.Cards[seat])
}

// Rivals yields the other players who are still in, in the order in which they will move.
func (f *Field) Rivals(yield func(game.Seat) bool) {
	for seat := f.Rules().After(f.Me); seat != f.Me; seat = f.Rules().After(seat) {
		if f.In.Has(seat) && !yield(seat) {
			return
		}
	}
}

// Endgame rises to 1 in the last round of a game that territories will decide (B19).
func (f *Field) Endgame() float64 {
	if f.Rules().RoundLimit == 0 {
		return 0
	}
	turns := 1 + f.Rules().RoundLimit - f.View.Round()
	return 1 / float64(turns*turns)
}

// Clamp is min(high, max(low, x)), without the built-ins' costly care for NaN.
func Clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}

// Age measures how long a game has dragged on, in rounds. Each crater counts as two rounds, because
// a bot that waits too long has no map left to fight on.
func Age(p *game.Position) int { return p.Round() + 2*p.Craters().Len() }
