package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/text/names"
)

// MaxRounds bounds the options that count rounds.
const MaxRounds = 1_000_000

// Options is a rule set with a value for each of its options. Begin with [RuleSet.Defaults].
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
	Dials
	Goal Goal // G1
	Fog  bool // V1
}

// Defaults returns the rule set with every option at its default.
func (s RuleSet) Defaults() Options {
	o := Options{RuleSet: s, Dials: Dials{WeaponCost: 1, Yield: 1, Shield: 1, TollRate: 50}}
	if s.Weapons {
		o.Lanes, o.Moratorium, o.FirstStrike, o.SalvoConquers = true, 3, true, true
	}
	return o
}

// A Need is something that a game must have for an option to be set.
type Need string

// The needs. An option that needs an ocean may still be set to off without one.
const (
	NeedsWeapons Need = "weapons"
	NeedsCraters Need = "craters"
	NeedsOcean   Need = "ocean"
)

// An Option is a choice that players make before a game: one of some words, or a number.
type Option struct {
	Name  string
	Rule  string
	Needs []Need

	Values []string // nil for a number
	// The range of a number, and what it counts.
	Least, Most int
	Unit        string

	field func(*Options) any // a *bool, *Goal or *int
}

var (
	offOn       = []string{"off", "on"}
	withWeapons = []Need{NeedsWeapons}
)

// AllOptions lists the options in the rule book's order.
var AllOptions = []Option{
	{Name: "setup", Rule: "B2", Values: []string{"deal", "claim"}, field: func(o *Options) any { return &o.Claim }},
	{Name: "cards", Rule: "B8", Values: []string{"escalating", "fixed"}, field: func(o *Options) any { return &o.FixedCards }},
	{Name: "fortify", Rule: "B15", Values: []string{"adjacent", "path"}, field: func(o *Options) any { return &o.PathMoves }},
	{Name: "round-limit", Rule: "B19", Most: MaxRounds, Unit: "rounds", field: func(o *Options) any { return &o.RoundLimit }},
	{Name: "lanes", Rule: "T1", Values: offOn, field: func(o *Options) any { return &o.Lanes }},
	{Name: "moratorium", Rule: "T4", Needs: withWeapons, Most: MaxRounds, Unit: "rounds", field: func(o *Options) any { return &o.Moratorium }},
	{Name: "first-strike", Rule: "T9", Needs: withWeapons, Values: offOn, field: func(o *Options) any { return &o.FirstStrike }},
	{Name: "finish", Rule: "T11", Needs: withWeapons, Values: []string{"wasteland", "conquest"}, field: func(o *Options) any { return &o.SalvoConquers }},
	{Name: "submarines", Rule: "T20", Needs: []Need{NeedsWeapons, NeedsOcean}, Values: offOn, field: func(o *Options) any { return &o.Submarines }},
	{Name: "initiative", Rule: "T22", Needs: withWeapons, Values: offOn, field: func(o *Options) any { return &o.Initiative }},
	{Name: "swaps", Rule: "T23", Needs: withWeapons, Values: offOn, field: func(o *Options) any { return &o.Swaps }},
	{Name: "weapon-cost", Rule: "H3", Needs: withWeapons, Least: 1, Most: 9, Unit: "builds", field: func(o *Options) any { return &o.WeaponCost }},
	{Name: "yield", Rule: "H4", Needs: withWeapons, Least: 1, Most: 9, Unit: "armies", field: func(o *Options) any { return &o.Yield }},
	{Name: "shield", Rule: "H5", Needs: withWeapons, Least: 1, Most: 9, Unit: "weapons", field: func(o *Options) any { return &o.Shield }},
	{Name: "toll", Rule: "H2", Needs: []Need{NeedsCraters}, Most: 100, Unit: "per cent", field: func(o *Options) any { return &o.TollRate }},
	{Name: "set-cap", Rule: "H1", Most: MaxPieces, Unit: "builds", field: func(o *Options) any { return &o.SetCap }},
	{Name: "goal", Rule: "G1", Values: goalIDs, field: func(o *Options) any { return &o.Goal }},
	{Name: "fog", Rule: "V1", Values: offOn, field: func(o *Options) any { return &o.Fog }},
}

// lacks returns what a rule set lacks for the option, or "".
func (opt Option) lacks(s RuleSet) Need {
	for _, need := range opt.Needs {
		if need == NeedsWeapons && !s.Weapons || need == NeedsCraters && !s.Fallout {
			return need
		}
	}
	return ""
}

// AppliesTo reports whether the option may be set under a rule set.
func (opt Option) AppliesTo(s RuleSet) bool { return opt.lacks(s) == "" }

// Get returns the option's value in o, as the notation writes it.
func (opt Option) Get(o Options) string {
	switch field := opt.field(&o).(type) {
	case *int:
		return strconv.Itoa(*field)
	case *Goal:
		return field.String()
	case *bool:
		if *field {
			return opt.Values[1]
		}
	}
	return opt.Values[0]
}

// Set gives the option a value in o.
func (opt Option) Set(o *Options, value string) error {
	if need := opt.lacks(o.RuleSet); need != "" {
		return fmt.Errorf("the option %s needs %s in the game, and %s has none (%s)", opt.Name, need, o.ID, opt.Rule)
	}
	n, err := opt.parse(value)
	if err != nil {
		return err
	}
	switch field := opt.field(o).(type) {
	case *int:
		*field = n
	case *Goal:
		*field = Goal(n)
	case *bool:
		*field = n == 1
	}
	return nil
}

// parse returns a number, or the index of a word.
func (opt Option) parse(value string) (int, error) {
	if opt.Values == nil {
		n, err := strconv.ParseUint(value, 10, 31)
		if err != nil || int(n) < opt.Least || int(n) > opt.Most {
			return 0, fmt.Errorf("%s is a number of %s from %d to %d, not %s", opt.Name, opt.Unit, opt.Least, opt.Most, names.Quote(value))
		}
		return int(n), nil
	}
	i, last := slices.Index(opt.Values, value), len(opt.Values)-1
	if i < 0 {
		return 0, fmt.Errorf("%s is %s or %s, not %s", opt.Name, strings.Join(opt.Values[:last], ", "), opt.Values[last], names.Quote(value))
	}
	return i, nil
}

// checkFit refuses an option that the map cannot serve (M1).
func (o Options) checkFit(b *board.Board) error {
	for _, opt := range AllOptions {
		if slices.Contains(opt.Needs, NeedsOcean) && len(b.Oceans) == 0 && opt.Get(o) != opt.Get(o.Defaults()) {
			return refuse("M1", "The option %s needs an ocean, and the map %s has none", opt.Name, b.MapID)
		}
	}
	return nil
}
