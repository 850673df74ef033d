package main

import (
	"bytes"
	"encoding/binary"
	"go/version"
	"runtime"
)

// The layout of Go's table of functions: pcHeader and _func in package runtime.
const (
	// layoutOf is the Go whose layout this is. Another may move a field and keep the header's magic number.
	layoutOf    = "go1.26"
	tableHeader = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	// In the header: the count of functions, and where the parts of the table begin.
	atCount, atUnits, atValues, atFuncs = 8, 40, 56, 64
	// In a function: where its tables of values by address begin, and what else tells its place in the source.
	atStack, atFile, atLine, atDataCount, atUnit, atData = 16, 20, 24, 28, 32, 44
)

// dropLineNumbers zeroes the files and lines of a program's functions, in its memory. They are a
// sixteenth of the download, and no flag of Go's leaves them out. A stack trace still names each
// function, and the runtime keeps all that it needs. A layout that is not known is left alone.
func dropLineNumbers(memory []byte) {
	start := bytes.Index(memory, []byte(tableHeader))
	if start < 0 || version.Lang(runtime.Version()) != layoutOf {
		return
	}
	table := memory[start:]
	number := func(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }
	values, funcs := table[number(table, atValues):number(table, atFuncs)], table[number(table, atFuncs):]
	// Equal tables of values are stored once, so those to keep are found, and not those to drop.
	kept := make([]byte, len(values))
	keep := func(at int) {
		if at != 0 {
			copy(kept[at:], firstTable(values[at:]))
		}
	}
	for i := range number(table, atCount) {
		f := funcs[number(funcs, 8*i+4):]
		keep(number(f, atStack))
		for j := range number(f, atDataCount) {
			keep(number(f, atData+4*j))
		}
		clear(f[atFile : atLine+4])
		clear(f[atUnit : atUnit+8])
	}
	copy(values, kept)
	clear(table[number(table, atUnits):number(table, atValues)])
}

// firstTable returns the table with which values begin: pairs of numbers, up to a zero that is not the first.
func firstTable(values []byte) []byte {
	r := reader{rest: values}
	for first := true; !r.failed && (first || r.rest[0] != 0); first = false {
		r.number()
		r.number()
	}
	return values[:len(values)-len(r.rest)]
}
