package api

// LongTurnSeconds is the shortest turn at which nobody is expected to be there for another's.
const LongTurnSeconds = 60 * 60

const leastInterceptSeconds = 15

// WithDefaults fills in what the clock leaves out. Interception gets a quarter of a turn, but
// at least 15 seconds and at most the whole turn. Standing orders answer if turns are long.
func (c Clock) WithDefaults() Clock {
	if c.InterceptSeconds == 0 {
		c.InterceptSeconds = min(c.TurnSeconds, max(leastInterceptSeconds, c.TurnSeconds/4))
	}
	if c.Answers == "" {
		c.Answers = AnswersLive
		if c.TurnSeconds >= LongTurnSeconds {
			c.Answers = AnswersOrders
		}
	}
	return c
}
