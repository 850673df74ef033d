package server

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"nukerisk/internal/app"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

func apiPage(t *testing.T) string {
	page, err := os.ReadFile("../../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func jsonName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}

func TestTheDocsShowEveryRequestAsItIsRead(t *testing.T) {
	shown := map[string]bool{"id": true}
	for _, row := range regexp.MustCompile("(?m)^\\| `(\"(\\w+)\": [^`]+)` \\|").FindAllStringSubmatch(apiPage(t), -1) {
		if err := app.Decode([]byte("{"+row[1]+"}"), new(api.Request)); err != nil {
			t.Errorf("%s: %v", row[1], err)
		}
		shown[row[2]] = true
	}
	for field := range reflect.TypeFor[api.Request]().Fields() {
		if !shown[jsonName(field)] {
			t.Errorf("docs/api.md has no example of the request %q", jsonName(field))
		}
	}
}

func TestTheDocsNameEveryFieldThatAPlayerNeeds(t *testing.T) {
	sections := strings.Split(apiPage(t), "\n### ")
	for title, values := range map[string][]any{
		"New tables":  {api.NewTable{}, api.SeatSpec{}, api.Clock{}, api.Origin{}},
		"Updates":     {api.Update{}, api.Frame{}, wire.View{}},
		"Legal moves": {wire.Legal{}, wire.Placing{}, wire.Front{}, wire.Route{}, wire.Launching{}, wire.Interception{}},
	} {
		section := sections[slices.IndexFunc(sections, func(s string) bool { return strings.HasPrefix(s, title) })]
		code := strings.Join(regexp.MustCompile("`[^`\n]+`").FindAllString(section, -1), " ")
		for _, value := range values {
			for field := range reflect.TypeOf(value).Fields() {
				if !regexp.MustCompile(`\b` + jsonName(field) + `\b`).MatchString(code) {
					t.Errorf("%q in docs/api.md lacks %q, of %T", title, jsonName(field), value)
				}
			}
		}
	}
}

func TestAMessageWithNoReadableIDIsAnsweredAsZero(t *testing.T) {
	tab := newRig(t).gather(from(duel, "red:person blue:recruit"))[0]
	for text, id := range map[string]int{`{"id": 5`: 0, `{"id": "5"}`: 0, `{"plya": 1}`: 0, `{"plya": 1, "id": 5}`: 5, `{"id": 5, "back": true} x`: 5} {
		tab.Conn.Write(t.Context(), websocket.MessageText, []byte(text))
		if reply, err := tab.Next(); err != nil || reply.ID != id || reply.Error == nil {
			t.Errorf("%s gets %+v, %v", text, reply, err)
		}
	}
}
