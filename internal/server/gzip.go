package server

import (
	"compress/gzip"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// worthZipping is the size below which gzip saves no packet.
const worthZipping = 1400

// acceptsGzip reads Accept-Encoding, where a weight of 0 is a refusal and a
// coding's own weight overrides that of * (RFC 9110, 12.5.3).
func acceptsGzip(r *http.Request) bool {
	anything := false
	for item := range strings.SplitSeq(strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ",")), ",") {
		coding, parameter, _ := strings.Cut(item, ";")
		weight := 1.0
		if text, given := strings.CutPrefix(strings.TrimSpace(parameter), "q="); given {
			weight, _ = strconv.ParseFloat(text, 64)
		}
		switch strings.TrimSpace(coding) {
		case "gzip", "x-gzip":
			return weight > 0
		case "*":
			anything = weight > 0
		}
	}
	return anything
}

// zippers are reused, because each is a megabyte.
var zippers = sync.Pool{New: func() any {
	zipper, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed)
	return zipper
}}

// zip compresses what write writes. The target must not be one that can stall.
func zip(to io.Writer, write func(io.Writer) error) error {
	zipper := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(to)
	if err := write(zipper); err != nil {
		return err
	}
	return zipper.Close()
}
