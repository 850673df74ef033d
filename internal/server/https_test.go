package server

import (
	"crypto/tls"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/server/certificate"
	"nukerisk/internal/testkit/acmetest"
)

// logged returns the address of the latest door that the log gives with those words.
func (r *rig) logged(words string) string {
	return lastOf(regexp.MustCompile(words+`" address=(\S+)`).FindAllStringSubmatch(r.log.String(), -1))[1]
}

func TestAGameOnADomainWithItsOwnCertificate(t *testing.T) {
	const public = "https://" + acmetest.Domain
	authority := acmetest.New(t, 3600)
	r := newRig(t, func(o *Options) {
		o.HTTPS = HTTPS{Domain: acmetest.Domain, ListenHTTP: "127.0.0.1:0", Directory: authority.Directory, Roots: authority.DirectoryRoots}
	})
	plain := func(path string) *http.Response {
		request, _ := http.NewRequest("GET", "http://"+r.logged("redirecting HTTP")+path, nil)
		request.Host = "other.example"
		response, err := new(http.Transport).RoundTrip(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		return response
	}
	if r.url != public || plain("/healthz").StatusCode != http.StatusServiceUnavailable || plain("/").StatusCode != http.StatusServiceUnavailable {
		t.Errorf("at %s, with no certificate yet, it is healthy or redirects", r.url)
	}
	authority.Aim(r.logged("redirecting HTTP"), r.logged("serving HTTPS"))
	for ; plain("/healthz").StatusCode != http.StatusOK; time.Sleep(50 * time.Millisecond) {
		if log := r.log.String(); strings.Contains(log, "cannot get") {
			t.Fatal(log)
		}
	}
	for _, path := range []string{"/t/key?x=%2F", "//other.example/"} {
		if response := plain(path); response.Header.Get("Location") != public+path || len(response.Cookies()) > 0 {
			t.Errorf("plain HTTP gets %v", response.Header)
		}
	}

	r.stop()
	r.start()
	playThrough(t, public, dialling(&http.Transport{TLSClientConfig: &tls.Config{RootCAs: authority.Roots}}, r.logged("serving HTTPS")))
	if log := r.log.String(); strings.Count(log, "asking for a certificate") != 1 {
		t.Errorf("the restart did not use the stored certificate:\n%s", log)
	}
}

func TestADomainIsANameAlone(t *testing.T) {
	for _, c := range []struct{ domain, public, want string }{
		{"Bücher.example.", "", "https://xn--bcher-kva.example"},
		{"risk.example", "https://risk.example:8443", "https://risk.example:8443"},
		{"risk.example", "https://other.example", "can only add a port"},
		{"risk.example", "http://risk.example", "can only add a port"},
		{"https://risk.example", "", "a public name alone"},
		{"risk.example:443", "", "a public name alone"},
		{"../risk.example", "", "a public name alone"},
		{"*.example", "", "a public name alone"},
		{"localhost", "", "a public name alone"},
		{"192.0.2.1", "", "a public name alone"},
	} {
		got, err := Options{PublicURL: c.public, HTTPS: HTTPS{Domain: c.domain, Directory: certificate.LetsEncrypt}}.Public()
		if err == nil && got.String() != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gives %v, %v", c, got, err)
		}
	}
}
