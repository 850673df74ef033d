package notation

import "slices"

// Extend returns the record that r would be if its file went on with these
// lines, as [Played] gives them, and shows each new moment to watch. It leaves
// r as it is, so several goroutines may extend one record.
func (r *Record) Extend(lines string, watch func(Moment)) (*Record, error) {
	longer, rules := r.Clone(), r.state.Rules()
	longer.script.dice, longer.script.shuffles = slices.Clip(r.script.dice), slices.Clip(r.script.shuffles)
	more := &reader{watch: watch, options: &rules.Options, rules: rules, record: longer, started: true}
	return longer, more.read([]byte(lines))
}
