package server

import (
	"cmp"
	"compress/gzip"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

// fetch makes a request with headers given as name, value, name, value.
func (r *rig) fetch(method, path string, headers ...string) (*http.Response, string) {
	r.t.Helper()
	request, _ := http.NewRequest(method, r.url+path, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host)
	return r.do(request)
}

func (r *rig) do(request *http.Request) (*http.Response, string) {
	r.t.Helper()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response, string(body)
}

func TestOtherOriginsAndHostsAreRefused(t *testing.T) {
	r := newRig(t, func(o *Options) { o.PublicURL = "https://risk.example:443/" })
	const tables, socket = "/api/v1/tables", "/api/v1/tables/any/socket"
	for _, c := range []struct {
		method, path string
		headers      []string
		want         int
	}{
		{"GET", "/healthz", nil, 200},
		{"GET", tables, []string{"Origin", r.url}, 200},
		{"GET", tables, []string{"Host", "localhost:5173", "Origin", "http://localhost:5173"}, 200},
		{"GET", tables, []string{"Host", "[::1]:8080"}, 200},
		{"GET", tables, []string{"Host", "risk.example", "Origin", "https://risk.example"}, 200},
		{"GET", tables, []string{"Origin", "https://risk.example"}, 200},
		{"GET", "/t/invitation", []string{"Sec-Fetch-Site", "cross-site"}, 200},

		{"GET", "/", []string{"Host", "other.example"}, 403},
		{"GET", tables, []string{"Host", "localhost.other.example"}, 403},
		{"GET", tables, []string{"Sec-Fetch-Site", "cross-site"}, 403},
		{"GET", tables, []string{"Sec-Fetch-Site", "same-site"}, 403},
		{"POST", tables, []string{"Origin", "https://other.example"}, 403},
		{"POST", tables, []string{"Origin", "http://127.0.0.1:1"}, 403},
		{"POST", tables, []string{"Origin", "null"}, 403},
		{"GET", socket, []string{"Origin", "https://other.example", "Upgrade", "websocket", "Connection", "Upgrade"}, 403},

		{"GET", "/api/v2/tables", nil, 404},
		{"GET", "/missing.js", nil, 404},
		{"GET", socket + "?since=x", nil, 400},
	} {
		response, body := r.fetch(c.method, c.path, c.headers...)
		if response.StatusCode != c.want {
			t.Errorf("%s %s %q: %d, want %d: %s", c.method, c.path, c.headers, response.StatusCode, c.want, body)
		}
		if policy := response.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", c.path, policy)
		}
	}
}

func TestTheCookieIsHiddenFromScriptsAndKept(t *testing.T) {
	r := newRig(t, func(o *Options) { o.PublicURL = "https://risk.example" })
	response, _ := r.fetch("GET", "/")
	first := response.Cookies()[0]
	if !first.HttpOnly || first.Secure || first.SameSite != http.SameSiteLaxMode || len(first.Value) < 26 {
		t.Errorf("the cookie is %v", first)
	}
	response, _ = r.fetch("GET", "/t/any", "Cookie", "nukerisk="+first.Value, "Host", "risk.example")
	if renewed := response.Cookies()[0]; renewed.Value != first.Value || !renewed.Secure {
		t.Errorf("behind TLS it is renewed as %v", renewed)
	}
	if response, _ = r.fetch("GET", "/api/v1/tables", "Cookie", "nukerisk=guessable"); len(response.Cookies()) == 0 || response.Cookies()[0].Value == "guessable" {
		t.Error("a weak secret was accepted")
	}
}

func TestTheClientIsCompressedAndCached(t *testing.T) {
	r := newRig(t)
	_, page := r.fetch("GET", "/t/any")
	script := regexp.MustCompile(`/app\.js\?v=\w+`).FindString(page)
	response, body := r.fetch("GET", script, "Accept-Encoding", "gzip")
	unzipped, err := gzip.NewReader(strings.NewReader(body))
	if err != nil {
		t.Fatalf("%q: %v", script, err)
	}
	got, _ := io.ReadAll(unzipped)
	if want, _ := dist.ReadFile("dist/app.js"); string(got) != string(want) {
		t.Error("the script arrived changed")
	}
	if h := response.Header; !strings.Contains(h.Get("Cache-Control"), "immutable") || !strings.HasPrefix(h.Get("Content-Type"), "text/javascript") {
		t.Errorf("headers are %v", h)
	}
	if again, _ := r.fetch("GET", script, "Accept-Encoding", "gzip", "If-None-Match", response.Header.Get("ETag")); again.StatusCode != http.StatusNotModified {
		t.Errorf("revalidating gave %d", again.StatusCode)
	}
	if stale, _ := r.fetch("GET", "/app.js?v=old"); strings.Contains(stale.Header.Get("Cache-Control"), "immutable") {
		t.Error("another version's address is cached for good")
	}
}

func TestOnlyAProxyIsBelievedAboutAddresses(t *testing.T) {
	for _, c := range []struct {
		proxied    bool
		peer, want string
	}{
		{false, "127.0.0.1:1", "127.0.0.1"},
		{true, "127.0.0.1:1", "203.0.113.9"},
		{true, "198.51.100.7:1", "198.51.100.7"},
		{false, "[2001:db8::5]:1", "2001:db8::"},
	} {
		var s Server
		if c.proxied {
			s.config.PublicURL = &url.URL{Host: "risk.example"}
		}
		request := httptest.NewRequest("GET", "/", nil)
		request.RemoteAddr = c.peer
		request.Header.Set("X-Forwarded-For", "192.0.2.1, 203.0.113.9")
		if got := s.addressOf(request).String(); got != c.want {
			t.Errorf("%+v counts against %s", c, got)
		}
	}
}

// A container's ports may be forwarded from a private address, by something that adds no header.
func TestNobodyIsBelievedOverTheServersOwnTLS(t *testing.T) {
	s := Server{config: Config{PublicURL: &url.URL{Host: "risk.example"}}}
	request := httptest.NewRequest("GET", "https://risk.example/", nil)
	request.RemoteAddr = "172.17.0.1:1"
	request.Header.Set("X-Forwarded-For", "192.0.2.1")
	if got := s.addressOf(request).String(); got != "172.17.0.1" {
		t.Errorf("it counts against %s", got)
	}
}

func TestInvitationsShowOnlyReachableAddresses(t *testing.T) {
	for _, c := range []struct{ bound, outward, want string }{
		{"127.0.0.1", "192.168.1.20", ""},
		{"::1", "192.168.1.20", ""},
		{"0.0.0.0", "192.168.1.20", "http://192.168.1.20:8080"},
		{"::", "2001:db8::5", "http://[2001:db8::5]:8080"},
		{"::", "", ""},
		{"10.0.0.7", "192.168.1.20", "http://10.0.0.7:8080"},
	} {
		got := shareOrigin(&net.TCPAddr{IP: net.ParseIP(c.bound), Port: 8080}, func() net.IP { return net.ParseIP(c.outward) })
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
	lan := net.FlagRunning | net.FlagBroadcast
	rank := func(name string, flags net.Flags, ip string) int {
		return rankInterface(net.Interface{Name: name, Flags: flags}, net.ParseIP(ip))
	}
	if rank("docker0", lan, "172.17.0.1")+rank("eth0", 0, "10.0.0.7")+rank("eth0", lan, "169.254.0.7") != 0 {
		t.Error("an unreachable interface is offered")
	}
	if rank("wlan0", lan, "192.168.1.20") <= max(rank("tun0", net.FlagRunning, "10.8.0.2"), rank("wlan0", lan, "2001:db8::5")) {
		t.Error("the home network does not come first")
	}
}

func TestABusyDefaultPortIsPassedOver(t *testing.T) {
	first, err := listen("")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	second, err := listen("")
	if err != nil {
		t.Fatal(err)
	}
	defer second.Close()
	if !second.Addr().(*net.TCPAddr).IP.IsLoopback() {
		t.Errorf("the default is %v", second.Addr())
	}
	if _, err := listen(first.Addr().String()); err == nil || !strings.Contains(err.Error(), "--listen") {
		t.Errorf("a busy port that was asked for gives %v", err)
	}
}

func TestASecondLaunchPointsToTheFirst(t *testing.T) {
	r := newRig(t)
	var got Address
	if err := Run(context.Background(), r.options, func(at Address) { got = at }); err != nil || got != (Address{Local: r.url, Earlier: true}) {
		t.Errorf("got %+v, %v", got, err)
	}
}
