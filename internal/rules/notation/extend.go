package notation

// Extend returns the record that r would be if its file went on with these
// lines, as [Played] gives them, and shows each new moment to watch. It leaves
// r as it is, so several goroutines may extend one record.
func (r *Record) Extend(lines string, watch func(Moment)) (*Record, error) {
	longer, rules := r.Clone(), r.state.Rules()
	more := &reader{watch: watch, opening: opening{options: &rules.Options, rules: rules, mapped: true}, record: longer, started: true}
	return longer, more.read([]byte(lines))
}
