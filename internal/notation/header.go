package notation

import (
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/game"
)

// A Note is a name, a date or the like. It has no effect on play.
type Note struct {
	Key  string // one word, in lower case
	Text string // anything
}

// Line returns the note as a line of a file, with its line break.
func (n Note) Line() string {
	return strings.TrimSuffix("note "+n.Key+" "+escape(n.Text), " ") + "\n"
}

// ParseOptions reads a rule set's name, and settings of the form OPTION=VALUE.
func ParseOptions(ruleSet string, settings ...string) (game.Options, error) {
	sets := ids(game.RuleSets, func(s game.RuleSet) string { return s.ID })
	i := slices.Index(sets, strings.Map(fold, ruleSet))
	if i < 0 {
		return game.Options{}, unknown("rule set", ruleSet, sets)
	}
	options := game.RuleSets[i].Defaults()
	names := ids(game.AllOptions, func(o game.Option) string { return o.Name })
	var set []string
	for _, setting := range settings {
		name, value, hasValue := strings.Cut(strings.Map(fold, setting), "=")
		i := slices.Index(names, name)
		switch {
		case i < 0:
			return options, unknown("option", name, names)
		case !hasValue:
			return options, fmt.Errorf("an option is written %s=VALUE, without spaces", name)
		case slices.Contains(set, name):
			return options, fmt.Errorf("the option %s is set twice", name)
		}
		if err := game.AllOptions[i].Set(&options, value); err != nil {
			return options, err
		}
		set = append(set, name)
	}
	return options, nil
}

// FormatOptions writes the rule set, and each option that is not at its default.
func FormatOptions(o game.Options) string {
	words := []string{o.ID}
	for _, option := range game.AllOptions {
		if value := option.Get(o); value != option.Get(o.Defaults()) {
			words = append(words, option.Name+"="+value)
		}
	}
	return strings.Join(words, " ")
}

func (l *line) options() game.Options {
	ruleSet := l.word("a rule set")
	var settings []string
	for l.more() {
		settings = append(settings, l.word("an option"))
	}
	options, err := ParseOptions(ruleSet, settings...)
	l.fail(err)
	return options
}

func (l *line) players(options game.Options) *game.Rules {
	var seats []game.Seat
	for l.more() {
		seats = append(seats, l.seat())
	}
	rules, err := game.NewRules(l.board, options, seats)
	l.fail(err)
	return rules
}

// header writes the lines that begin a file. An empty seed is left out.
func header(rules *game.Rules, seed string) string {
	text := fmt.Sprintf("rules %s\nplayers %s\n", FormatOptions(rules.Options), strings.Join(ids(rules.Players, game.Seat.String), " "))
	if seed != "" {
		text += "seed " + escape(seed) + "\n"
	}
	return text
}
