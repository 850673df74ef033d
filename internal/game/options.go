package game

import (
	"fmt"
	"slices"
	"strconv"
)

// MaxRounds bounds the options that count rounds.
const MaxRounds = 1_000_000

// Options is a rule set with a value for each of its options.
type Options struct {
	RuleSet
	Claim         bool // B2: setup=claim
	FixedCards    bool // B8: cards=fixed
	PathMoves     bool // B15: fortify=path
	RoundLimit    int  // B19; 0 is none
	Lanes         bool // T1
	Moratorium    int  // T4
	FirstStrike   bool // T9
	SalvoConquers bool // T11: finish=conquest
	Submarines    bool // T20
	Initiative    bool // T22
	Swaps         bool // T23
}

// Defaults returns the rule set with every option at its default.
func (s RuleSet) Defaults() Options {
	o := Options{RuleSet: s}
	if s.Weapons {
		o.Lanes, o.Moratorium, o.FirstStrike, o.SalvoConquers = true, 3, true, true
	}
	return o
}

// An Option is a choice that players make before a game: one of two words, or
// a number of rounds.
type Option struct {
	Name         string
	Rule         string
	Values       []string // the words for off and on; nil for a number
	NeedsWeapons bool

	flag   func(*Options) *bool
	number func(*Options) *int
}

var offOn = []string{"off", "on"}

// AllOptions lists the options in the rule book's order.
var AllOptions = []Option{
	{Name: "setup", Rule: "B2", Values: []string{"deal", "claim"}, flag: func(o *Options) *bool { return &o.Claim }},
	{Name: "cards", Rule: "B8", Values: []string{"escalating", "fixed"}, flag: func(o *Options) *bool { return &o.FixedCards }},
	{Name: "fortify", Rule: "B15", Values: []string{"adjacent", "path"}, flag: func(o *Options) *bool { return &o.PathMoves }},
	{Name: "round-limit", Rule: "B19", number: func(o *Options) *int { return &o.RoundLimit }},
	{Name: "lanes", Rule: "T1", Values: offOn, flag: func(o *Options) *bool { return &o.Lanes }},
	{Name: "moratorium", Rule: "T4", NeedsWeapons: true, number: func(o *Options) *int { return &o.Moratorium }},
	{Name: "first-strike", Rule: "T9", NeedsWeapons: true, Values: offOn, flag: func(o *Options) *bool { return &o.FirstStrike }},
	{Name: "finish", Rule: "T11", NeedsWeapons: true, Values: []string{"wasteland", "conquest"}, flag: func(o *Options) *bool { return &o.SalvoConquers }},
	{Name: "submarines", Rule: "T20", NeedsWeapons: true, Values: offOn, flag: func(o *Options) *bool { return &o.Submarines }},
	{Name: "initiative", Rule: "T22", NeedsWeapons: true, Values: offOn, flag: func(o *Options) *bool { return &o.Initiative }},
	{Name: "swaps", Rule: "T23", NeedsWeapons: true, Values: offOn, flag: func(o *Options) *bool { return &o.Swaps }},
}

// AppliesTo reports whether the option may be set under a rule set.
func (opt Option) AppliesTo(s RuleSet) bool { return s.Weapons || !opt.NeedsWeapons }

// Get returns the option's value in o, as the notation writes it.
func (opt Option) Get(o Options) string {
	switch {
	case opt.number != nil:
		return strconv.Itoa(*opt.number(&o))
	case *opt.flag(&o):
		return opt.Values[1]
	}
	return opt.Values[0]
}

// Set gives the option a value in o.
func (opt Option) Set(o *Options, value string) error {
	if !opt.AppliesTo(o.RuleSet) {
		return fmt.Errorf("the option %s needs weapons in the game, and %s has none (%s)", opt.Name, o.ID, opt.Rule)
	}
	if opt.number != nil {
		n, err := strconv.ParseUint(value, 10, 32)
		if err != nil || n > MaxRounds {
			return fmt.Errorf("%s is a number of rounds from 0 to %d, not %.40q", opt.Name, MaxRounds, value)
		}
		*opt.number(o) = int(n)
		return nil
	}
	i := slices.Index(opt.Values, value)
	if i < 0 {
		return fmt.Errorf("%s is %s or %s, not %.40q", opt.Name, opt.Values[0], opt.Values[1], value)
	}
	*opt.flag(o) = i == 1
	return nil
}
