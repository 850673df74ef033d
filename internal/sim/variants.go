package sim

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/names"
	"nukerisk/internal/notation"
)

// Variants returns the rules to play: a rule set with its settings or, if
// compare is "OPTION=A,B,..." or "rules=A,B,...", one variant for each value.
func Variants(ruleSet string, settings []string, compare string) ([]Variant, error) {
	if compare == "" {
		options, err := notation.ParseOptions(ruleSet, settings...)
		return []Variant{{Name: options.ID, Options: options}}, err
	}
	option, list, _ := strings.Cut(strings.ToLower(compare), "=")
	values := strings.Split(list, ",")
	if len(values) < 2 {
		return nil, errors.New("a comparison needs two values or more, as in moratorium=0,3 or rules=classic,fallout")
	}
	var variants []Variant
	for _, value := range values {
		value = strings.TrimSpace(value)
		v := Variant{Name: option + "=" + value}
		var err error
		if option == "rules" {
			v.Name = value
			v.Options, err = notation.ParseOptions(value, settings...)
		} else {
			v.Options, err = notation.ParseOptions(ruleSet, append(slices.Clip(settings), v.Name)...)
		}
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(variants, func(w Variant) bool { return w.Options == v.Options }) {
			return nil, fmt.Errorf("%s is compared with itself", v.Name)
		}
		variants = append(variants, v)
	}
	return variants, nil
}

// ParseTeams reads teams such as "1+3", whose numbers are places, from 1, among so many bots.
func ParseTeams(written []string, bots int) (teams [][]int, err error) {
	var teamed []int
	for _, text := range written {
		var team []int
		for word := range strings.SplitSeq(text, "+") {
			n, err := strconv.Atoi(strings.TrimSpace(word))
			switch {
			case err != nil || n < 1 || n > bots:
				return nil, fmt.Errorf("a team is places in the list of bots, from 1 to %d, as in 1+3,2+4, and %s is none", bots, names.Quote(word))
			case slices.Contains(teamed, n):
				return nil, fmt.Errorf("the teams name bot %d twice", n)
			}
			team, teamed = append(team, n-1), append(teamed, n)
		}
		teams = append(teams, team)
	}
	return teams, nil
}
