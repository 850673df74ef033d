package server

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"regexp"
	"strconv"

	"nukerisk/internal/server/certificate"
)

const (
	defaultHost = "127.0.0.1"
	defaultPort = 8080
	// sparePorts are tried in order, so that a restart tends to get the same one.
	sparePorts = 10
)

// listeners are a server's open ports. Only main is always there.
type listeners struct {
	main, redirect, metrics net.Listener
	// keeper has the certificate of main, if that speaks TLS.
	keeper *certificate.Keeper
}

// openListeners returns those that it has opened, even with an error.
func openListeners(options Options, public *url.URL) (d listeners, err error) {
	if options.HTTPS.Domain != "" {
		d, err = listenSecurely(options, public)
	} else {
		d.main, err = listen(options.Listen)
	}
	if err == nil && options.Metrics != "" {
		d.metrics, err = listenFor("--metrics", options.Metrics)
	}
	return d, err
}

func (d listeners) close() {
	for _, listener := range []net.Listener{d.main, d.redirect, d.metrics} {
		if listener != nil {
			listener.Close()
		}
	}
}

// listenFor opens the address that a flag stands for.
func listenFor(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("cannot listen on %s (a port below 1024 needs root or CAP_NET_BIND_SERVICE; or give %s a higher one, and forward to it): %w", address, flag, err)
	} else if err != nil {
		return nil, fmt.Errorf("cannot listen on %s (give %s a free HOST:PORT or :PORT): %w", address, flag, err)
	}
	return listener, nil
}

// listen opens address or, with none given, the first free port on loopback.
func listen(address string) (net.Listener, error) {
	if address != "" {
		return listenFor("--listen", address)
	}
	for port := defaultPort; port <= defaultPort+sparePorts; port++ {
		if listener, err := net.Listen("tcp", net.JoinHostPort(defaultHost, strconv.Itoa(port))); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", net.JoinHostPort(defaultHost, "0"))
}

func origin(ip net.IP, port int) string {
	return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(port))
}

// localOrigin is where this machine reaches a listener.
func localOrigin(bound *net.TCPAddr) string {
	if bound.IP.IsUnspecified() {
		return origin(net.ParseIP(defaultHost), bound.Port)
	}
	return origin(bound.IP, bound.Port)
}

// shareOrigin is where other machines reach a listener, or "" if they cannot.
func shareOrigin(bound *net.TCPAddr, outward func() net.IP) string {
	ip := bound.IP
	if ip.IsUnspecified() {
		ip = outward()
	}
	if !ip.IsGlobalUnicast() {
		return ""
	}
	return origin(ip, bound.Port)
}

// outwardIP is this machine's address on its network: the best of its running
// interfaces, or nil if it has none.
func outwardIP() net.IP {
	var best net.IP
	bestRank := 0
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok {
				if rank := rankInterface(each, network.IP); rank > bestRank {
					best, bestRank = network.IP, rank
				}
			}
		}
	}
	return best
}

// virtualInterface matches the bridges of containers and virtual machines,
// which friends cannot reach.
var virtualInterface = regexp.MustCompile(`(?i)^(docker|br-|bridge|virbr|veth|vmnet|vbox|virtualbox|vmware|lxc|lxd|cni|podman)`)

// rankInterface prefers IPv4 to IPv6, and a real network to a tunnel.
func rankInterface(each net.Interface, ip net.IP) int {
	if each.Flags&net.FlagRunning == 0 || !ip.IsGlobalUnicast() || virtualInterface.MatchString(each.Name) {
		return 0
	}
	rank := 1
	if ip.To4() != nil {
		rank += 2
	}
	if each.Flags&net.FlagBroadcast != 0 {
		rank++
	}
	return rank
}
