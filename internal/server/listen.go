package server

import (
	"fmt"
	"net"
	"regexp"
	"strconv"
)

const (
	defaultHost = "127.0.0.1"
	defaultPort = 8080
	// sparePorts are tried in order, so that a restart tends to get the same one.
	sparePorts = 10
)

// listen opens address or, with none given, the first free port on loopback.
func listen(address string) (net.Listener, error) {
	if address != "" {
		listener, err := net.Listen("tcp", address)
		if err != nil {
			return nil, fmt.Errorf("cannot listen on %s (give --listen a free HOST:PORT or :PORT): %w", address, err)
		}
		return listener, nil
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
