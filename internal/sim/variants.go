package sim

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/text/names"
)

// MaxVariants is the most combinations that one run compares.
const MaxVariants = 100

// A Variant is one set of rules, on one map, to play the games under.
type Variant struct {
	Name    string // tells it from the others in a comparison
	Options game.Options
	Map     *atlas.Map // nil is the world
	Choices []Choice   // one for each thing compared
}

// A Choice is one value of what is compared: an option, "rules" or "map".
type Choice struct{ Of, Value string }

// Board returns the map that the variant is played on.
func (v Variant) Board() *board.Board {
	if v.Map == nil {
		return board.World()
	}
	return v.Map.Board
}

// Chosen returns the variant's value of something that is compared, or "".
func (v Variant) Chosen(of string) string {
	for _, c := range v.Choices {
		if c.Of == of {
			return c.Value
		}
	}
	return ""
}

// Variants returns the rules to play: a rule set with its settings, under every
// combination of the comparisons. Each of those is "OPTION=A,B,...", "rules=A,B,..."
// or "map=A,B,...". It leaves the maps to be found by their names.
func Variants(ruleSet string, settings []string, compare ...string) ([]Variant, error) {
	return VariantsOf(game.Classic.Defaults(), ruleSet, settings, compare...)
}

// VariantsOf is Variants for a game that has options already. It keeps those
// that are not set or compared, as far as the rule set has them.
func VariantsOf(base game.Options, ruleSet string, settings []string, compare ...string) ([]Variant, error) {
	combinations, err := combine(compare)
	if err != nil {
		return nil, err
	}
	var variants []Variant
	for _, choices := range combinations {
		v := Variant{Choices: choices}
		if v.Options, err = v.options(base, ruleSet, settings); err != nil {
			return nil, err
		}
		v.Name = cmp.Or(strings.Join(names.Of(choices, Choice.String), " "), v.Options.ID)
		if slices.ContainsFunc(variants, func(w Variant) bool {
			return w.Name == v.Name || w.Options == v.Options && w.Chosen("map") == v.Chosen("map")
		}) {
			return nil, fmt.Errorf("%s is compared with itself", v.Name)
		}
		variants = append(variants, v)
	}
	return variants, nil
}

// Label is the choice's value as a heading has it: a map's file goes without its folder.
func (c Choice) Label() string { return filepath.Base(c.Value) }

func (c Choice) String() string {
	if c.Of == "rules" {
		return c.Value
	}
	return c.Of + "=" + c.Label()
}

// combine returns every way to take one value of each comparison. The last changes fastest.
func combine(compare []string) ([][]Choice, error) {
	combinations := [][]Choice{nil}
	for _, comparison := range compare {
		if comparison == "" {
			continue
		}
		of, list, _ := strings.Cut(comparison, "=")
		if of = strings.ToLower(strings.TrimSpace(of)); of != "map" {
			list = strings.ToLower(list)
		}
		switch values := strings.Split(list, ","); {
		case len(values) < 2 || slices.ContainsFunc(values, func(value string) bool { return strings.TrimSpace(value) == "" }):
			return nil, errors.New("a comparison needs two values or more, as in moratorium=0,3, rules=classic,fallout or map=world,europe")
		case Variant{Choices: combinations[0]}.Chosen(of) != "":
			return nil, fmt.Errorf("%s is compared twice: give all its values in one list", of)
		case len(combinations)*len(values) > MaxVariants:
			return nil, fmt.Errorf("a run compares at most %d combinations", MaxVariants)
		default:
			combinations = extend(combinations, of, values)
		}
	}
	return combinations, nil
}

func extend(combinations [][]Choice, of string, values []string) (longer [][]Choice) {
	for _, choices := range combinations {
		for _, value := range values {
			longer = append(longer, append(slices.Clip(choices), Choice{of, strings.TrimSpace(value)}))
		}
	}
	return longer
}

func (v Variant) options(base game.Options, ruleSet string, settings []string) (game.Options, error) {
	settings = slices.Clip(settings)
	for _, c := range v.Choices {
		if c.Of != "rules" && c.Of != "map" {
			settings = append(settings, c.Of+"="+c.Value)
		}
	}
	options, err := notation.ParseOptions(cmp.Or(v.Chosen("rules"), ruleSet, base.ID), settings...)
	for _, option := range game.AllOptions {
		isSet := func(setting string) bool { return strings.HasPrefix(strings.ToLower(setting), option.Name+"=") }
		if kept := option.Get(base); err == nil && kept != option.Get(base.Defaults()) && option.AppliesTo(options.RuleSet) && !slices.ContainsFunc(settings, isSet) {
			err = option.Set(&options, kept)
		}
	}
	return options, err
}
