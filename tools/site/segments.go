package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the WebAssembly specification's binary format.
const (
	headerSize  = 8
	dataSection = 11
	opConst     = 0x41
	opEnd       = 0x0b
)

var errUnknownModule = errors.New("the Go linker has written a WebAssembly module of a layout that joinSegments does not know")

// joinSegments rewrites a module's data as one segment, which fills the same memory, but for what edit changes in it.
//
// Go's linker leaves out runs of zeros, by cutting the data into 100,000 segments. Zeros
// cost gzip nothing, but the segments' addresses cost it a fourteenth of the whole engine.
func joinSegments(module []byte, edit func(memory []byte)) ([]byte, error) {
	r := reader{rest: module}
	joined := slices.Clone(r.bytes(headerSize))
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection {
			memory, ok := memoryOf(section)
			if !ok {
				return nil, errUnknownModule
			}
			edit(memory)
			section = append(binary.AppendUvarint([]byte{1, 0, opConst, 0, opEnd}, uint64(len(memory))), memory...)
		}
		joined = append(binary.AppendUvarint(append(joined, byte(id)), uint64(len(section))), section...)
	}
	if r.failed {
		return nil, errUnknownModule
	}
	return joined, nil
}

// memoryOf returns the memory as a data section leaves it.
func memoryOf(section []byte) (memory []byte, ok bool) {
	r := reader{rest: section}
	for range r.number() {
		// An address is signed, but never negative, and so reads the same as an unsigned number.
		mode, op, address, end := r.number(), r.number(), r.number(), r.number()
		data := r.bytes(r.number())
		if r.failed || mode != 0 || op != opConst || end != opEnd {
			return nil, false
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, !r.failed && len(r.rest) == 0
}

type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) bytes(n int) (taken []byte) {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}
