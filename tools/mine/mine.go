package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"nukerisk/internal/study/puzzles/mined"
	"nukerisk/internal/study/puzzles/proof"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/study/scenario/search"
)

// A puzzle's solution has at least this chance, and at most so many moves.
const (
	leastBest = 86
	mostMoves = 8
)

// glanceBudget is for a first search, which most positions fail. One that needs more is seldom quick to prove.
const glanceBudget = 1200

// A haul is the packed puzzles of each theme.
type haul map[mined.Theme][]string

// mine plays games until it has enough puzzles of each theme. A game gives one at most, so that no two are alike.
func mine(seed string, games, each int, progress io.Writer) haul {
	found := haul{}
	for number := range games {
		wanted := slices.DeleteFunc(slices.Clone(themes), func(t theme) bool { return len(found[t.Theme]) >= each })
		if len(wanted) == 0 {
			break
		}
		for m := range moments(seed, number) {
			if packed := puzzleAt(m, wanted); packed != "" {
				theme := mined.ThemeOf(packed)
				found[theme] = append(found[theme], packed)
				fmt.Fprintf(progress, "game %d: %s %d\n", number+1, theme, len(found[theme]))
				break
			}
		}
	}
	return found
}

// puzzleAt returns a proved puzzle of one of some themes, packed, or "".
func puzzleAt(m moment, wanted []theme) string {
	start := m.state
	if m.leadUp != "" {
		s, err := scenario.Read([]byte(m.file(m.state.Mover(), m.state.Mover())))
		if err != nil {
			return ""
		}
		start = s.Start()
		// After a first roll, whatever else is found was there before it too.
		wanted = slices.DeleteFunc(slices.Clone(wanted), func(t theme) bool { return t.Theme != mined.Finish && t.Theme != mined.Interception })
	}
	for _, g := range goalsAt(start) {
		suited := slices.DeleteFunc(slices.Clone(wanted), func(t theme) bool { return !t.suits(start, g) })
		if len(suited) == 0 {
			continue
		}
		file := m.file(start.Awaited(), victim(start, g)) + "note goal " + g.Format(start.Rules().Board) + "\n"
		if packed := puzzleOf(file, suited); packed != "" {
			return packed
		}
	}
	return ""
}

func puzzleOf(file string, suited []theme) string {
	s, err := scenario.Read(fmt.Append(nil, file, "note odds ", mined.Odds))
	if err != nil {
		return ""
	}
	demanding := *s
	demanding.Odds = leastBest
	glance, attempt := search.Search{Budget: glanceBudget}, demanding.Begin()
	if glance.Solve(s.Start(), attempt.Judge()) != search.Succeeds || !slices.ContainsFunc(suited, func(t theme) bool { return t.mayBeNeeded(s) }) || proof.ProveHabitsFail(s) != nil {
		return ""
	}
	line, finished := proof.Find(&demanding, nil, proof.MinedBudget)
	if !finished || line.Chance == 0 {
		return ""
	}
	if line = proof.Simplify(s, line); len(line.Moves) > mostMoves {
		return ""
	}
	steps := proof.Steps(s, line.Moves)
	file += fmt.Sprintf("note solution %s\nnote best %d\n", written(s, line.Moves), line.Chance)
	for _, theme := range suited {
		for _, key := range theme.keys(s, steps) {
			packed := mined.Pack(theme.Theme, file+"note key "+key+"\n")
			if proof.Prove(must(scenario.Read([]byte(must(mined.Unpack(packed))))), proof.MinedBudget) == nil {
				return packed
			}
		}
	}
	return ""
}

// mix spreads each theme evenly over the days.
func mix(found haul) (days []string) {
	type placed struct {
		packed string
		at     float64
	}
	var all []placed
	for order, theme := range themes {
		for i, packed := range found[theme.Theme] {
			phase := float64(order*7%len(themes)) / float64(len(themes)) // so that themes of a kind are not neighbours
			all = append(all, placed{packed, (float64(i) + phase) / float64(len(found[theme.Theme]))})
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.at, b.at) })
	for _, p := range all {
		days = append(days, p.packed)
	}
	return days
}
