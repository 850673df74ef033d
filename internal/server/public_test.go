package server

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/testkit/servertest"
)

func TestThePublicURLIsSpeltAsBrowsersSpellIt(t *testing.T) {
	for given, want := range map[string]string{
		"https://bücher.example":        "https://xn--bcher-kva.example",
		"HTTPS://Straße.example:443/":   "https://xn--strae-oqa.example",
		"http://xn--bcher-kva.example":  "http://xn--bcher-kva.example",
		"http://my_laptop:8080":         "http://my_laptop:8080",
		"http://[2001:db8::5]:80":       "http://[2001:db8::5]",
		"http://192.168.1.20:443":       "http://192.168.1.20:443",
		"https://bücher.example/risk":   "has a path",
		"risk.example":                  "neither http:// nor https://",
		"https://:443":                  "has no host",
		"https://ann@risk.example":      "has more than that",
		"https://risk.example:99999":    "1 to 65535",
		"https://risk example":          "is not a URL",
		"https://risk.\u0301example.de": "no valid name",
	} {
		if got, err := ParsePublicURL(given); err == nil && got.String() != want || err != nil && !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s gives %v, %v", given, got, err)
		}
	}
}

// A browser that holds a Secure cookie for a host name drops a plain one of the same name.
func TestASecureCookieOnAnotherPortCostsNoSeat(t *testing.T) {
	r := newRig(t)
	host := r.device()
	key := host.Create(from(duel, "red:person blue:recruit"))
	// A cookie of the first release gains its twin at the next page.
	response, _ := r.fetch("GET", "/", "Cookie", cookieName+"="+host.Secret())
	var kept []string
	for _, cookie := range response.Cookies() {
		if cookie.Name != cookieName {
			kept = append(kept, cookie.Name+"="+cookie.Value)
		}
	}
	if _, list := r.fetch("GET", "/api/v1/tables", "Cookie", strings.Join(kept, "; ")); !strings.Contains(list, key) {
		t.Errorf("with %q the list is %s", kept, list)
	}
}

// asBrowser sends a page's origin with each request, and keeps the cookies that it is sent.
type asBrowser struct {
	http.RoundTripper
	origin string
	set    *[]*http.Cookie
}

func (b asBrowser) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Origin", b.origin)
	response, err := b.RoundTripper.RoundTrip(request)
	if err == nil {
		*b.set = append(*b.set, response.Cookies()...)
	}
	return response, err
}

// dialling sends every connection of a transport to one listener, whatever name was asked for.
func dialling(transport *http.Transport, address string) *http.Transport {
	transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, address)
	}
	return transport
}

// playThrough plays a game to its end between two browsers that know only a public address.
func playThrough(t *testing.T, public string, transport http.RoundTripper) {
	var set []*http.Cookie
	host, guest := servertest.NewDevice(t, public), servertest.NewDevice(t, public)
	host.Use(asBrowser{transport, public, &set})
	guest.Use(asBrowser{transport, public, &set})
	if share := servertest.Decode[api.Catalogue](t, guest.Must("GET /catalogue", nil)).ShareOrigin; share != public {
		t.Errorf("invitations name %s", share)
	}
	key := host.Create(from("rules classic\nplayers red blue\nrest red 1\nat brazil red 900\nat peru blue 1\nturn blue\n", "red:person blue:open"))
	red, blue := host.Open(key), guest.Open(key)
	blue.Do(api.Request{Sit: &api.Sit{Seat: wire.Blue}})
	red.Do(api.Request{Start: true})
	blue.Play("blue place peru 3", "blue end")
	red.AwaitMove()
	red.Conn.CloseNow()
	red = host.Open(key)
	for red.Legal.Step == wire.StepBuild {
		red.Play(servertest.Choose(red.Legal))
	}
	for red.Play("red blitz brazil peru"); !red.Over(); {
		red.Play(servertest.Choose(red.Legal))
	}
	if blue.Until(blue.Over); blue.Table.Result.Winners[0] != wire.Red {
		t.Errorf("the result is %+v", blue.Table.Result)
	}
	if replay := servertest.Decode[api.Replay](t, guest.Must("GET /tables/"+key+"/replay", nil)); len(replay.Frames) != blue.Position+1 {
		t.Errorf("the replay has %d frames, at position %d", len(replay.Frames), blue.Position)
	}
	// Each of the two devices has its secret and a spare.
	if len(set) != 4 || slices.ContainsFunc(set, func(c *http.Cookie) bool { return !c.Secure }) {
		t.Errorf("the cookies are %v", set)
	}
}

func TestAGameThroughATLSProxy(t *testing.T) {
	const public = "https://example.com" // the name on httptest's certificate
	r := newRig(t, func(o *Options) { o.PublicURL = public })
	behind, _ := url.Parse(r.url)
	proxy := httptest.NewTLSServer(httputil.NewSingleHostReverseProxy(behind))
	t.Cleanup(proxy.Close)
	playThrough(t, public, dialling(proxy.Client().Transport.(*http.Transport), proxy.Listener.Addr().String()))
}
