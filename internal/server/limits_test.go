package server

import (
	"context"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"nukerisk/internal/app"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/study/review"
)

func TestSizeLimits(t *testing.T) {
	tab := newRig(t).gather(from(duel, "red:person blue:recruit"))[0]
	chat := func(length int) api.Request {
		return api.Request{Chat: &api.Chat{From: wire.Red, Text: strings.Repeat("é", length)}}
	}
	tab.Do(chat(500))
	refused(t, tab.Ask(chat(501)).Error, api.CodeTooLarge, "at most 500")

	named := from(duel, "red:person blue:recruit")
	named.Seats[0].Name = strings.Repeat("é", 25)
	_, refusal := tab.Call("POST /tables", named)
	refused(t, refusal, api.CodeTooLarge, "at most 24")
	_, refusal = tab.Call("POST /replays", strings.Repeat("#", review.MaxFileBytes+1))
	refused(t, refusal, api.CodeTooLarge, "4096 KB")

	if _, err := tab.Try(chat(app.MaxMessageBytes)); websocket.CloseStatus(err) != 4413 || !strings.Contains(err.Error(), "16 KB") {
		t.Errorf("a huge message gives %v", err)
	}
}

func TestBadMessagesAreRefusedAndTheSocketLives(t *testing.T) {
	tab := newRig(t).gather(from(duel, "red:person blue:recruit"))[0]
	for text, words := range map[string]string{
		`red end`:                                  "cannot be read",
		`{"id": 1, "plya": {}}`:                    "plya",
		`{"id": 1, "play": {"position": "one"}}`:   "play.position",
		`{"id": 1, "back": true, "hint": true}`:    "one thing at a time",
		`{"id": 1, "order": {"seat": "red"}}`:      "ask, always",
		`{"id": 1, "propose": {"from": "red"}}`:    "two players",
		`{"id": 1, "preview": {"move": "\u0000"}}`: "move",
	} {
		tab.Conn.Write(context.Background(), websocket.MessageText, []byte(text))
		reply, err := tab.Next()
		if err != nil {
			t.Fatal(err)
		}
		refused(t, reply.Error, api.CodeInvalid, words)
	}
	tab.Play("red place brazil 3")
}

// untilRefused repeats something until it is refused, as it must be within the tries.
func untilRefused(tries int, try func() *api.Error) (refusal *api.Error) {
	for ; refusal == nil && tries > 0; tries-- {
		refusal = try()
	}
	return refusal
}

func TestRateLimits(t *testing.T) {
	tab := newRig(t, func(o *Options) { o.Limits.Rate = 1 }).gather(from(duel, "red:person blue:recruit"))[0]
	refused(t, untilRefused(200, func() *api.Error {
		_, refusal := tab.Call("GET /tables", nil)
		return refusal
	}), api.CodeLimit, "1 a second")
	refused(t, untilRefused(500, func() *api.Error { return tab.Ask(api.Request{Back: true}).Error }), api.CodeLimit, "Not so fast")
	tab.Play("red place brazil 3")
	refused(t, untilRefused(5000, func() *api.Error { return tab.Ask(api.Request{}).Error }), api.CodeLimit, "50 a second")
}

func TestLimitsOnConnections(t *testing.T) {
	for words, limits := range map[string]Limits{"server is full": {2, 9, 100}, "from your address": {9, 2, 100}} {
		t.Run(words, func(t *testing.T) {
			first := newRig(t, func(o *Options) { o.Limits = limits }).gather(from(duel, "red:person blue:recruit"))[0]
			key := first.You.Key
			first.Open(key)
			if err := first.Dial(key, "").Closed(); websocket.CloseStatus(err) != 4429 || !strings.Contains(err.Error(), words) {
				t.Fatalf("a third socket gets %v", err)
			}
			first.Conn.Close(websocket.StatusNormalClosure, "")
			for tries := 0; ; tries++ {
				if _, err := first.Dial(key, "").Next(); err == nil {
					break
				} else if tries == 500 {
					t.Fatalf("a closed socket's place is never freed: %v", err)
				}
			}
		})
	}
}

func TestTheLimitOnTables(t *testing.T) {
	device := newRig(t, func(o *Options) { o.Tables.Tables = 1 }).device()
	key := device.Create(from(duel, "red:person blue:recruit"))
	_, refusal := device.Call("POST /tables", from(duel, "red:person blue:recruit"))
	refused(t, refusal, api.CodeLimit, "limit of 1 games")
	device.Must("DELETE /tables/"+key, nil)
	device.Create(from(duel, "red:person blue:recruit"))
}

func TestMetricsHaveTheirOwnAddress(t *testing.T) {
	r := newRig(t, func(o *Options) { o.Metrics = "127.0.0.1:0" })
	r.gather(from(duel, "red:person blue:recruit"))[0].Play("red place brazil 3")
	_, public := r.fetch(http.MethodGet, "/metrics")
	absent(t, "a visitor", public, "nukerisk_sockets")
	r.url = "http://" + regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(r.log.String())[1]
	_, metrics := r.fetch(http.MethodGet, "/metrics")
	for _, line := range []string{"nukerisk_sockets 1", "nukerisk_tables_in_memory 1", "nukerisk_play_seconds_count 1", `nukerisk_refusals_total{code="storage"} 0`} {
		if !strings.Contains(metrics, line+"\n") {
			t.Errorf("no %q in\n%s", line, metrics)
		}
	}
}
