package odds

import (
	"fmt"
	"io"

	"nukerisk/internal/rules/game"
)

// A Salvo is what weapons do to a territory whose owner shoots down all that he can.
type Salvo struct {
	Weapons      int  `json:"weapons"`
	Interceptors int  `json:"interceptors"` // spent
	Stopped      int  `json:"stopped"`
	Killed       int  `json:"killed"`
	Survivors    int  `json:"survivors"`
	Wasteland    bool `json:"wasteland"` // so no attack can follow (T11, T14)
	Builds       int  `json:"builds"`    // that the weapons cost
	// ToKill is the smallest salvo that kills every army, past all the interceptors.
	ToKill int `json:"to_kill"`
}

// Fire works out a salvo at so many armies, with so many interceptors in range.
func Fire(dials game.Dials, doubled bool, weapons, interceptors, armies int) (Salvo, error) {
	if min(weapons, armies) < 1 || interceptors < 0 || max(weapons, interceptors, armies) > game.MaxPieces {
		return Salvo{}, fmt.Errorf("a salvo is 1 to %d weapons at as many armies, against 0 or more interceptors", game.MaxPieces)
	}
	b := dials.Ballistics(doubled)
	s := Salvo{
		Weapons: weapons, Interceptors: min(interceptors, b.InterceptorsToStop(weapons)), Stopped: b.Stopped(weapons, interceptors),
		Killed: min(armies, b.Kills(weapons, interceptors)), Builds: weapons * dials.WeaponCost, ToKill: b.WeaponsToKill(armies, interceptors),
	}
	s.Survivors, s.Wasteland = armies-s.Killed, s.Killed == armies
	return s, nil
}

// WriteText describes the salvo.
func (s Salvo) WriteText(w io.Writer) error {
	left := fmt.Sprint(s.Survivors)
	if s.Wasteland {
		left = "none: it is a wasteland, which no attack can take"
	}
	_, err := fmt.Fprintf(w, `A salvo of %d, which costs %d builds, at %d

Shot down         %d, by %d
Armies killed     %d
Armies left       %s
To kill them all  a salvo of %d
`, s.Weapons, s.Builds, s.Killed+s.Survivors, s.Stopped, s.Interceptors, s.Killed, left, s.ToKill)
	return err
}
