package game

import "fmt"

// A Refusal says why the rules do not allow something.
type Refusal struct {
	Rule   string // its id in the rule book, such as "F7"
	Reason string // a sentence for the player, without its full stop
}

func (r *Refusal) Error() string { return r.Reason + " (" + r.Rule + ")" }

func refuse(rule, format string, args ...any) error {
	return &Refusal{Rule: rule, Reason: fmt.Sprintf(format, args...)}
}
