package clock

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
)

const maxSeconds = 30 * 24 * 60 * 60

// LimitsOf checks the clock that a host asks for, and fills in its defaults.
func LimitsOf(asked api.Clock) (journal.Limits, error) {
	l := journal.Limits{TurnSeconds: asked.TurnSeconds, InterceptSeconds: asked.InterceptSeconds, BankSeconds: asked.BankSeconds}
	switch {
	case min(l.TurnSeconds, l.InterceptSeconds, l.BankSeconds) < 0 || max(l.TurnSeconds, l.InterceptSeconds, l.BankSeconds) > maxSeconds:
		return l, api.Errorf(api.CodeInvalid, "A clock allows from 1 second to 30 days.")
	case l.BankSeconds > 0 && l.TurnSeconds == 0:
		return l, api.Errorf(api.CodeInvalid, "Spare time needs a limit on a turn.")
	case asked.Answers != "" && asked.Answers != api.AnswersLive && asked.Answers != api.AnswersOrders:
		return l, api.Errorf(api.CodeInvalid, "A clock's answers are live or orders.")
	}
	filled := asked.WithDefaults()
	l.InterceptSeconds, l.Orders = filled.InterceptSeconds, filled.Answers == api.AnswersOrders
	return l, nil
}

// Describe returns the limits as a request that would give the same again.
func (c *Clock) Describe() api.Clock {
	described := api.Clock{TurnSeconds: c.limits.TurnSeconds, InterceptSeconds: c.limits.InterceptSeconds, BankSeconds: c.limits.BankSeconds}
	if c.limits.Orders {
		described.Answers = api.AnswersOrders
	} else if c.limits.TurnSeconds >= api.LongTurnSeconds {
		described.Answers = api.AnswersLive
	}
	return described
}
