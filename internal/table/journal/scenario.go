package journal

// Help is how much the player of a scenario has been told. It is empty at first.
type Help string

const (
	HelpNudge    Help = "nudge"
	HelpSolution Help = "solution"
)

// OrMore returns whichever of the two tells more.
func (h Help) OrMore(other Help) Help {
	if h == HelpSolution || other == "" {
		return h
	}
	return other
}

// ScenarioFile returns the file of the scenario that a table follows, or "".
func (o *Opening) ScenarioFile() string {
	switch {
	case o.Scenario:
		return o.From
	case o.Lesson != "":
		// Before there were scenarios, a lesson's file did not have to say this.
		return o.From + "\nnote scripted\n"
	}
	return ""
}

// Progress is how far an attempt at a scenario has come.
type Progress struct {
	// Moved says that its player has made a move.
	Moved, Decided, Solved bool
	Help                   Help
}
