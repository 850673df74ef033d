package sim

import (
	"maps"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Tally adds up a run's results, in memory that does not grow with the games.
type Tally struct {
	Config   Config
	Measures []Measure
	Columns  []Column // one for each variant
}

// A Column is the totals for one variant.
type Column struct {
	Variant
	Totals

	Rounds, Craters, Fired      Histogram
	NukedAt, FiredAt, HeldEarly [board.Slots]int

	samples     []sample // for each measure
	differences []sample // from the first column, game by game
}

// Totals counts games by their result. Wins, draws and unfinished add up to
// games, except that a team's win counts for each different bot in it.
type Totals struct {
	Games      int            `json:"games"`
	Turns      int            `json:"turns"`
	Draws      int            `json:"draws"`
	Unfinished int            `json:"unfinished"`
	Wins       map[string]int `json:"wins"`            // by bot
	Teams      map[string]int `json:"teams,omitempty"` // wins, by team
	Forfeits   map[string]int `json:"forfeits"`        // by bot, of those that had any
}

// Won counts the games that somebody won.
func (t Totals) Won() int { return t.Games - t.Draws - t.Unfinished }

// A Histogram counts the games that had each value.
type Histogram map[int]int

// Quantile returns the least value that so large a part of the games did not exceed.
func (h Histogram) Quantile(part float64) int {
	games, seen, last := 0, 0, 0
	for _, n := range h {
		games += n
	}
	for _, last = range slices.Sorted(maps.Keys(h)) {
		if seen += h[last]; float64(seen) >= part*float64(games) {
			break
		}
	}
	return last
}

// NewTally returns a tally of no games. Its Add can be given to [Run].
func NewTally(cfg Config) *Tally {
	t := &Tally{Config: cfg, Measures: measuresFor(&cfg)}
	for _, variant := range cfg.Variants {
		t.Columns = append(t.Columns, Column{
			Variant: variant, Totals: cfg.noTotals(),
			Rounds: Histogram{}, Craters: Histogram{}, Fired: Histogram{},
			samples: make([]sample, len(t.Measures)), differences: make([]sample, len(t.Measures)),
		})
	}
	return t
}

func (cfg *Config) noTotals() Totals {
	totals := Totals{Wins: map[string]int{}, Forfeits: map[string]int{}}
	for _, kind := range cfg.Bots {
		totals.Wins[kind.Name] = 0
	}
	if len(cfg.Teams) > 0 {
		totals.Teams = map[string]int{}
	}
	for _, team := range cfg.Teams {
		totals.Teams[TeamName(team)] = 0
	}
	return totals
}

// Add takes in one game's results, one for each variant.
func (t *Tally) Add(results []Result) {
	for i := range results {
		c, r := &t.Columns[i], &results[i]
		c.add(&t.Config, r)
		for j, m := range t.Measures {
			value, has := m.of(r)
			if !has {
				continue
			}
			c.samples[j].add(value)
			if i == 0 {
				continue
			}
			if base, has := m.of(&results[0]); has {
				c.differences[j].add(value - base)
			}
		}
	}
}

func (c *Column) add(cfg *Config, r *Result) {
	c.Games++
	c.Turns += r.Turns
	switch {
	case r.Outcome == Unfinished:
		c.Unfinished++
	case r.Winners == 0:
		c.Draws++
	default:
		for _, name := range cfg.WinnersOf(r) {
			c.Wins[name]++
		}
		if team := cfg.WinningTeam(r); team != "" {
			c.Teams[team]++
		}
	}
	for seat, fault := range r.Forfeits {
		if fault != nil {
			c.Forfeits[cfg.BotAt(r, game.Seat(seat))]++
		}
	}
	c.Rounds[r.Rounds]++
	c.Craters[r.Craters.Len()]++
	c.Fired[r.Fired]++
	for t := range r.Craters.All() {
		c.NukedAt[t]++
	}
	for t := range r.HeldEarly.All() {
		c.HeldEarly[t]++
	}
	for t, n := range r.FiredAt[:len(c.Board().Territories)] {
		c.FiredAt[t] += int(n)
	}
}

// Totals adds up the columns.
func (t *Tally) Totals() Totals {
	sum := t.Config.noTotals()
	for _, c := range t.Columns {
		sum.Games += c.Games
		sum.Turns += c.Turns
		sum.Draws += c.Draws
		sum.Unfinished += c.Unfinished
		for name, n := range c.Wins {
			sum.Wins[name] += n
		}
		for name, n := range c.Teams {
			sum.Teams[name] += n
		}
		for name, n := range c.Forfeits {
			sum.Forfeits[name] += n
		}
	}
	return sum
}

// Estimate returns a measure's value in a column.
func (t *Tally) Estimate(column, measure int) Estimate {
	s := t.Columns[column].samples[measure]
	if t.Measures[measure].Unit == OfGames {
		return Share(int(s.sum), int(s.n))
	}
	return s.mean(confidence).within(0, t.Measures[measure].Unit.most())
}

// A Difference is how far a measure lies from the first column's, in games with the same seed.
type Difference struct {
	Estimate
	// BeyondNoise allows for the number of differences tested (Bonferroni): if
	// the variants were the same, one run in twenty would mark any at all.
	BeyondNoise bool `json:"beyond_noise"`
}

// Difference compares a later column's measure with the first column's.
func (t *Tally) Difference(column, measure int) Difference {
	const fewestGames = 30 // below this the normal approximation proves nothing
	s := t.Columns[column].differences[measure]
	tests := float64(len(t.Measures) * (len(t.Columns) - 1))
	strict := s.mean(1 - (1-confidence)/tests)
	most := t.Measures[measure].Unit.most()
	return Difference{s.mean(confidence).within(-most, most), s.n >= fewestGames && (strict.Low > 0 || strict.High < 0)}
}
