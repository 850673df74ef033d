package api

// TrialQuery is a question.
type TrialQuery struct {
	Record string `json:"record,omitempty"`
}

// TrialReport is its answer.
type TrialReport struct {
	Record string `json:"record,omitempty"`
}
