package notation

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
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
	i, err := names.Find("rule set", strings.Map(fold, ruleSet), names.Of(game.RuleSets, func(s game.RuleSet) string { return s.ID }))
	if err != nil {
		return game.Options{}, err
	}
	options := game.RuleSets[i].Defaults()
	known := names.Of(game.AllOptions, func(o game.Option) string { return o.Name })
	var set []string
	for _, setting := range settings {
		name, value, hasValue := strings.Cut(strings.Map(fold, setting), "=")
		i, err := names.Find("option", name, known)
		switch {
		case err != nil:
			return options, err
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

// ParseOptionMap is ParseOptions for settings that come as names and values.
func ParseOptionMap(ruleSet string, values map[string]string) (game.Options, error) {
	var settings []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		settings = append(settings, name+"="+values[name])
	}
	return ParseOptions(ruleSet, settings...)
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

// header writes the lines that begin a file. An empty seed is left out, and so is the world map.
func header(rules *game.Rules, seed string, notes []Note) string {
	var text strings.Builder
	fmt.Fprintf(&text, "rules %s\n%s\n", FormatOptions(rules.Options), seatsLine("players", slices.Values(rules.Players)))
	for _, team := range rules.Teams {
		text.WriteString(seatsLine("team", rules.InOrder(team)) + "\n")
	}
	if seed != "" {
		text.WriteString("seed " + escape(seed) + "\n")
	}
	for _, note := range notes {
		text.WriteString(note.Line())
	}
	if rules.Board != board.World() {
		text.WriteString(FormatMap(rules.Board))
	}
	return text.String()
}
