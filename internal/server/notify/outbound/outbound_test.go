package outbound

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

var errNoNetwork = errors.New("this test has no network")

// call asks a guard to call an address, whose name has some addresses, and returns those that it would have dialled.
func call(t *testing.T, hosts []string, address string, resolved ...string) (dialled []string, err error) {
	t.Helper()
	allowed, err := ParseHosts(hosts...)
	if err != nil {
		t.Fatal(err)
	}
	guard := New(allowed, Network{
		Resolve: func(context.Context, string) (all []netip.Addr, _ error) {
			for _, text := range resolved {
				all = append(all, netip.MustParseAddr(text))
			}
			return all, nil
		},
		Dial: func(_ context.Context, to netip.AddrPort) (net.Conn, error) {
			dialled = append(dialled, to.String())
			return nil, errNoNetwork
		},
	})
	if _, err := guard.Check(address); err != nil {
		return nil, err
	}
	request, _ := http.NewRequest(http.MethodPost, address, nil)
	_, err = guard.Do(request)
	return dialled, err
}

func isRefusal(err error, words string) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && strings.Contains(refusal.Error(), words)
}

const public = "203.0.113.7"

func TestOnlyHTTPSOnAnAllowedHostIsCalled(t *testing.T) {
	hosts := []string{"chat.example", "*.push.example", "own.example:8443"}
	for address, words := range map[string]string{
		"http://chat.example/a":                             "https://",
		"chat.example/a":                                    "not a web address",
		"https://chat.example:x/a":                          "not a web address",
		"https://chat.example@other.example/a":              "user name",
		"https://chat.example.other.example/a":              "does not call chat.example.other.example",
		"https://other.example/chat.example":                "does not call",
		"https://sub.chat.example/a":                        "does not call",
		"https://push.example/a":                            "does not call",
		"https://notpush.example/a":                         "does not call",
		"https://[::1%25a.push.example]/a":                  "does not call",
		"https://chat.example:8443/a":                       "does not call chat.example:8443",
		"https://own.example/a":                             "--notify-hosts",
		"https://" + public + "/a":                          "does not call",
		"https://chat.example/" + strings.Repeat("a", 3000): "at most",
	} {
		if dialled, err := call(t, hosts, address, public); dialled != nil || !isRefusal(err, words) {
			t.Errorf("%.50s: dialled %v, and got %v", address, dialled, err)
		}
	}
	for address, want := range map[string]string{
		"https://chat.example/secret": ":443", "https://CHAT.example:443/secret": ":443",
		"https://a.b.push.example/secret": ":443", "https://own.example:8443/secret": ":8443",
	} {
		dialled, err := call(t, hosts, address, public)
		if !slices.Equal(dialled, []string{public + want}) || !errors.Is(err, errNoNetwork) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: dialled %v, and got %v", address, dialled, err)
		}
	}
}

func TestAPrivateAddressIsCalledOnlyIfItIsNamed(t *testing.T) {
	for _, private := range []string{
		"127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.5", "169.254.1.1", "100.64.0.1", "198.18.0.1", "224.0.0.1", "255.255.255.255",
		"::1", "::", "fd00::1", "fe80::1", "fec0::1", "::ffff:10.1.2.3", "64:ff9b::a01:203", "64:ff9b:1::1", "2002:a01:203::1", "::a01:203",
	} {
		if dialled, err := call(t, []string{"chat.example"}, "https://chat.example/a", private); dialled != nil || !isRefusal(err, "private address") {
			t.Errorf("%s: dialled %v, and got %v", private, dialled, err)
		}
		if dialled, _ := call(t, []string{"chat.example"}, "https://chat.example/a", private, public); !slices.Equal(dialled, []string{public + ":443"}) {
			t.Errorf("%s beside a public address: dialled %v", private, dialled)
		}
		if dialled, _ := call(t, []string{"chat.example", private}, "https://chat.example/a", "10.9.9.9", private); len(dialled) != 1 || strings.Contains(dialled[0], "10.9.9.9") {
			t.Errorf("%s, once it is named: dialled %v", private, dialled)
		}
	}
	if dialled, _ := call(t, []string{"chat.example"}, "https://chat.example/a", "64:ff9b::cb00:7107"); len(dialled) != 1 {
		t.Error("a public address is not reached through NAT64")
	}
}

func TestAListOfHostsSaysWhatIsWrongWithIt(t *testing.T) {
	for _, text := range []string{"", "https://ntfy.example", "ntfy.example/topic", "*", "a.*.example", "ntfy.example:99999", "10.0.0.0/8"} {
		if _, err := ParseHosts(text); err == nil || !strings.Contains(err.Error(), "is not a host") {
			t.Errorf("%q: %v", text, err)
		}
	}
}
