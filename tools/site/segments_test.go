package main

import (
	"bytes"
	"slices"
	"testing"
)

func TestSegmentsAreJoinedAndNothingElseChanges(t *testing.T) {
	before := []byte("\x00asm\x01\x00\x00\x00\x0a\x02ab")
	after := []byte("\x00\x01z")
	module := slices.Concat(before, []byte{dataSection, 14, 2, 0, opConst, 5, opEnd, 1, 9, 0, opConst, 1, opEnd, 2, 7, 8}, after)
	want := slices.Concat(before, []byte{dataSection, 12, 1, 0, opConst, 0, opEnd, 6, 0, 7, 8, 0, 0, 9}, after)
	if got, err := joinSegments(module, func([]byte) {}); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	passive := slices.Concat(before, []byte{dataSection, 4, 1, 1, 1, 9})
	for _, unknown := range [][]byte{module[:len(module)-5], passive} {
		if _, err := joinSegments(unknown, func([]byte) {}); err == nil {
			t.Errorf("%v was taken", unknown)
		}
	}
}
