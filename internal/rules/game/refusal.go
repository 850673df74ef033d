package game

import (
	"fmt"
	"slices"
)

// A Refusal says why the rules do not allow something.
type Refusal struct {
	Rule   string // its id in the rule book, such as "F7"
	reason phrase // a sentence for the player, without its full stop
}

// Error calls each seat by its colour.
func (r *Refusal) Error() string { return r.Naming(Seat.Name) }

// Naming returns the sentence, followed by the rule's id, with each seat called by its player's name.
func (r *Refusal) Naming(nameOf func(Seat) string) string {
	return r.reason.naming(nameOf) + " (" + r.Rule + ")"
}

// refuse takes seats as they are, and not their names, which only a table knows.
func refuse(rule, format string, args ...any) error {
	return &Refusal{Rule: rule, reason: phrase{format, args}}
}

// A phrase is words whose seats have yet to be named. An argument may be another phrase.
type phrase struct {
	format string
	args   []any
}

func (p phrase) naming(nameOf func(Seat) string) string {
	args := slices.Clone(p.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Seat:
			args[i] = nameOf(arg)
		case phrase:
			args[i] = arg.naming(nameOf)
		}
	}
	return fmt.Sprintf(p.format, args...)
}
