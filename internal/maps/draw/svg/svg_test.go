package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/rules/board"
)

func TestNamesStayTextInAnSVG(t *testing.T) {
	builder, _ := board.NewBuilder("row")
	errs := []error{builder.Continent("all", 1, "<b>All</b>")}
	ids := []string{"a", "b", "c", "d", "e", "f"}
	for i, id := range ids {
		if errs = append(errs, builder.Territory(id, "all", board.Infantry, `<script>"`+id)); i > 0 {
			errs = append(errs, builder.Join(board.Land, ids[i-1], id))
		}
	}
	b, err := builder.Build()
	if err := errors.Join(append(errs, err)...); err != nil {
		t.Fatal(err)
	}
	m := draw.Completed(atlas.Of(b))
	m.Author = "</title><script>"
	var out bytes.Buffer
	if err := Write(&out, m); err != nil {
		t.Fatal(err)
	}
	var text string
	for decoder := xml.NewDecoder(&out); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if data, ok := token.(xml.CharData); ok {
			text += string(data)
		}
	}
	for _, want := range []string{`<script>"a`, "<B>ALL</B>", m.Author} {
		if !strings.Contains(text, want) {
			t.Errorf("its text lacks %s", want)
		}
	}
}
