package api

// AnalysisQuery is a question.
type AnalysisQuery struct {
	Record string `json:"record,omitempty"`
}

// Analysis is its answer.
type Analysis struct {
	Record string `json:"record,omitempty"`
}
