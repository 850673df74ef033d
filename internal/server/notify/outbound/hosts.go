package outbound

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Hosts are those that may be called. The zero value has none.
type Hosts []host

type host struct {
	// name is an address, or a name that may begin with "*.".
	name string
	port uint16
}

var nameShape = regexp.MustCompile(`^(\*\.)?([a-z0-9_-]+\.)*[a-z0-9_-]+$`)

// ParseHosts reads names and addresses, each with its port unless that is 443. "*.example.org" is every name under that one.
func ParseHosts(list ...string) (Hosts, error) {
	var hosts Hosts
	for _, text := range list {
		name, port, err := net.SplitHostPort(text)
		if err != nil {
			name, port = strings.Trim(text, "[]"), "443"
		}
		h := host{name: canonical(name)}
		_, notAddress := netip.ParseAddr(h.name)
		if h.port, err = parsePort(port); err != nil || notAddress != nil && !nameShape.MatchString(h.name) {
			return nil, fmt.Errorf("%q is not a host, such as ntfy.example.org, *.example.org or 192.168.1.5:8443", text)
		}
		hosts = append(hosts, h)
	}
	return hosts, nil
}

func parsePort(text string) (uint16, error) {
	port, err := strconv.ParseUint(text, 10, 16)
	return uint16(port), err
}

func canonical(name string) string {
	if address, err := netip.ParseAddr(name); err == nil {
		return address.Unmap().String()
	}
	return strings.ToLower(name)
}

func (hosts Hosts) allow(address *url.URL) bool {
	name := canonical(address.Hostname())
	port, err := parsePort(cmp.Or(address.Port(), "443"))
	return err == nil && slices.ContainsFunc(hosts, func(h host) bool {
		suffix, isPattern := strings.CutPrefix(h.name, "*")
		return h.port == port && (h.name == name || isPattern && nameShape.MatchString(name) && strings.HasSuffix(name, suffix))
	})
}

func (hosts Hosts) names(address netip.Addr) bool {
	return slices.ContainsFunc(hosts, func(h host) bool { return h.name == address.String() })
}

// reserved are the ranges that netip takes for public, and that are not, or that can wrap one that is not.
var reserved = func() (all []netip.Prefix) {
	for _, prefix := range []string{
		"0.0.0.0/8", "100.64.0.0/10", "192.0.0.0/24", "198.18.0.0/15", "240.0.0.0/4",
		"::/8", "100::/64", "2001::/32", "2002::/16", "fec0::/10",
	} {
		all = append(all, netip.MustParsePrefix(prefix))
	}
	return all
}()

// nat64 is how a network with only IPv6 reaches IPv4.
var nat64 = netip.MustParsePrefix("64:ff9b::/96")

func isPublic(address netip.Addr) bool {
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	return address.IsGlobalUnicast() && !address.IsPrivate() && address.Zone() == "" &&
		!slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(address) })
}
