package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/puzzles/proof"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/text/names"
)

// examine tells the author of a puzzle its best line, the best without each key, and whether it is proved.
func examine(w io.Writer, path string, budget int) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	s, err := scenario.Read(file)
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "%s: %s\n", path, s.GoalInWords())
	for _, text := range append([]string{""}, s.Keys...) {
		var key proof.Key
		label := "best"
		if text != "" {
			label = "without " + text
			if key, err = proof.ParseKey(s.Start().Rules(), text); err != nil {
				return err
			}
		}
		hopeful := *proof.Without(s, text)
		hopeful.Odds = min(s.Odds, 40)
		line, finished := proof.Find(&hopeful, key, budget)
		switch {
		case line.Chance > 0:
			fmt.Fprintf(w, "  %s, %d in 100: %s\n", label, line.Chance, written(s, line.Moves))
		case finished:
			fmt.Fprintf(w, "  %s: under %d in 100\n", label, hopeful.Odds)
		}
		if !finished {
			fmt.Fprintf(w, "  %s: the search ran out\n", label)
		}
	}
	return proof.Prove(s, budget)
}

// written is a line as a note has it.
func written(s *scenario.Scenario, line []game.Move) string {
	return strings.Join(names.Of(line, func(m game.Move) string {
		return strings.TrimPrefix(notation.FormatMove(s.Start().Rules().Board, m), s.Seat.String()+" ")
	}), "; ")
}
