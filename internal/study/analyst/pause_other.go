//go:build !js

package analyst

// letOthersRun has nothing to do where goroutines are preempted.
func letOthersRun() {}
