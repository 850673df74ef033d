package game

// Dials are the house rules that change a number (H). At their defaults they change nothing.
//
// They meet the game at capSet, Toll, Affordable and Ballistics.
type Dials struct {
	SetCap     int // H1; 0 is none
	TollRate   int // H2, per cent
	WeaponCost int // H3
	Yield      int // H4
	Shield     int // H5
}

func (d *Dials) capSet(value int) int {
	if d.SetCap > 0 {
		return min(value, d.SetCap)
	}
	return value
}

// Toll returns how many of so many armies in a crater die as their turn begins (F8, H2).
func (d *Dials) Toll(armies int) int { return divideUp(armies*d.TollRate, 100) }

// AfterTolls returns how many of so many armies are left after so many turns in craters.
func (d *Dials) AfterTolls(armies, turns int) int {
	for range turns {
		armies -= d.Toll(armies)
	}
	return armies
}

// BeforeToll returns the fewest armies of which so many survive a toll. Some survive, so the toll is below 100.
func (d *Dials) BeforeToll(survivors int) int { return divideUp(survivors*100, 100-d.TollRate) }

// Affordable returns how many weapons so many builds buy (H3).
func (d *Dials) Affordable(builds int) int { return builds / d.WeaponCost }

// Ballistics returns the arithmetic of a salvo, doubled or not (T9).
func (d *Dials) Ballistics(doubled bool) Ballistics {
	if doubled {
		return Ballistics{Power: 2 * d.Yield, Shield: d.Shield}
	}
	return Ballistics{Power: d.Yield, Shield: d.Shield}
}
