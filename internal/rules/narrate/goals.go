package narrate

import (
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// Mission says what a mission asks, as an order: "Own Asia and Africa".
func (t Teller) Mission(m game.Mission) string {
	switch own := m.OfMap(t.Board); {
	case own != nil:
		var parts []string
		for _, c := range own.Continents {
			parts = append(parts, t.Board.Continents[c].Name)
		}
		if own.Any {
			parts = append(parts, "any other continent")
		}
		return "Own " + names.List(parts)
	case m == game.MissionLand:
		return "Own four sevenths of the land"
	case m == game.MissionGarrison:
		return "Hold three sevenths of the land with two armies or more in each territory"
	}
	return "Destroy " + t.Name(m.Victim())
}

// WinnerName names whoever has won with a seat. One who has resigned wins nothing, whatever his bot does.
func (t Teller) WinnerName(seat game.Seat) string {
	if t.Resigned.Has(seat) {
		return t.Name(seat) + "'s bot"
	}
	return t.Name(seat)
}

// Result says how a game ended, or would: "Red and Green win by holding every capital".
func (t Teller) Result(winners game.Seats, how game.Ending) string {
	var won []string
	for seat := range winners.All() {
		won = append(won, t.WinnerName(seat))
	}
	result := "The game is a draw"
	switch {
	case len(won) == 1:
		result = won[0] + " wins"
	case len(won) > 1:
		result = names.List(won) + " win"
	}
	return result + map[game.Ending]string{
		game.ByRoundLimit: " at the round limit",
		game.ByShare:      " by owning 70% of the land",
		game.ByCapitals:   " by owning every capital",
		game.ByMission:    " by completing a mission",
	}[how]
}

func (s subjects) goals() (string, string) {
	switch s.Kind {
	case game.CapitalNamed:
		return say("%s makes %s a capital", s.seat, s.to), "G3"
	case game.MissionDealt:
		return say("%s is dealt a secret mission", s.seat), "G4"
	case game.MissionShown:
		return say("%s's mission was: %s", s.seat, s.teller.Mission(game.Mission(s.N))), "G4"
	}
	return "", ""
}

func (s subjects) fog() (string, string) {
	switch s.Kind {
	case game.Thinned:
		return say("%s has %s fewer in %s", s.seat, pieces(s.N, s.Weapons), s.to), "V4"
	case game.Arrived:
		return say("%s has %s more in %s, out of the fog", s.seat, pieces(s.N, s.Weapons), s.to), "V4"
	case game.Overrun:
		return say("%s takes %s from %s, out of the fog%s", s.seat, s.to, s.other, destroying(s.Weapons)), "V4"
	}
	return "", ""
}
