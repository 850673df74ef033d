package api

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// Numbers are the figures that a game's rules come to, with its options and their defaults applied.
type Numbers struct {
	// WeaponCost is in builds (H3).
	WeaponCost int `json:"weaponCost"`
	// Yield is the armies that a weapon kills if it lands (H4), and DoubledYield the same in a doubled salvo (T9).
	Yield        int `json:"yield"`
	DoubledYield int `json:"doubledYield"`
	// Shield is the weapons that an interceptor destroys (H5).
	Shield int `json:"shield"`
	// Toll is the per cent of the armies in a crater that die each turn (H2).
	Toll int `json:"toll"`
	// CardBonus is the armies that land on a territory whose card its owner trades (B9).
	CardBonus int       `json:"cardBonus"`
	FixedSets FixedSets `json:"fixedSets"`
}

// FixedSets is what each set is worth under cards=fixed, after any cap (B8, H1).
type FixedSets struct {
	Infantry  int `json:"infantry"`
	Cavalry   int `json:"cavalry"`
	Artillery int `json:"artillery"`
	// Mixed is one of each.
	Mixed int `json:"mixed"`
}

// NumbersOf asks the rules for their figures.
func NumbersOf(o game.Options) Numbers {
	return Numbers{
		WeaponCost: o.WeaponCost, Yield: o.Ballistics(false).Power, DoubledYield: o.Ballistics(true).Power,
		Shield: o.Shield, Toll: o.TollRate, CardBonus: game.CardBonusArmies,
		FixedSets: FixedSets{
			Infantry: o.FixedSetValue(board.Infantry), Cavalry: o.FixedSetValue(board.Cavalry),
			Artillery: o.FixedSetValue(board.Artillery), Mixed: o.MixedSetValue(),
		},
	}
}
