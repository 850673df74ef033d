// Package servertest is a client of the API, for tests.
package servertest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
)

// patience is how long anything may take, on the busiest machine.
const patience = time.Minute

// A Device is one browser: it has a cookie, and keeps all that it is sent.
type Device struct {
	// URL is the server's. Change it when the server moves.
	URL     string
	Traffic bytes.Buffer

	t      testing.TB
	client *http.Client
}

// NewDevice returns a device that the server has never seen.
func NewDevice(t testing.TB, url string) *Device {
	jar, _ := cookiejar.New(nil)
	return &Device{URL: url, t: t, client: &http.Client{Jar: jar}}
}

// Use sends the device's requests by another way.
func (d *Device) Use(transport http.RoundTripper) { d.client.Transport = transport }

// Secret returns the device's cookie.
func (d *Device) Secret() string {
	cookies := d.client.Jar.Cookies(must(url.Parse(d.URL)))
	return cookies[slices.IndexFunc(cookies, func(c *http.Cookie) bool { return c.Name == "nukerisk" })].Value
}

// SetSecret makes the device one that the server has seen before.
func (d *Device) SetSecret(secret string) {
	address, cookies := must(url.Parse(d.URL)), []*http.Cookie{{Name: "nukerisk", Value: secret}}
	for _, old := range d.client.Jar.Cookies(address) {
		if strings.Contains(old.Name, "-spare-") {
			cookies = append(cookies, &http.Cookie{Name: old.Name, MaxAge: -1})
		}
	}
	d.client.Jar.SetCookies(address, cookies)
}

// Call makes a request such as "GET /tables". A string is sent as it is, and
// any other body as JSON. It returns the answer's body, or its refusal.
func (d *Device) Call(route string, body any) ([]byte, *api.Error) {
	d.t.Helper()
	text, isText := body.(string)
	if !isText && body != nil {
		text = string(must(json.Marshal(body)))
	}
	method, path, _ := strings.Cut(route, " ")
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	response, err := d.client.Do(must(http.NewRequestWithContext(ctx, method, d.URL+"/api/v1"+path, strings.NewReader(text))))
	if err != nil {
		d.t.Fatalf("%s: %v", route, err)
	}
	defer response.Body.Close()
	answer := must(io.ReadAll(response.Body))
	fmt.Fprintf(&d.Traffic, "%s\n", answer)
	if response.StatusCode < http.StatusBadRequest {
		return answer, nil
	}
	return nil, &Decode[api.Failure](d.t, answer).Error
}

// Must is Call for a request that must succeed.
func (d *Device) Must(route string, body any) []byte {
	d.t.Helper()
	answer, refusal := d.Call(route, body)
	if refusal != nil {
		d.t.Fatalf("%s: %s: %v", route, refusal.Code, refusal)
	}
	return answer
}

// Create opens a table and returns its key.
func (d *Device) Create(table api.NewTable) string {
	d.t.Helper()
	return Decode[api.Created](d.t, d.Must("POST /tables", table)).Key
}

// Tables returns the device's list.
func (d *Device) Tables() []api.Summary {
	d.t.Helper()
	return Decode[api.TableList](d.t, d.Must("GET /tables", nil)).Tables
}

// Decode reads the server's JSON, in which nothing may be null.
func Decode[T any](t testing.TB, text []byte) *T {
	t.Helper()
	value := new(T)
	if err := json.Unmarshal(text, value); err != nil || bytes.Contains(text, []byte(`":null`)) {
		t.Fatalf("the server sent %.2000s (%v)", text, err)
	}
	return value
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
