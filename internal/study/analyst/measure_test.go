package analyst

import (
	"cmp"
	"flag"
	"slices"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/sample"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/boardtest"
)

var (
	games   = flag.Int("games", 2, "how many games of generals are reviewed")
	flagged = flag.Int("flagged", 0, "how many flagged turns are played out to the end")
	set     = flag.String("set", "fog=off", "an option of the rules of those games")
	level   = flag.String("level", "veteran", "the bot that plays those out")
)

// With -seed 3000 -games 24 this is the measurement in docs/review.md.
func TestGeneralsAreSeldomFlagged(t *testing.T) {
	grades := map[api.Grade]int{}
	turns, luck := 0, 0.0
	for number := *seed; number < *seed+*games; number++ {
		rivals := []string{"veteran", "general"}[number/len(ruleSets)%2]
		m := newMatch(rulesOf(t, board.World(), ruleSets[(number+2)%len(ruleSets)], 4, *set), number, "general", rivals)
		collected := m.collect(0, 2)
		m.playToRound(30)
		for _, turn := range collected.All() {
			v := judge(t, turn)
			if grades[v.Grade]++; v.Grade == api.GradeMistake {
				t.Logf("game %d, round %d, %s: %s", number, turn.Round, turn.Seat, sketch(v))
			}
			turns, luck = turns+1, luck+v.Luck
		}
	}
	t.Logf("a turn's luck was %+.4f on average", luck/float64(turns))
	if t.Logf("of %d turns, %d are flagged and %d too close to call", turns, grades[api.GradeMistake], grades[api.GradeClose]); 20*grades[api.GradeMistake] > max(20, turns) {
		t.Error("that is more than one in twenty")
	}
}

// wins plays a line out to the end so many times, on the real board and on dice that the analyst has not used.
func wins(c *candidate, real *game.Position, times int) (won int) {
	var p playOut
	from := &decision{view: c.from.view}
	from.view.Position = real
	for i := range times {
		chance := &sample.Dice{Sample: 1<<32 + uint64(i)}
		p.begin(from, chance)
		p.follow(c.line, c.author.relieves)
		var bots [game.MaxPlayers]bot.Bot
		for _, seat := range p.state.Rules().Players {
			bots[seat] = botNamed(*level)
		}
		for last := p.state.Round() + 60; !p.state.Over() && p.state.Round() < last && p.state.In(p.seat); {
			p.play(bots[p.state.Awaited()].Move(p.look()))
		}
		if p.state.Winners().Has(p.seat) {
			won++
		}
	}
	return won
}

// The games are between weaker bots, which stand in for people. Each game gives at most three turns, as a review does.
func TestBetterLinesWinMore(t *testing.T) {
	if *flagged == 0 {
		t.Skip("a measurement: give -seed 3000 -flagged 40")
	}
	const times = 400
	tried, upheld, said, found := 0, 0, 0.0, 0.0
	for number := *seed; tried < *flagged; number++ {
		m := newMatch(rulesOf(t, board.World(), ruleSets[number%len(ruleSets)], 4, *set), number, "veteran/hawk", "recruit", "veteran", "cadet")
		collected, real := m.collect(game.Seat(number/4%4)), map[*decision]*game.Position{}
		before := m.state.Position
		m.watch = func(moment notation.Moment) {
			collected.Follow(moment)
			if turns := collected.All(); len(turns) > 0 {
				decisions := turns[len(turns)-1].decisions
				if latest := decisions[len(decisions)-1]; real[latest] == nil {
					real[latest] = new(before)
				}
			}
			before = moment.State.Position
		}
		m.playToRound(30)
		var mistakes []Verdict
		for _, turn := range collected.All() {
			if v := judge(t, turn); v.Grade == api.GradeMistake {
				mistakes = append(mistakes, v)
			}
		}
		slices.SortFunc(mistakes, func(a, b Verdict) int { return cmp.Compare(b.Loss, a.Loss) })
		for _, v := range mistakes[:min(3, len(mistakes), *flagged-tried)] {
			played, better := wins(v.best.against, real[v.best.from], times), wins(v.best, real[v.best.from], times)
			t.Logf("game %d, round %d: %s; wins %d and %d", number, v.Turn.Round, sketch(v), played, better)
			tried, said, found = tried+1, said+v.Loss, found+float64(better-played)/times
			if better > played {
				upheld++
			}
		}
	}
	t.Logf("the better line won more in %d of %d flagged turns; the mean loss was given as %.3f, and came to %.3f", upheld, tried, said/float64(tried), found/float64(tried))
	if 5*upheld < 4*tried {
		t.Error("that is less than four in five")
	}
}

// BenchmarkLargeMaps reviews the fourth round on maps of the most territories.
func BenchmarkLargeMaps(b *testing.B) {
	for name, on := range map[string]*board.Board{"usual": boardtest.Random(255, 1), "all-touching": boardtest.Dense(255)} {
		b.Run(name, func(b *testing.B) {
			m := newMatch(rulesOf(b, on, "armageddon", 4), 1, "veteran")
			m.playToRound(4)
			collected := m.collect(m.state.Rules().Players...)
			m.playToRound(5)
			for b.Loop() {
				for _, turn := range collected.All() {
					judge(b, turn)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*len(collected.All())), "s/turn")
		})
	}
}

// BenchmarkTwelveRounds reviews one seat's first twelve turns, in a game of each rule set.
func BenchmarkTwelveRounds(b *testing.B) {
	for _, player := range []string{"recruit", "veteran", "general"} {
		b.Run(player, func(b *testing.B) {
			var turns []*Turn
			for number := range 4 {
				m := newMatch(rulesOf(b, board.World(), ruleSets[number], 4), number, player, "veteran", "cadet", "veteran")
				collected := m.collect(0)
				m.playToRound(13)
				turns = append(turns, collected.All()...)
			}
			for b.Loop() {
				for _, turn := range turns {
					judge(b, turn)
				}
			}
			b.ReportMetric(12*b.Elapsed().Seconds()/float64(b.N*len(turns)), "s/12-turns")
		})
	}
}
