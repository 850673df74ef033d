package hall

import (
	"runtime/debug"
	"sync"
)

// frugalPercent has the heap grow by half before it is collected, where Go lets it double.
const frugalPercent = 50

// frugality is one for the process, as the collector is.
var frugality struct {
	sync.Mutex
	users, usualPercent int
}

// frugally runs work that needs much memory for a moment, so that it does not
// cost twice that. Collecting so often all the time would slow people's moves.
func frugally(work func() error) error {
	countFrugal(1)
	defer countFrugal(-1)
	return work()
}

func countFrugal(users int) {
	frugality.Lock()
	defer frugality.Unlock()
	if frugality.users == 0 {
		frugality.usualPercent = debug.SetGCPercent(frugalPercent)
	}
	if frugality.users += users; frugality.users == 0 {
		debug.SetGCPercent(frugality.usualPercent)
	}
}
