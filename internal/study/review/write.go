package review

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"iter"
	"maps"
	"slices"
	"unicode/utf8"

	"nukerisk/internal/protocol/api"
)

// WriteReplay writes the JSON of [Game.Replay], which can be forty times the
// size of the record, a little at a time. It gives up when ctx ends.
func (g *Game) WriteReplay(ctx context.Context, to io.Writer) error {
	outline, tally, err := g.outline(ctx)
	if err != nil {
		return err
	}
	w, short := &jsonWriter{out: bufio.NewWriter(to)}, *outline
	short.Turns, short.Stats, short.Record = nil, api.Stats{}, ""
	long := map[string]func(){
		"turns":  func() { writeList(w, slices.Values(outline.Turns)) },
		"stats":  func() { writeStats(w, outline.Stats, tally) },
		"frames": func() { writeList(w, g.frameSeq(ctx, w.fail)) },
	}
	if outline.Record != "" {
		long["record"] = func() { w.text(outline.Record) }
	}
	w.object(short, long)
	return w.finish()
}

// WriteStats writes the JSON of the replay's statistics in the same way.
func (g *Game) WriteStats(ctx context.Context, to io.Writer) error {
	outline, tally, err := g.outline(ctx)
	if err != nil {
		return err
	}
	w := &jsonWriter{out: bufio.NewWriter(to)}
	writeStats(w, outline.Stats, tally)
	return w.finish()
}

func writeStats(w *jsonWriter, stats api.Stats, tally *tally) {
	short := stats
	short.Rounds = nil
	long := map[string]func(){"rounds": func() { writeList(w, slices.Values(stats.Rounds)) }}
	if len(tally.history) > 0 {
		long["chances"] = func() { writeList(w, tally.allChances) }
	}
	w.object(short, long)
}

func (g *Game) frameSeq(ctx context.Context, fail func(error)) iter.Seq[api.Frame] {
	return func(yield func(api.Frame) bool) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		fail(g.frames(ctx, func(frame api.Frame) {
			if ctx.Err() == nil && !yield(frame) {
				stop()
			}
		}))
		fail(ctx.Err()) // it may have ended on the last line
	}
}

// A jsonWriter writes one value in pieces, and keeps its first error.
type jsonWriter struct {
	out *bufio.Writer
	err error
}

func (w *jsonWriter) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

func (w *jsonWriter) finish() error {
	w.fail(w.out.Flush())
	return w.err
}

func (w *jsonWriter) marshal(value any) []byte {
	text, err := json.Marshal(value)
	w.fail(err)
	return text
}

func (w *jsonWriter) write(text []byte) {
	_, err := w.out.Write(text)
	w.fail(err)
}

// object writes the fields of short, and has long write the others or replace them.
func (w *jsonWriter) object(short any, long map[string]func()) {
	var fields map[string]json.RawMessage
	w.fail(json.Unmarshal(w.marshal(short), &fields))
	all := map[string]func(){}
	for name, value := range fields {
		all[name] = func() { w.write(value) }
	}
	maps.Copy(all, long)
	w.out.WriteByte('{')
	for i, name := range slices.Sorted(maps.Keys(all)) {
		if i > 0 {
			w.out.WriteByte(',')
		}
		w.write(append(w.marshal(name), ':'))
		all[name]()
	}
	w.out.WriteByte('}')
}

func writeList[T any](w *jsonWriter, items iter.Seq[T]) {
	w.out.WriteByte('[')
	separator := ""
	for item := range items {
		w.out.WriteString(separator)
		if w.write(w.marshal(item)); w.err != nil {
			return
		}
		separator = ","
	}
	w.out.WriteByte(']')
}

// text writes a string in pieces, each of which ends between two characters.
func (w *jsonWriter) text(s string) {
	const piece = 16 << 10
	w.out.WriteByte('"')
	for len(s) > 0 {
		end := min(piece, len(s))
		for end < len(s) && !utf8.RuneStart(s[end]) {
			end++
		}
		quoted := w.marshal(s[:end])
		w.write(quoted[1 : len(quoted)-1])
		s = s[end:]
	}
	w.out.WriteByte('"')
}
