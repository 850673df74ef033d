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
