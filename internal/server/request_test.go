package server

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/review"
	"nukerisk/internal/testkit/servertest"
)

func TestBadBodiesAreRefusedInFewWords(t *testing.T) {
	device := newRig(t).device()
	const good = `{"lesson":"fallout"}`
	long := strings.Repeat("x", 1<<17)
	for _, c := range []struct {
		body  string
		code  api.Code
		words string
	}{
		{good + "garbage", api.CodeInvalid, "something follows"},
		{good + "}", api.CodeInvalid, "something follows"},
		{good + good, api.CodeInvalid, "something follows"},
		{good + strings.Repeat(" ", 1<<17) + "0", api.CodeInvalid, "something follows"},
		{"", api.CodeInvalid, "empty"},
		{"[]", api.CodeInvalid, "must be a JSON object"},
		{`{"` + long[:9000] + `":1}`, api.CodeInvalid, `unknown field "xxx`},
		{`{"rules":"` + strings.Repeat("é", 4000) + `"}`, api.CodeInvalid, "éé"},
		{`{"` + long + `":1}`, api.CodeTooLarge, "at most 16 KB"},
		{`{"rules":"record","` + long + `":1}`, api.CodeTooLarge, "at most 16 KB"},
		{`{"seats":[` + strings.Repeat("{},", 1<<15) + `{}]}`, api.CodeTooLarge, "at most 16 KB"},
		{`{"from":{"record":"` + long + `","record":"` + long + `"}}`, api.CodeTooLarge, "at most 16 KB"},
		{`{"from":{"record":"` + long + `"}}`, api.CodeInvalid, "xxx"},
	} {
		_, refusal := device.Call("POST /tables", c.body)
		if refused(t, refusal, c.code, c.words); refusal != nil && (len(refusal.Message) > 600 || strings.Contains(refusal.Message, "\uFFFD")) {
			t.Errorf("%.40s is answered with %d bytes: %.600s", c.body, len(refusal.Message), refusal.Message)
		}
	}
	device.Must("POST /tables", " "+good+"\r\n")
	device.Must("POST /tables", from(duel+`note quoted \"`+long+"\n", ""))
}

// longSkirmish is a game whose file and whose replay are both too long to wait in memory.
func longSkirmish() string {
	text := []byte(skirmish)
	for i := range spoolBytes / 8 {
		text = fmt.Appendf(text, "note chat red %x ☢☢<☢☢\n", uint64(i)*0x9e3779b97f4a7c15)
	}
	return string(text)
}

func TestAStreamedReplayIsTheWholeReplay(t *testing.T) {
	r, file := newRig(t), longSkirmish()
	uploaded, _ := review.Upload(t.Context(), []byte(file))
	whole, _ := uploaded.Replay()
	want := servertest.Decode[api.Replay](t, marshal(whole))
	for _, encoding := range []string{"", "identity"} { // Go's client asks for gzip by itself
		request, _ := http.NewRequest("POST", r.url+"/api/v1/replays", strings.NewReader(file))
		request.Header.Set("Accept-Encoding", encoding)
		response, body := r.do(request)
		if got := servertest.Decode[api.Replay](t, []byte(body)); !reflect.DeepEqual(got, want) || response.Uncompressed != (encoding == "") {
			t.Errorf("with %q it is %.500s", encoding, body)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(r.options.Data, "spool*")); len(left) > 0 {
		t.Errorf("%q are left", left)
	}
}

func TestStalledUploadsHoldUpOnlyTheirOwnAddress(t *testing.T) {
	r := newRig(t, func(o *Options) { o.PublicURL = "http://risk.example" })
	for range maxLongCalls {
		conn, err := net.Dial("tcp", strings.TrimPrefix(r.url, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		fmt.Fprint(conn, "POST /api/v1/replays HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.1\r\nExpect: 100-continue\r\nContent-Length: 999999\r\n\r\n")
		if line, err := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(line, "100 Continue") {
			t.Fatalf("got %q, %v", line, err)
		}
	}
	r.device().Must("POST /replays", skirmish)
	request, _ := http.NewRequest("POST", r.url+"/api/v1/tables", strings.NewReader(`{"lesson":"fallout"}`))
	request.Header.Set("X-Forwarded-For", "192.0.2.1")
	if response, body := r.do(request); response.StatusCode != http.StatusCreated {
		t.Errorf("a table that needs no file gets %s", body)
	}
}

func TestSpoolsAreBoundedAndGivenBack(t *testing.T) {
	spooler := spooler{dir: t.TempDir(), files: make(chan struct{}, 1)}
	long := make([]byte, spoolBytes+1)
	write := func(s *spool, p []byte) *api.Error {
		_, err := s.Write(p)
		refusal, _ := err.(*api.Error)
		return refusal
	}
	first := spooler.open()
	if err := write(first, long); err != nil {
		t.Fatal(err)
	}
	refused(t, write(spooler.open(), long), api.CodeLimit, "busy")
	first.close()
	os.Remove(spooler.dir)
	refused(t, write(spooler.open(), long), api.CodeStorage, "disk")
	if err := write(spooler.open(), long[1:]); err != nil || len(spooler.files) != 0 {
		t.Errorf("a short one needs no disk: %v, with %d files counted", err, len(spooler.files))
	}
}

func TestGzipIsUsedOnlyIfAccepted(t *testing.T) {
	r := newRig(t)
	for header, want := range map[string]string{
		"gzip": "gzip", "br, GZIP ; q=0.5": "gzip", "*;q=0, gzip": "gzip", "zstd, gzip": "gzip",
		"identity": "", "gzip;q=0": "", "gzip; q=0.000, br": "", "*;q=0": "", "notgzip": "",
	} {
		for _, path := range []string{"/app.js", "/api/v1/catalogue", "/api/v1/maps"} {
			if response, _ := r.fetch("GET", path, "Accept-Encoding", header); response.Header.Get("Content-Encoding") != want {
				t.Errorf("with %q, %s is sent as %q", header, path, response.Header.Get("Content-Encoding"))
			}
		}
	}
}

func TestAFileOfHugeBlitzesIsRefusedForItsLength(t *testing.T) {
	file := "rules classic\nplayers red blue\nseed 1\nrest blue 100000\n"
	var moves string
	for from, to := range map[string]string{"brazil": "peru", "china": "siam", "alaska": "alberta"} {
		file, moves = file+"at "+from+" red 70000\n", moves+"red blitz "+from+" "+to+"\n"
	}
	_, refusal := newRig(t).device().Call("POST /replays", file+"turn red combat\n"+moves+"nonsense that is never reached\n")
	refused(t, refusal, api.CodeTooLarge, "200000 moves and rolls")
}
