package api

// Scenario is what a table that follows one shows of it.
type Scenario struct {
	Title    string `json:"title,omitempty"`
	Briefing string `json:"briefing,omitempty"`
	// Task is absent if there is no goal, and the position is simply played on.
	Task *Task `json:"task,omitempty"`
}

// Task is a scenario's goal, and how the attempt at it stands.
type Task struct {
	// Goal says the goal and the limit, and Dice how luck is judged.
	Goal string `json:"goal"`
	Dice string `json:"dice"`
	// Focus are the territories that the goal is about, with their neighbours.
	Focus []string `json:"focus,omitempty"`
	// Restarts counts the times that this table has begun again.
	Restarts int     `json:"restarts"`
	Verdict  Verdict `json:"verdict"`
	// Why explains a verdict of solved or failed.
	Why string `json:"why,omitempty"`
	// Turns is the limit. TurnsLeft counts the one under way.
	Turns     int `json:"turns"`
	TurnsLeft int `json:"turnsLeft"`
	// Chance is how often, in 100, the player's attacks so far would all work with real dice.
	Chance int `json:"chance"`
	// NextHelp is what the player can ask for next, if anything.
	NextHelp Help `json:"nextHelp,omitempty"`
	// Nudge and Solution are absent until he has asked for them. Solving it shows the solution too.
	Nudge    string    `json:"nudge,omitempty"`
	Solution *Solution `json:"solution,omitempty"`
}

// Verdict is how an attempt stands.
type Verdict string

const (
	VerdictUnderWay Verdict = "under-way"
	VerdictSolved   Verdict = "solved"
	VerdictFailed   Verdict = "failed"
)

// Help is what the player of a scenario can ask to be told.
type Help string

const (
	HelpNudge    Help = "nudge"
	HelpSolution Help = "solution"
)

// Solution is the line that a scenario's author meant.
type Solution struct {
	// Moves are the player's own, in the notation.
	Moves []string `json:"moves"`
	// Parts are the same moves as plans. A part ends with its turn, or before more builds.
	Parts  []SolutionPart `json:"parts"`
	Reason string         `json:"reason,omitempty"`
}

// SolutionPart is some of a solution's moves.
type SolutionPart struct {
	Plan Plan `json:"plan"`
	// Ends says that its last move is "end", which a plan does not show.
	Ends bool `json:"ends,omitempty"`
}

// PuzzleList is the puzzles on one date, and what a player has made of them.
type PuzzleList struct {
	// Today is the puzzle of the date that was asked for or, if that has yet to begin anywhere, of the latest that has.
	Today    Puzzle    `json:"today"`
	Chapters []Chapter `json:"chapters"`
	// Results are by the ids of the puzzles that he has tried.
	Results map[string]PuzzleResult `json:"results"`
	// Streak counts the days in a row, up to that date or the one before, whose puzzles he solved on their days.
	Streak        int `json:"streak"`
	LongestStreak int `json:"longestStreak"`
}

// Chapter is puzzles on one tactic, the easiest first.
type Chapter struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Summary string   `json:"summary"`
	Puzzles []Puzzle `json:"puzzles"`
}

// Puzzle names one. The id of a daily puzzle is its date, such as "2027-01-31".
type Puzzle struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// PuzzleResult is what a player has made of a puzzle. It stays as it is once he has solved it.
type PuzzleResult struct {
	// Tries counts the attempts in which he made a move, and Help is the most that he was told.
	Tries  int  `json:"tries"`
	Help   Help `json:"help,omitempty"`
	Solved bool `json:"solved,omitempty"`
	// OnItsDay says that a daily puzzle was solved while it was still that date somewhere.
	OnItsDay bool `json:"onItsDay,omitempty"`
}
