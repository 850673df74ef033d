package hunt

import "nukerisk/internal/bot/field"

// A Story is the orders of one play-out, with how its battles went.
type Story []Step

// A Step is an order and, for an attack, the armies that were left on each side.
type Step struct {
	field.Order
	Attackers, Defenders int
}

// PlayOn makes a story happen on the field for which it was planned.
func (s Story) PlayOn(f *field.Field) {
	for _, step := range s {
		if step.Kind == field.Attack {
			f.EndBattle(step.Order, step.Attackers, step.Defenders)
		} else if f.Possible(step.Order) {
			f.Do(step.Order)
		}
	}
}

func (s Story) defeats() (n int) {
	for _, step := range s {
		if step.Defenders > 0 {
			n++
		}
	}
	return n
}
