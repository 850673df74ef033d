// Package scenario reads, writes and judges scenarios: a position with a title, a
// briefing, a goal and a limit, in one file of the notation. The format is in
// docs/notation.md, and the judging in docs/puzzles.md.
package scenario

import (
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario/goal"
	"nukerisk/internal/study/scenario/judge"
	"nukerisk/internal/text/names"
)

// A Scenario is a file, read. Do not change one: tables share it.
type Scenario struct {
	Title, Briefing string
	// Task has the player's seat, which is the one awaited at the start. With no goals nothing is judged.
	judge.Task
	// Nudge, Reason and Solution are secrets until the player asks for them.
	Nudge, Reason string
	// Solution is the player's own moves, and Fails are lines that look as good.
	Solution []game.Move
	Fails    [][]game.Move
	// Keys are the kinds of move that no solution can do without, as written.
	Keys []string
	// Best is the solution's chance in hundredths, or 0 if the file does not say.
	Best int
	// Scripted is set if the file's moves and dice are yet to come. Otherwise they lead up to the start.
	Scripted bool

	record *notation.Record
	start  game.State
	moves  []game.Move
}

// Start returns the game as the player finds it.
func (s *Scenario) Start() *game.State {
	start := s.start
	return &start
}

// Judged reports whether the scenario has a goal.
func (s *Scenario) Judged() bool { return len(s.Goals) > 0 }

// LeadUp counts the moves of the opening record.
func (s *Scenario) LeadUp() int {
	if s.Scripted {
		return 0
	}
	return len(s.moves)
}

// Opening is the record that a table begins with. It has none of the notes, which would give the solution away.
func (s *Scenario) Opening(seed string) string {
	bare := s.record.Clone()
	bare.Notes = nil
	lines := slices.Collect(strings.Lines(bare.Text()))
	lastMove := -1
	for i, line := range lines {
		if _, isMove := game.ParseSeat(firstWord(line)); isMove {
			lastMove = i
		}
	}
	var kept strings.Builder
	for i, line := range lines {
		word := firstWord(line)
		_, isMove := game.ParseSeat(word)
		switch {
		case word == "seed", word == "expect":
		case s.Scripted && (isMove || word == "shuffle"): // a shuffle fits only the cards of the moves as written
		case s.Judged() && word == "dice" && i > lastMove:
		default:
			kept.WriteString(line)
		}
		if word == "players" {
			kept.WriteString("seed " + seed + "\n")
		}
	}
	return kept.String()
}

func firstWord(line string) string {
	word, _, _ := strings.Cut(line, " ")
	return word
}

// GoalInWords says the goals and the limit in a sentence, or nothing if there is no goal.
func (s *Scenario) GoalInWords() string {
	if !s.Judged() {
		return ""
	}
	var deeds, lasting []string
	for _, g := range s.Goals {
		if words := g.Words(s.start.Rules().Board); g.Kind.Lasting() {
			lasting = append(lasting, words)
		} else {
			deeds = append(deeds, words)
		}
	}
	var clauses []string
	if len(deeds) > 0 {
		clauses = append(clauses, names.List(deeds)+s.within())
	}
	if len(lasting) > 0 {
		clauses = append(clauses, names.List(lasting)+s.until())
	}
	return names.Capitalised(strings.Join(clauses, ", and ")) + "."
}

func (s *Scenario) within() string {
	switch {
	case s.start.Step() == game.StepDoomsday:
		return " with your doomsday"
	case s.Turns > 1:
		return fmt.Sprintf(" within %d turns", s.Turns)
	case s.start.Mover() == s.Seat:
		return " this turn"
	case s.Turns == 1:
		return " by the end of your next turn"
	}
	return ""
}

func (s *Scenario) until() string {
	if s.Turns == 0 || s.Turns == 1 && s.start.Mover() == s.Seat {
		return " when your next turn begins"
	}
	if s.Turns == 1 {
		return " when your turn after next begins"
	}
	return fmt.Sprintf(" when your turn comes again after %d turns", s.Turns)
}

// DiceInWords tells the player how dice are judged, or nothing if none can be thrown, or there is no goal.
func (s *Scenario) DiceInWords() string {
	if !s.Judged() || s.start.Step() == game.StepDoomsday {
		return ""
	}
	var sentences []string
	if s.Turns > 0 {
		sentences = append(sentences, fmt.Sprintf("Dice are judged by their odds: your attacks together need %d%%.", s.Odds))
	}
	if s.Lasting() || s.Turns > 1 || s.start.Mover() != s.Seat {
		sentences = append(sentences, fmt.Sprintf("Rivals attack at over %d%%.", s.Risk))
	}
	return strings.Join(sentences, " ")
}

// A Draft is what an author adds to a position to make a scenario of it. Any field may be zero.
type Draft struct {
	Title, Briefing string
	// Goals are as [goal.Parse] reads them.
	Goals       []string
	Turns, Odds int
}

// Draft returns what an author would have written for the scenario.
func (s *Scenario) Draft() Draft {
	d := Draft{Title: s.Title, Briefing: s.Briefing}
	if s.Judged() {
		d.Goals = names.Of(s.Goals, func(g goal.Goal) string { return g.Format(s.start.Rules().Board) })
		d.Turns, d.Odds = s.Turns, s.Odds
	}
	return d
}

// Notes returns the draft as lines of a file. They may stand anywhere after its players. Read checks them.
func (d Draft) Notes() string {
	var lines strings.Builder
	write := func(key, text string) {
		if text != "" {
			lines.WriteString(notation.Note{Key: key, Text: text}.Line())
		}
	}
	write("title", d.Title)
	write("briefing", d.Briefing)
	for _, g := range d.Goals {
		write("goal", g)
	}
	if len(d.Goals) > 0 && d.Turns != 0 {
		write("turns", fmt.Sprint(d.Turns))
	}
	if len(d.Goals) > 0 && d.Odds != 0 {
		write("odds", fmt.Sprint(d.Odds))
	}
	return lines.String()
}
