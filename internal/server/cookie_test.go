package server

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/testkit/servertest"
)

// A forgetful browser leaves its cookies out of so many requests, and keeps those that come back.
type forgetful struct {
	*testing.T
	url     string
	jar     http.CookieJar
	forgets int
}

func (f *forgetful) RoundTrip(r *http.Request) (*http.Response, error) {
	if f.forgets > 0 {
		f.forgets--
		r.Header.Del("Cookie")
	}
	return http.DefaultTransport.RoundTrip(r)
}

func (f *forgetful) get(path string) {
	response, err := (&http.Client{Jar: f.jar, Transport: f}).Get(f.url + path)
	if err != nil {
		f.Fatal(err)
	}
	response.Body.Close()
}

// cookies returns the secret under the usual name, and counts the spares.
func (f *forgetful) cookies() (secret string, spares int) {
	address, _ := url.Parse(f.url)
	for _, cookie := range f.jar.Cookies(address) {
		if cookie.Name == cookieName {
			secret = cookie.Value
		} else if strings.Contains(cookie.Name, "-spare-") {
			spares++
		}
	}
	return secret, spares
}

func TestARequestWithoutTheCookieCostsNoIdentity(t *testing.T) {
	r := newRig(t)
	host := r.device()
	host.Create(alone)
	const page, list = "/", "/api/v1/tables"
	// A browser that was last here before there were spares has only the usual cookie.
	for name, visit := range map[string]struct{ remembered, forgotten []string }{
		"its first page":       {nil, []string{page}},
		"a later page":         {[]string{page}, []string{page}},
		"a request":            {[]string{list}, []string{list}},
		"a page and all on it": {[]string{page}, []string{page, list, list, list}},
	} {
		jar, _ := cookiejar.New(nil)
		address, _ := url.Parse(r.url)
		jar.SetCookies(address, []*http.Cookie{{Name: cookieName, Value: host.Secret()}})
		browser := &forgetful{T: t, url: r.url, jar: jar}
		for _, path := range visit.remembered {
			browser.get(path)
		}
		browser.forgets = len(visit.forgotten)
		for _, path := range append(visit.forgotten, list) {
			browser.get(path)
		}
		if secret, spares := browser.cookies(); secret != host.Secret() || spares != 1 {
			t.Errorf("after %s without it, the browser has the secret %q and %d spares", name, secret, spares)
		}
	}
}

func TestAnOlderSecretWithNothingDoesNotHideNewerGames(t *testing.T) {
	r := newRig(t)
	host := r.device()
	key := host.Create(alone)
	cookies := "nukerisk-plain-spare-1=" + guestSecret + "; nukerisk-plain-spare-2=" + host.Secret()
	if _, list := r.fetch("GET", "/api/v1/tables", "Cookie", cookies); servertest.Decode[api.TableList](t, []byte(list)).Tables[0].Key != key {
		t.Errorf("the list is %s", list)
	}
}
