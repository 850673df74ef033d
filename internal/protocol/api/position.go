package api

// PositionQuery is a question.
type PositionQuery struct {
	Record string `json:"record,omitempty"`
}

// PositionReport is its answer.
type PositionReport struct {
	Record string `json:"record,omitempty"`
}
