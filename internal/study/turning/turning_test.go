package turning_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim"
	"nukerisk/internal/study/review"
)

var games = flag.Int("games", 12, "games of each rule set whose turning points are checked")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func statsOf(t *testing.T, record string) api.Stats {
	return must(must(review.Upload(t.Context(), []byte(record))).Outline()).Stats
}

func TestATurningPointNamesWhatHappenedAndWhy(t *testing.T) {
	// Red could put Blue out for five cards, and builds far away instead.
	const trade = "at mongolia red 20\nat argentina red 1\nhand red ural siberia brazil\nhand blue peru egypt congo india siam\n" +
		"sets 12\nround 5\nturn red\nred trade ural siberia brazil\nred place argentina 53\n"
	const weapons = "rules thermonuclear moratorium=0\nplayers red blue green\nseed 1\nrest green 1\nat japan blue 25\n"
	const craters = "rules fallout\nplayers red blue green\nseed 1\nrest green 1\nat japan blue 60\nat brazil red 60\nround 5\n"
	for record, want := range map[string]string{
		weapons + "at brazil red 60 weapons 13\nround 5\nturn red\nred place brazil 3\nred launch japan from brazil 13\nred end\n":  `^Red makes the first strike with 13 weapons and puts Blue out\. `,
		weapons + "at brazil red 99 weapons 99\nround 5\nturn red\nred place brazil 3\nred launch brazil from brazil 50\nred end\n": `^Red makes the first strike with 50 weapons\. .*Red is down from 99 armies to 2\. .*Red's chance falls from \d+% to \d+%$`,
		weapons + trade + "red end\n":                                                      `^Red trades cards for 50 builds and holds back\. `,
		weapons + trade + "red blitz argentina peru\nred occupy 3\nred end\n":              `^Red trades cards for 50 builds and kills 1 of Green's armies at a cost of \d+\. `,
		craters + "hand red japan\nturn red\nred nuke japan\n":                             `^Red plays a card to nuke 60 of Blue's armies in Japan\b`,
		craters + "deck brazil\nturn red combat\ndice 2 2 2 1\nred attack brazil peru 3\n": `\. A triple nukes 60 of Red's armies in Brazil\. .*Red's chance falls`,
	} {
		if points := statsOf(t, record).TurningPoints; len(points) != 1 || !regexp.MustCompile(want).MatchString(points[0].Text) {
			t.Errorf("got %+v, want %s", points, want)
		}
	}
}

func TestATeamHasOneChance(t *testing.T) {
	stats := statsOf(t, "rules thermonuclear moratorium=0\nplayers red blue green yellow\nteam red green\nteam blue yellow\nseed 1\nrest green 1\n"+
		"at brazil red 1 weapons 90\nat japan blue 90\nat peru yellow 90\nturn red combat\nred launch japan from brazil 45\nred launch peru from brazil 45\n")
	first, last := stats.Chances[0].Seats, stats.Chances[len(stats.Chances)-1].Seats
	if total := first[wire.Red] + first[wire.Blue]; first[wire.Red] != first[wire.Green] || total < 0.999 || total > 1.001 {
		t.Errorf("at first the chances are %v", first)
	}
	if last[wire.Red] != 1 || last[wire.Green] != 1 || last[wire.Blue] != 0 {
		t.Errorf("at the end the chances are %v", last)
	}
	if points := stats.TurningPoints; len(points) != 1 || !regexp.MustCompile(`and wins\. Red and Green's chance rises from \d+% to 100%$`).MatchString(points[0].Text) {
		t.Errorf("got %+v", points)
	}
}

// A played is one turn of a record: its moves, and the position before each and after the last.
type played struct {
	moves  []game.Move
	states []game.Position
}

func turnsOf(record string) map[int]*played {
	turns, position := map[int]*played{}, 0
	var now *played
	must(notation.Walk([]byte(record), func(m notation.Moment) {
		if m.Move != nil {
			position++
		}
		if now != nil {
			move := *m.Move
			move.Volleys = slices.Clone(move.Volleys)
			now.moves, now.states = append(now.moves, move), append(now.states, m.State.Position)
		}
		if m.State.AtTurnStart() {
			now = &played{states: []game.Position{m.State.Position}}
			turns[position] = now
		}
	}))
	return turns
}

func (p *played) made(kind game.MoveKind) []game.Move {
	return slices.DeleteFunc(slices.Clone(p.moves), func(m game.Move) bool { return m.Kind != kind || m.Seat != p.states[0].Mover() })
}

func (p *played) fired() (weapons int) {
	for _, m := range p.made(game.MoveLaunch) {
		for _, volley := range m.Volleys {
			weapons += volley.Weapons
		}
	}
	return weapons
}

// cratered returns a seat's armies in a territory just before it became a crater, or -1 if it did not.
func (p *played) cratered(seat game.Seat, t board.Territory) int {
	for i := range p.moves {
		if !p.states[i].Craters().Has(t) && p.states[i+1].Craters().Has(t) {
			return p.states[i].ArmiesOf(seat, t)
		}
	}
	return -1
}

// claims returns, for each thing that a text may say, whether that is true of the turn. None reads the events that the text is made from.
func (p *played) claims() map[string]func(w []string) bool {
	before, after := &p.states[0], &p.states[len(p.states)-1]
	mover, b := before.Mover(), before.Rules().Board
	seat := func(name string) game.Seat { s, _ := game.ParseSeat(strings.ToLower(name)); return s }
	n := func(word string) int { return must(strconv.Atoi(word)) }
	place := func(name string) board.Territory {
		return board.Territory(slices.IndexFunc(b.Territories, func(t board.TerritoryInfo) bool { return t.Name == name }))
	}
	continent := func(name string) *board.Continent {
		return &b.Continents[slices.IndexFunc(b.Continents, func(c board.Continent) bool { return c.Name == name })]
	}
	attacked := len(p.made(game.MoveAttack))+len(p.made(game.MoveBlitz)) > 0
	quiet := !attacked && p.fired() == 0 && len(p.made(game.MoveNuke)) == 0
	gained := !after.Owned(mover).Minus(before.Owned(mover)).Empty()
	const name = `([A-Z]\w+(?: [A-Z]\w+)*)`
	return map[string]func([]string) bool{
		`trades cards for`:        func([]string) bool { return len(p.made(game.MoveTrade)) > 0 },
		`first strike with (\d+)`: func(w []string) bool { return !before.Launched() && p.fired() == n(w[1]) },
		`fires (\d+)`:             func(w []string) bool { return p.fired() == n(w[1]) },
		`plays a card`:            func([]string) bool { return len(p.made(game.MoveNuke)) == 1 },
		`triples? nukes`:          func([]string) bool { return attacked && after.Craters() != before.Craters() },
		`nukes? (\d+) of (\w+)'s armies in ` + name: func(w []string) bool { return p.cratered(seat(w[2]), place(w[3])) >= n(w[1]) },
		`puts (\w+)`: func(w []string) bool { return before.In(seat(w[1])) && !after.In(seat(w[1])) },
		`takes ` + name: func(w []string) bool {
			return !before.OwnsContinent(mover, continent(w[1])) && after.OwnsContinent(mover, continent(w[1]))
		},
		`breaks (\w+)'s hold on ` + name: func(w []string) bool {
			return before.OwnsContinent(seat(w[1]), continent(w[2])) && !after.OwnsContinent(seat(w[1]), continent(w[2]))
		},
		`kills (\d+) of (\w+)'s`:         func(w []string) bool { return before.TotalArmies(seat(w[2]))-after.TotalArmies(seat(w[2])) >= n(w[1]) },
		`gains ground`:                   func([]string) bool { return gained || len(p.made(game.MoveStrategic)) > 0 },
		`takes nothing`:                  func([]string) bool { return attacked && !gained },
		`holds back|builds up and waits`: func([]string) bool { return quiet },
		`and wins`:                       func([]string) bool { return after.Winners().Has(mover) },
		`(\w+) is down from (\d+) armies to (\d+)`: func(w []string) bool {
			return before.TotalArmies(seat(w[1])) == n(w[2]) && after.TotalArmies(seat(w[1])) == n(w[3])
		},
		`(\w+) is left with (\d+) \w+ and (\d+)`: func(w []string) bool {
			return after.TotalArmies(seat(w[1])) == n(w[2]) && after.HandSize(seat(w[1])) == n(w[3])
		},
		`(\w+) has only (\d+) \w+ in ` + name: func(w []string) bool { return after.ArmiesOf(seat(w[1]), place(w[3])) == n(w[2]) },
		`(\w+)'s builds \w+ from (\d+) a turn to (\d+)`: func(w []string) bool {
			return before.Income(seat(w[1])).Total == n(w[2]) && after.Income(seat(w[1])).Total == n(w[3])
		},
		`(\w+) now has (\d+) [a-z ]+ to (\w+)'s (\d+)`: func(w []string) bool {
			return after.Strength(seat(w[1])) == n(w[2]) && after.Strength(seat(w[3])) == n(w[4])
		},
		`(\w+) holds (\d+) cards`: func(w []string) bool { return after.HandSize(seat(w[1])) == n(w[2]) },
		`earns no card`:           func([]string) bool { return after.HandSize(mover) <= before.HandSize(mover) },
		`than average dice`:       func([]string) bool { return attacked },
	}
}

// duties returns what a text about the turn must say.
func (p *played) duties() (patterns []string) {
	before, after := &p.states[0], &p.states[len(p.states)-1]
	struck := p.made(game.MoveNuke)
	for _, m := range struck {
		patterns = append(patterns, "plays a card to nuke [^.]*"+before.Rules().Board.Name(board.Territory(m.Cards[0])))
	}
	if after.Craters().Len() > before.Craters().Len()+len(struck) {
		patterns = append(patterns, "triples? nukes")
	}
	if before.Rules().FirstStrike && !before.Launched() && p.fired() > 0 {
		patterns = append(patterns, "makes the first strike")
	}
	for seat := range (before.Survivors() &^ after.Survivors()).All() {
		patterns = append(patterns, fmt.Sprintf(`puts [^.]*%s[^.]* out|^%[1]s [^.]*is wiped out|%[1]s's last armies`, seat.Name()))
	}
	return patterns
}

func defaultTable(rules string, games int) sim.Config {
	cfg := sim.Config{Variants: must(sim.Variants(rules, nil, "")), Games: games, Seed: "turning", Pacts: true, Record: true}
	for _, name := range []string{"veteran", "veteran/hawk", "veteran/sentinel", "veteran/scorcher"} {
		cfg.Bots = append(cfg.Bots, must(roster.Find(name)))
	}
	return cfg
}

func TestTheWordsOfATurningPointFitItsMoves(t *testing.T) {
	seen := map[string]int{}
	for _, rules := range game.RuleSets {
		must(0, sim.Run(t.Context(), defaultTable(rules.ID, *games), func(results []sim.Result) error {
			turns := turnsOf(results[0].Record)
			for _, point := range statsOf(t, results[0].Record).TurningPoints {
				t.Log(point.Text)
				checkWords(t, point, turns[point.Position], seen)
			}
			return nil
		}))
	}
	for _, pattern := range []string{`plays a card`, `triples? nukes`, `first strike with (\d+)`, `puts (\w+)`} {
		if seen[pattern] == 0 {
			t.Errorf("no turning point had %q", pattern)
		}
	}
}

func checkWords(t *testing.T, point api.TurningPoint, turn *played, seen map[string]int) {
	for pattern, holds := range turn.claims() {
		for _, words := range regexp.MustCompile(pattern).FindAllStringSubmatch(point.Text, -1) {
			if seen[pattern]++; !holds(words) {
				t.Errorf("%q is untrue in %q", words[0], point.Text)
			}
		}
	}
	for _, pattern := range turn.duties() {
		if !regexp.MustCompile(pattern).MatchString(point.Text) {
			t.Errorf("%q lacks %q", point.Text, pattern)
		}
	}
	after := &turn.states[len(turn.states)-1]
	if !after.Over() && after.In(point.Seat.InGame()) && strings.Count(point.Text, ". ") < 2 {
		t.Errorf("%q gives no reason", point.Text)
	}
}
