// Fault does what needs the runtime's table of functions: it grows its stack, collects garbage, and recovers from a panic.
package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

func descend(depth int) int {
	if depth == 0 {
		runtime.GC()
		return 0
	}
	held := []*int{&depth}
	return descend(depth-1) + *held[0]
}

func stumble() { panic(descend(10_000)) }

func main() {
	defer func() { fmt.Printf("recovered %v\n%s", recover(), debug.Stack()) }()
	stumble()
}
