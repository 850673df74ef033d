package server

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/idna"
)

// asBrowsersDo maps a host name to the ASCII that a browser sends for it.
var asBrowsersDo = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false))

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// ParsePublicURL reads the address in front of a proxy, or returns nil for none.
// It is spelt as a browser spells it in Host and Origin.
func ParsePublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	refuse := func(why string) (*url.URL, error) {
		return nil, fmt.Errorf("--public-url must be a scheme and a host, such as https://risk.example.org, but %q %s", text, why)
	}
	given, err := url.Parse(strings.TrimSuffix(text, "/"))
	switch {
	case err != nil:
		return refuse("is not a URL")
	case defaultPorts[given.Scheme] == "":
		return refuse("begins with neither http:// nor https://")
	case given.Hostname() == "":
		return refuse("has no host")
	case given.Path != "":
		return refuse("has a path")
	case given.User != nil || given.RawQuery != "" || given.Fragment != "":
		return refuse("has more than that")
	}
	host := given.Hostname()
	if net.ParseIP(host) == nil {
		if host, err = asBrowsersDo.ToASCII(host); err != nil {
			return refuse("has a host that is no valid name")
		}
	}
	port, err := strconv.ParseUint(cmp.Or(given.Port(), defaultPorts[given.Scheme]), 10, 16)
	if err != nil || port == 0 {
		return refuse("has a port outside 1 to 65535")
	}
	// A scheme's own port is left out.
	host = strings.TrimSuffix(net.JoinHostPort(host, fmt.Sprint(port)), ":"+defaultPorts[given.Scheme])
	return &url.URL{Scheme: given.Scheme, Host: host}, nil
}
