package field

import (
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// An OrderKind is one of the things that a plan can call for.
type OrderKind uint8

// The kinds of order.
const (
	Trade  OrderKind = iota // the best set
	Place                   // N armies on To
	Arm                     // N weapons at Site
	Attack                  // To from From, to the end; Share of the spare armies move in
	Launch                  // N weapons at To
	Raze                    // weapons at To, salvo after salvo, until N armies are left there
	Strike                  // play the card of To
	March                   // the strategic move: N armies and Weapons from From to To
)

// An Order is one step of a plan.
type Order struct {
	Kind     OrderKind
	From, To board.Territory
	Site     game.Site
	N        int
	Weapons  int
	Share    float64
}

// Do carries out an order as if it succeeded, and returns the chance that it does.
func (f *Field) Do(o Order) (chance float64) {
	switch o.Kind {
	case Trade:
		f.trade()
	case Place:
		f.Armies[o.To] += float64(o.N)
		f.Builds -= o.N
	case Arm:
		if o.Site.AtSea() {
			f.Sea[f.Me][o.Site.Ocean()] += uint8(o.N)
		} else {
			f.Weapons[o.Site] += int32(o.N)
		}
		f.Builds -= f.Cost(o)
	case Attack:
		return f.attack(o)
	case Launch:
		f.launch(o.To, o.N)
	case Raze:
		f.raze(o)
	case Strike:
		f.strike(o.To)
	case March:
		f.march(o)
	}
	return 1
}

// Prepares reports whether an order belongs to the builds, before combat.
func (o Order) Prepares() bool { return o.Kind <= Arm }

// Lasts reports whether an order may take several moves, and so stays in a plan until it is done.
func (o Order) Lasts() bool { return o.Kind == Attack || o.Kind == Raze }

// IsDone reports whether an order that lasts has achieved its end.
func (f *Field) IsDone(o Order) bool {
	if o.Kind == Raze {
		return !f.Hostile().Has(o.To) || f.Defenders(o.To) <= o.N
	}
	return o.Kind == Attack && f.Mine().Has(o.To)
}

// Cost returns the builds that an order to place or to arm spends (H3).
func (f *Field) Cost(o Order) int {
	if o.Kind == Arm {
		return o.N * f.Rules().WeaponCost
	}
	return o.N
}

// Possible reports whether an order still has its means and its target.
func (f *Field) Possible(o Order) bool {
	switch o.Kind {
	case Trade:
		return f.HasSet && f.View.MayTrade()
	case Place:
		return o.N <= f.Builds && !f.MustTrade() && f.Friendly().Has(o.To)
	case Arm:
		if o.Site.AtSea() && int(f.Sea[f.Me][o.Site.Ocean()])+o.N > game.MaxAtSea || !o.Site.AtSea() && !f.Mine().Has(o.Site.Territory()) {
			return false
		}
		return o.N > 0 && f.Cost(o) <= f.Builds && !f.MustTrade() && f.MayArm
	case Attack:
		return f.Targets().Has(o.To) && f.Mine().Or(f.HeldCraters).Has(o.From) && f.Spare(o.From) >= 0.5
	case Launch:
		return f.Hostile().Has(o.To) && f.Firepower(o.To) > 0
	case Raze:
		return !f.IsDone(o) && f.Firepower(o.To) > 0
	case Strike:
		return f.View.NukeTargets().Has(o.To) && f.Hand.Territories.Has(o.To)
	}
	return true
}

// outlook is [odds.Lookup] for an expected number of attackers.
func outlook(attackers float64, defenders int) odds.Outlook {
	attackers = max(0, attackers)
	whole := int(attackers)
	low, part := odds.Lookup(whole, defenders), attackers-float64(whole)
	if part == 0 {
		return low
	}
	high := odds.Lookup(whole+1, defenders)
	return odds.Outlook{
		Win:     low.Win + float64(part*(high.Win-low.Win)),
		Left:    max(1, low.Left+float64(part*(high.Left-low.Left))),
		Spread:  high.Spread,
		Holding: high.Holding,
	}
}

// Outlook returns the odds of an attack. After an earlier conquest the number of attackers is
// itself uncertain, so it averages the odds over three sample sizes.
func (f *Field) Outlook(from, to board.Territory) odds.Outlook {
	spare, defenders := f.Spare(from), f.Defenders(to)
	if from != f.lastConquest || f.spread == 0 {
		return outlook(spare, defenders)
	}
	var sum odds.Outlook
	step := min(spare, math.Sqrt(3*f.spread))
	for _, point := range [...]struct{ offset, weight float64 }{{-step, 1.0 / 6}, {0, 4.0 / 6}, {step, 1.0 / 6}} {
		o := outlook(spare+point.offset, defenders)
		won := float64(point.weight * o.Win)
		sum.Win += won
		sum.Left += float64(won * o.Left)
		sum.Spread += float64(won * (o.Spread + float64(o.Left*o.Left)))
		sum.Holding += float64((point.weight - won) * o.Holding)
	}
	if sum.Win > 0 {
		sum.Left /= sum.Win
		sum.Spread = max(0, sum.Spread/sum.Win-float64(sum.Left*sum.Left))
	}
	sum.Holding = min(float64(defenders), max(1, sum.Holding/max(1e-9, 1-sum.Win)))
	return sum
}

func (f *Field) attack(o Order) float64 {
	battle := f.Outlook(o.From, o.To)
	left := max(1, battle.Left)
	f.Armies[o.From] += left - f.Spare(o.From)
	f.LostToDice = f.LostToDice.With(f.Owner[o.To])
	f.conquer(o.From, o.To, max(min(left, game.MaxAttackDice), float64(o.Share*left)))
	f.lastConquest, f.spread = o.To, battle.Spread
	if o.Share < 0.5 {
		f.lastConquest = o.From
	}
	return battle.Win
}

// FailAttack carries out an attack as if it failed.
func (f *Field) FailAttack(o Order) {
	f.Armies[o.To] = min(f.Armies[o.To], f.Outlook(o.From, o.To).Holding)
	f.Armies[o.From] -= f.Spare(o.From)
}

// EndBattle carries out an attack that left so many attackers and defenders.
func (f *Field) EndBattle(o Order, attackers, defenders int) {
	if defenders < f.Defenders(o.To) {
		f.LostToDice = f.LostToDice.With(f.Owner[o.To])
	}
	left := float64(attackers)
	f.Armies[o.From] += left - f.Spare(o.From)
	if f.Armies[o.To], f.spread = float64(defenders), 0; defenders == 0 {
		f.conquer(o.From, o.To, max(min(left, game.MaxAttackDice), float64(o.Share*left)))
	}
}

func (f *Field) conquer(from, to board.Territory, movingIn float64) {
	victim := f.Owner[to]
	f.Armies[from] -= movingIn
	f.Armies[to], f.Weapons[to] = movingIn, 0
	f.setOwner(to, f.Me)
	f.Earned = true
	f.countFallen(victim)
}

// Give hands a territory to seat, with one army (B2).
func (f *Field) Give(t board.Territory, seat game.Seat) {
	f.setOwner(t, seat)
	f.Armies[t], f.Occupied = 1, f.Occupied.With(t)
}

func (f *Field) setOwner(t board.Territory, seat game.Seat) {
	f.Owned[f.Owner[t]] = f.Owned[f.Owner[t]].Without(t)
	f.Owned[seat], f.Owner[t] = f.Owned[seat].With(t), seat
}

func (f *Field) wipedOut(seat game.Seat) bool {
	return seat != f.Me && f.In.Has(seat) && f.Land(seat).Empty() && f.InCraters[seat] == 0
}

// countFallen puts a player out if he has no army left (B16, B17, T19).
func (f *Field) countFallen(seat game.Seat) {
	if !f.wipedOut(seat) {
		return
	}
	f.In = f.In.Without(seat)
	for t := range f.Owned[seat].All() {
		f.Weapons[t] = 0
		f.setOwner(t, game.Nobody)
	}
	f.Cards[f.Me] += f.Cards[seat]
	if f.Cards[seat] > 0 && f.Cards[f.Me] >= game.OverfullHand {
		for f.MayArm = false; f.MustTrade(); {
			f.trade()
		}
	}
	f.Cards[seat] = 0
}

// strike plays a card in place of the turn (F4).
func (f *Field) strike(t board.Territory) {
	victim := f.Owner[t]
	f.setOwner(t, game.Nobody)
	f.Armies[t], f.Weapons[t] = 0, 0
	f.Craters, f.Occupied, f.Wastelands = f.Craters.With(t), f.Occupied.Without(t), f.Wastelands.Without(t)
	f.Hand.Territories = f.Hand.Territories.Without(t)
	f.HasSet = f.holdsSet()
	f.Cards[f.Me]--
	if f.wipedOut(victim) { // the cards won are not traded this turn
		f.Cards[f.Me], f.Cards[victim] = f.Cards[f.Me]+f.Cards[victim], 0
		f.countFallen(victim)
	}
	f.Builds = 0
}

// march makes the strategic move (B15, F5, T14, T15).
func (f *Field) march(o Order) {
	switch {
	case f.Craters.Has(o.To):
		f.HeldCraters = f.HeldCraters.With(o.To)
	case f.Wastelands.Has(o.To):
		if f.Owner[o.To] != f.Me {
			f.Weapons[o.To] = 0
		}
		f.setOwner(o.To, f.Me)
		f.Allied = f.Allied.Without(o.To)
		f.Occupied, f.Wastelands, f.Earned = f.Occupied.With(o.To), f.Wastelands.Without(o.To), true
	}
	f.Armies[o.From] -= float64(o.N)
	f.Armies[o.To] += float64(o.N)
	f.Weapons[o.From] -= int32(o.Weapons)
	f.Weapons[o.To] += int32(o.Weapons)
}

// Move returns the move that carries out an order, or its next roll, on a field
// that shows the real position. A salvo's volleys are appended to the buffer.
func (f *Field) Move(o Order, buffer []game.Volley) game.Move {
	switch o.Kind {
	case Trade:
		return f.Me.Trade(f.BestSet())
	case Place:
		return f.place(o.To, o.N)
	case Arm:
		if !o.Site.AtSea() && int(f.Weapons[o.Site])+o.N > game.MaxPieces {
			return f.place(o.Site.Territory(), o.N)
		}
		return f.Me.Arm(o.Site, o.N)
	case Attack:
		return f.roll(o.From, o.To)
	case Launch:
		return f.Me.Launch(o.To, f.TakeForSalvo(o.To, o.N, buffer)...)
	case Raze:
		return f.Me.Launch(o.To, f.TakeForSalvo(o.To, f.nextSalvo(o), buffer)...)
	case Strike:
		return f.Me.Nuke(game.Card(o.To))
	}
	if max(int(f.Armies[o.To])+o.N, int(f.Weapons[o.To])+o.Weapons) > game.MaxPieces {
		return f.Me.End()
	}
	return f.Me.Move(o.From, o.To, o.N, o.Weapons)
}

// place puts builds on a territory or, if it has no room for them, on the emptiest.
func (f *Field) place(t board.Territory, n int) game.Move {
	if int(f.Armies[t])+n > game.MaxPieces {
		t = f.Smallest(f.Mine())
	}
	return f.Me.Place(t, max(1, min(n, game.MaxPieces-int(f.Armies[t]))))
}

// roll blitzes a battle that is all but certain, or too long to watch. Any
// other is fought roll by roll, so that it can be broken off.
func (f *Field) roll(from, to board.Territory) game.Move {
	const certain, long = 0.97, 40
	dice, spare := f.Dice(from, to), int(f.Spare(from))
	switch {
	case dice < min(spare, game.MaxAttackDice) && f.Defenders(to) <= long:
		return f.Me.Attack(from, to, dice)
	case f.Outlook(from, to).Win >= certain || min(spare, f.Defenders(to)) > long:
		return f.Me.Blitz(from, to)
	}
	return f.Me.Attack(from, to, min(spare, game.MaxAttackDice))
}

// MoveIn returns the move that sends a share of the spare armies into a conquest.
func (f *Field) MoveIn(share float64) game.Move {
	c := f.View.Conquest()
	return f.Me.Occupy(min(c.Most, max(c.Least, int(float64(share*float64(c.Most))+0.5))))
}
