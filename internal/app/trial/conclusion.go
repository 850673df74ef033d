package trial

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/sim/botgame"
	"nukerisk/internal/text/names"
)

const (
	// fewestToJudge is the fewest games from which anything is concluded.
	fewestToJudge = 20
	// manyEndless is the share of the games from which those that never end are the news.
	manyEndless = 0.1
)

// conclusion says in a sentence what the games show.
func conclusion(lengths api.GameLengths, unchanged bool) string {
	if len(lengths.Yours) < fewestToJudge {
		return "Too few games have been played to tell."
	}
	if manyAreEndless(lengths) {
		return aboutEndless(lengths, unchanged)
	}
	yours, usual := median(lengths.Yours), median(lengths.Usual)
	switch trend := trendOf(lengths, sortable); {
	case unchanged:
		return fmt.Sprintf("These are the usual rules, and games last about %s.", rounds(yours))
	case trend == 0 && yours == usual:
		return fmt.Sprintf("Games last about %s, as usual.", rounds(yours))
	case trend == 0:
		return fmt.Sprintf("Games last about as long as usual: %s against %d is within chance.", rounds(yours), usual)
	case trend == cmp.Compare(yours, usual):
		return fmt.Sprintf("Games last %s, not %d.", rounds(yours), usual)
	case trend < 0:
		return fmt.Sprintf("Games tend to end sooner, though a typical one still lasts about %s.", rounds(yours))
	}
	return fmt.Sprintf("Games tend to end later, though a typical one still lasts about %s.", rounds(yours))
}

func manyAreEndless(lengths api.GameLengths) bool {
	return max(endlessShare(lengths.Yours), endlessShare(lengths.Usual)) >= manyEndless
}

func aboutEndless(lengths api.GameLengths, unchanged bool) string {
	yours, usual := endlessShare(lengths.Yours), endlessShare(lengths.Usual)
	trend := trendOf(lengths, func(rounds int) int { return -min(rounds, 1) })
	switch {
	case unchanged:
		return fmt.Sprintf("These are the usual rules, and %s.", neverEnd(yours))
	case trend == 0:
		return fmt.Sprintf("Under these rules %s, which is within chance of the usual rules.", neverEnd(yours))
	}
	return fmt.Sprintf("Under these rules %s; under the usual ones %s.", neverEnd(yours), neverEnd(usual))
}

// neverEnd puts a share of endless games as the nearest plain fraction.
func neverEnd(share float64) string {
	switch {
	case share == 0:
		return "every game ends"
	case share == 1:
		return "no game ends"
	case share < 0.07:
		return "nearly every game ends"
	case share > 0.93:
		return "hardly any game ends"
	}
	words := [...]string{1: "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	fractions := [][2]int{{1, 10}, {1, 7}, {1, 5}, {1, 4}, {1, 3}, {2, 5}, {1, 2}, {3, 5}, {2, 3}, {3, 4}, {4, 5}, {9, 10}}
	miss := func(f [2]int) float64 { return math.Abs(float64(f[0])/float64(f[1]) - share) }
	nearest := slices.MinFunc(fractions, func(a, b [2]int) int { return cmp.Compare(miss(a), miss(b)) })
	if nearest[0] == 1 {
		return fmt.Sprintf("one game in %s never ends", words[nearest[1]])
	}
	return fmt.Sprintf("%s games in %s never end", words[nearest[0]], words[nearest[1]])
}

// trendOf is 1 if a measure is higher under your rules, -1 if it is lower, and 0 if chance could explain the
// difference. It is a sign test at 95% on the games with the same seed, which a few very long ones cannot sway.
func trendOf(lengths api.GameLengths, measure func(rounds int) int) int {
	lead, unequal := 0, 0
	for i, yours := range lengths.Yours {
		sign := cmp.Compare(measure(yours), measure(lengths.Usual[i]))
		lead, unequal = lead+sign, unequal+sign*sign
	}
	// One is taken off because the lead moves in whole steps.
	if math.Abs(float64(lead))-1 < 1.96*math.Sqrt(float64(unequal)) {
		return 0
	}
	return cmp.Compare(lead, 0)
}

// sortable makes a game that never ended the longest.
func sortable(rounds int) int {
	if rounds == never {
		return math.MaxInt
	}
	return rounds
}

// median is for games of which most ended.
func median(lengths []int) int {
	return ended(lengths)[(len(lengths)-1)/2]
}

// ended returns the lengths of the games that ended, the shortest first.
func ended(lengths []int) []int {
	finished := slices.DeleteFunc(slices.Clone(lengths), func(rounds int) bool { return rounds == never })
	slices.Sort(finished)
	return finished
}

func endlessShare(lengths []int) float64 {
	return float64(len(lengths)-len(ended(lengths))) / float64(len(lengths))
}

func rounds(n int) string { return names.Count(n, "round", "rounds") }

func method(lengths api.GameLengths, players int, bot string, unchanged bool) string {
	text := fmt.Sprintf("%d %s bots played %s", players, bot, names.Count(len(lengths.Yours), "game", "games"))
	if !unchanged {
		text += " under each set of rules, with the same seeds"
	}
	if text += "."; len(lengths.Yours) >= fewestToJudge && !manyAreEndless(lengths) {
		text += " The rounds quoted are those of the middle game."
	}
	if slices.Contains(lengths.Yours, never) || slices.Contains(lengths.Usual, never) {
		text += fmt.Sprintf(" “Never” means not within %d rounds.", botgame.RoundCap)
	}
	return text
}

// chart has bars of one width for nine in ten of the games that ended, and then one for the longer and one for the endless.
func chart(lengths api.GameLengths) []api.LengthBar {
	const mostBars = 8
	all := slices.Concat(lengths.Yours, lengths.Usual)
	bars := []api.LengthBar{}
	add := func(label string, least, most int) {
		count := func(lengths []int) (n int) {
			for _, rounds := range lengths {
				if least <= rounds && rounds <= most {
					n++
				}
			}
			return n
		}
		bars = append(bars, api.LengthBar{Label: label, Yours: count(lengths.Yours), Usual: count(lengths.Usual)})
	}
	if finished := ended(all); len(finished) > 0 {
		shortest, long := finished[0], finished[(len(finished)-1)*9/10]
		widths := []int{1, 2, 3, 5, 10, 20, 50}
		width := widths[slices.IndexFunc(widths, func(width int) bool { return (long-1)/width-(shortest-1)/width < mostBars })]
		from := (shortest-1)/width*width + 1
		for ; from <= long; from += width {
			if width == 1 {
				add(fmt.Sprint(from), from, from)
			} else {
				add(fmt.Sprintf("%d–%d", from, from+width-1), from, from+width-1)
			}
		}
		if finished[len(finished)-1] >= from {
			add(fmt.Sprintf("%d+", from), from, math.MaxInt)
		}
	}
	if slices.Contains(all, never) {
		add("never", never, never)
	}
	return bars
}
