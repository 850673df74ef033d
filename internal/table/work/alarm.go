package work

import "time"

// An Alarm is a timer that is made when it is first needed, and always rings the same function.
type Alarm struct {
	timer *time.Timer
	// At is when it rings, or zero for never.
	At time.Time
}

// Set has ring called at a time, or never for the zero time.
func (a *Alarm) Set(at time.Time, ring func()) {
	switch a.At = at; {
	case at.IsZero() && a.timer != nil:
		a.timer.Stop()
	case at.IsZero():
	case a.timer == nil:
		a.timer = time.AfterFunc(time.Until(at), ring)
	default:
		a.timer.Reset(time.Until(at))
	}
}
