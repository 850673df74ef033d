package sim

import (
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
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
	list := slices.Concat(winMeasures(cfg), endMeasures(some), playMeasures)
	if some(func(o game.Options) bool { return o.Fallout }) {
		list = append(list, falloutMeasures...)
	}
	if some(func(o game.Options) bool { return o.Weapons }) {
		list = append(list, weaponMeasures...)
		if first := cfg.Variants[0]; first.Chosen("map") == "" { // other maps have other continents
			list = append(list, targetMeasures(first.Board())...)
		}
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
		list = append(list, ofGames("wins."+kind.Name, "Wins by bot", label, func(r *Result) bool { return slices.Contains(cfg.WinnersOf(r), kind.Name) }))
	}
	for _, team := range cfg.Teams {
		key := TeamName(team)
		members := strings.Join(names.Of(team, func(place int) string { return cfg.Bots[place].Name }), ", ")
		list = append(list, ofGames("team."+key, "Wins by team", key+": "+members, func(r *Result) bool { return cfg.WinningTeam(r) == key }))
	}
	for i, seat := range cfg.Seats() {
		list = append(list, ofGames(fmt.Sprint("seat.", i+1), "Wins by seat", fmt.Sprintf("%d: %s", i+1, seat), func(r *Result) bool { return r.Winners.Has(seat) }))
	}
	return list
}

// WinnersOf returns the names of the bots that won a game, each once.
func (cfg *Config) WinnersOf(r *Result) (winners []string) {
	for seat := range r.Winners.All() {
		if name := cfg.BotAt(r, seat); !slices.Contains(winners, name) {
			winners = append(winners, name)
		}
	}
	return winners
}

// BotAt returns the name of the bot that had a seat in a game.
func (cfg *Config) BotAt(r *Result, seat game.Seat) string { return cfg.Bots[r.Bots[seat]].Name }

func endMeasures(some func(func(game.Options) bool) bool) []Measure {
	end := func(o Outcome, label string) Measure {
		return ofGames("ending."+o.String(), "How games ended", label, func(r *Result) bool { return r.Outcome == o })
	}
	list := []Measure{end(Conquest, "one side left"), end(AllDead, "nobody left (a draw)")}
	for goal, m := range []Measure{
		game.GoalShare: end(WonByShare, "won by 70% of the land"), game.GoalCapitals: end(WonByCapitals, "won by every capital"),
		game.GoalMissions: end(WonByMission, "won by a mission"),
	} {
		if m.Key != "" && some(func(o game.Options) bool { return o.Goal == game.Goal(goal) }) {
			list = append(list, m)
		}
	}
	if some(func(o game.Options) bool { return o.RoundLimit > 0 }) {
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
		return bit(r.Winners.Has(r.FirstStriker)), r.FirstStriker != game.Nobody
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
