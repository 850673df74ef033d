package sim

import (
	"fmt"
	"slices"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

// A Unit says how a measure is estimated and shown.
type Unit uint8

// The units.
const (
	OfGames  Unit = iota // each game counts as 0 or 1
	PerGame              // a count in each game
	Fraction             // a part, from 0 to 1, of something in each game
)

// A Measure is a number that a game has, or may have.
type Measure struct {
	Key   string // in JSON
	Group string
	Label string
	Unit  Unit
	of    func(*Result) (value float64, has bool)
}

func ofGames(key, group, label string, holds func(*Result) bool) Measure {
	return Measure{key, group, label, OfGames, func(r *Result) (float64, bool) { return bit(holds(r)), true }}
}

func perGame(key, group, label string, count func(*Result) int) Measure {
	return Measure{key, group, label, PerGame, func(r *Result) (float64, bool) { return float64(count(r)), true }}
}

func bit(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// measuresFor lists what is worth counting in a run.
func measuresFor(cfg *Config) []Measure {
	some := func(has func(game.Options) bool) bool {
		return slices.ContainsFunc(cfg.Variants, func(v Variant) bool { return has(v.Options) })
	}
	list := slices.Concat(winMeasures(cfg), endMeasures(some(func(o game.Options) bool { return o.RoundLimit > 0 })), playMeasures)
	if some(func(o game.Options) bool { return o.Fallout }) {
		list = append(list, falloutMeasures...)
	}
	if some(func(o game.Options) bool { return o.Weapons }) {
		list = slices.Concat(list, weaponMeasures, targetMeasures(board.World()))
	}
	if cfg.Pacts {
		list = append(list, pactMeasures...)
	}
	return list
}

func winMeasures(cfg *Config) []Measure {
	var list []Measure
	seats := map[string]int{}
	for _, kind := range cfg.Bots {
		seats[kind.Name]++
	}
	for _, kind := range cfg.Bots {
		label := kind.Name
		switch n := seats[kind.Name]; {
		case n == 0:
			continue
		case n > 1:
			label = fmt.Sprintf("%s (%d seats)", kind.Name, n)
		}
		delete(seats, kind.Name)
		list = append(list, ofGames("wins."+kind.Name, "Wins by bot", label, func(r *Result) bool { return cfg.WinnerOf(r) == kind.Name }))
	}
	for i, seat := range game.FirstSeats(len(cfg.Bots)) {
		list = append(list, ofGames(fmt.Sprint("seat.", i+1), "Wins by seat", fmt.Sprintf("%d: %s", i+1, seat), func(r *Result) bool { return r.Winner == seat }))
	}
	return list
}

// WinnerOf returns the name of the bot that won a game, or "".
func (cfg *Config) WinnerOf(r *Result) string {
	if r.Winner == game.Nobody {
		return ""
	}
	return cfg.BotAt(r, r.Winner)
}

// BotAt returns the name of the bot that had a seat in a game.
func (cfg *Config) BotAt(r *Result, seat game.Seat) string { return cfg.Bots[r.Bots[seat]].Name }

func endMeasures(limited bool) []Measure {
	end := func(o Outcome, label string) Measure {
		return ofGames("ending."+o.String(), "How games ended", label, func(r *Result) bool { return r.Outcome == o })
	}
	list := []Measure{end(Conquest, "one player left"), end(AllDead, "nobody left (a draw)")}
	if limited {
		list = append(list, end(WonOnLimit, "won at the round limit"), end(DrawOnLimit, "drawn at the round limit"))
	}
	return append(list, end(Unfinished, "unfinished"))
}

var playMeasures = []Measure{
	perGame("rounds", "Play", "rounds a game", func(r *Result) int { return r.Rounds }),
	ofGames("short", "Play", "over within ten rounds", func(r *Result) bool { return r.Outcome != Unfinished && r.Rounds <= 10 }),
	{"piling", "Play", "armies in the largest stack", Fraction, func(r *Result) (float64, bool) { return r.Piling(), true }},
}

var falloutMeasures = []Measure{
	perGame("craters", "Fallout, a game", "craters", func(r *Result) int { return r.Craters.Len() }),
	perGame("nuked", "Fallout, a game", "armies nuked", func(r *Result) int { return r.NukedArmies }),
}

var weaponMeasures = []Measure{
	perGame("built", "Weapons, a game", "built", func(r *Result) int { return r.Built }),
	perGame("fired", "Weapons, a game", "fired", func(r *Result) int { return r.Fired }),
	perGame("intercepted", "Weapons, a game", "intercepted", func(r *Result) int { return r.Intercepted }),
	perGame("wastelands", "Weapons, a game", "wastelands", func(r *Result) int { return r.Wastelands }),
	perGame("doomsdays", "Weapons, a game", "doomsdays", func(r *Result) int { return r.Doomsdays }),
	{"first-striker", "First strike", "first striker wins", OfGames, func(r *Result) (float64, bool) {
		return bit(r.Winner == r.FirstStriker), r.FirstStriker != game.Nobody
	}},
}

var pactMeasures = []Measure{
	perGame("pacts", "Pacts, a game", "agreed", func(r *Result) int { return r.Pacts }),
	perGame("betrayals", "Pacts, a game", "broken", func(r *Result) int { return r.Betrayals }),
}

// targetMeasures gives each continent's part of the weapons fired in a game.
func targetMeasures(b *board.Board) []Measure {
	list := make([]Measure, len(b.Continents))
	for i, c := range b.Continents {
		list[i] = Measure{"fired-at." + c.ID, "Weapons fired at", c.Name, Fraction, func(r *Result) (float64, bool) {
			fired := 0
			for t := range c.Territories.All() {
				fired += int(r.FiredAt[t])
			}
			return float64(fired) / float64(r.Fired), r.Fired > 0
		}}
	}
	return list
}
