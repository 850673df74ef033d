package game

import "slices"

// The most dice that each side rolls (B10).
const (
	MaxAttackDice = 3
	MaxDefendDice = 2
)

// A Roll is one throw of both sides' dice, in the order rolled, and its result.
type Roll struct {
	Attack                     [MaxAttackDice]Die
	Defend                     [MaxDefendDice]Die
	AttackerLoss, DefenderLoss uint8
	Void                       bool // F1
}

func (r *Roll) throw(chance Chance, attackDice, defendDice int) {
	for i := range attackDice {
		r.Attack[i] = chance.Roll()
	}
	for i := range defendDice {
		r.Defend[i] = chance.Roll()
	}
}

// AttackDice returns the dice that the attacker rolled.
func (r *Roll) AttackDice() []Die { return rolled(r.Attack[:]) }

// DefendDice returns the dice that the defender rolled.
func (r *Roll) DefendDice() []Die { return rolled(r.Defend[:]) }

func rolled(dice []Die) []Die {
	if end := slices.Index(dice, 0); end >= 0 {
		return dice[:end]
	}
	return dice
}

// Triple reports whether the attacker rolled three equal dice.
func (r *Roll) Triple() bool { return r.Attack[0] == r.Attack[1] && r.Attack[1] == r.Attack[2] }

// Compare pairs the dice off from the highest down, and sets the losses.
// The defender wins ties (B11).
func (r *Roll) Compare() {
	a, b, c := int(r.Attack[0]), int(r.Attack[1]), int(r.Attack[2])
	d, e := int(r.Defend[0]), int(r.Defend[1])
	highest, second := max(a, b, c), max(min(a, b), min(max(a, b), c))

	var pairs, won uint8 = 1, 0
	if highest > max(d, e) {
		won++
	}
	if b != 0 && e != 0 {
		pairs++
		if second > min(d, e) {
			won++
		}
	}
	r.AttackerLoss, r.DefenderLoss = pairs-won, won
}
