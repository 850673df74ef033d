package pact

// The steps that Play is made of, for the tests of a deal's life.
var (
	Break = (*Book).breakBy
	Lapse = (*Book).lapse
)
