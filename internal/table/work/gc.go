package work

import (
	"runtime/debug"
	"sync"
)

// eagerPercent has the heap grow by half before it is collected, where Go lets it double.
const eagerPercent = 50

// eagerGC is one for the process, as the collector is.
var eagerGC struct {
	sync.Mutex
	jobs, usualPercent int
}

// withEagerGC runs a job that needs much memory for a moment, so that it does not
// cost twice that. Collecting so often all the time would slow people's moves.
func withEagerGC(job func() error) error {
	countEagerJobs(1)
	defer countEagerJobs(-1)
	return job()
}

func countEagerJobs(more int) {
	eagerGC.Lock()
	defer eagerGC.Unlock()
	if eagerGC.jobs == 0 {
		eagerGC.usualPercent = debug.SetGCPercent(eagerPercent)
	}
	if eagerGC.jobs += more; eagerGC.jobs == 0 {
		debug.SetGCPercent(eagerGC.usualPercent)
	}
}
