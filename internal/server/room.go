package server

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"strconv"
	"sync"
	"sync/atomic"

	"nukerisk/internal/protocol/api"
)

// A room is a second listener, on the host's network, that he opens and closes while
// the server runs. It starts closed, and a server that others reach anyway has none.
type room struct {
	// address is where to listen. With no IP it is the machine's on its network, and with no port any, the main listener's first.
	address  netip.AddrPort
	mainPort int
	outward  func() net.IP
	serve    func(context.Context, net.Listener) error
	log      *slog.Logger

	// listening is nil while the room is closed.
	listening atomic.Pointer[net.TCPAddr]

	mu       sync.Mutex
	lifetime context.Context
	lastPort int
	stop     func()
	serving  sync.WaitGroup
}

// ParseRoomAddress reads --listen-room: an IP address, with or without a port, or nothing.
func ParseRoomAddress(text string) (netip.AddrPort, error) {
	address, err := netip.ParseAddrPort(text)
	if ip, notBare := netip.ParseAddr(text); notBare == nil {
		address, err = netip.AddrPortFrom(ip, 0), nil
	}
	if text != "" && (err != nil || address.Addr().IsUnspecified()) {
		return address, fmt.Errorf("--listen-room must be one of this machine's addresses, such as 192.168.1.20 or 192.168.1.20:8080, not %q", text)
	}
	return address, nil
}

// origin is where the network reaches the room, or "" while it is closed.
func (r *room) origin() string {
	if at := r.listening.Load(); at != nil {
		return origin(at.IP, at.Port)
	}
	return ""
}

// open lets the network in, if it is not in yet.
func (r *room) open() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stop != nil || r.lifetime.Err() != nil {
		return nil
	}
	listener, err := r.listen()
	if err != nil {
		return err
	}
	at := listener.Addr().(*net.TCPAddr)
	// A server that is stopping lets requests finish, but a host who closes the room does not wait for his guests.
	admitting, stopAdmitting := context.WithCancel(r.lifetime)
	connected, disconnect := context.WithCancel(context.Background())
	r.lastPort = at.Port
	r.listening.Store(at)
	r.stop = func() {
		stopAdmitting()
		disconnect()
	}
	r.serving.Go(func() {
		if err := r.serve(admitting, severable{listener, connected}); err != nil {
			r.log.Error("the network can no longer join", "error", err)
		}
	})
	r.log.Info("open to the network", "address", at.String())
	return nil
}

// listen tries first for the port that the room last had, so that links and guests' pages work again.
func (r *room) listen() (listener net.Listener, err error) {
	ip := net.IP(r.address.Addr().AsSlice())
	if ip == nil {
		switch ip = r.outward(); {
		case ip == nil:
			return nil, api.Errorf(api.CodeConflict, "This computer is on no network. Join the same Wi-Fi as your friends, and try again.")
		case !ip.IsPrivate():
			return nil, api.Errorf(api.CodeConflict, "This computer’s address, %s, is not a private one, so more than your network might reach it. If you want that, start the server with --listen :%d.", ip, r.mainPort)
		}
	}
	ports := []int{int(r.address.Port())}
	if ports[0] == 0 {
		ports = []int{cmp.Or(r.lastPort, r.mainPort), 0}
	}
	for _, port := range ports {
		if listener, err = net.Listen("tcp", net.JoinHostPort(ip.String(), strconv.Itoa(port))); err == nil {
			return listener, nil
		}
	}
	return nil, api.Errorf(api.CodeConflict, "The server cannot listen on your network: %v.", err)
}

// close ends every connection that came from the network, and returns once no other can come.
func (r *room) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stop == nil {
		return
	}
	r.listening.Store(nil)
	r.stop()
	r.stop = nil
	r.serving.Wait()
	r.log.Info("closed to the network")
}

// wait returns when the room's lifetime has ended, and its last request with it.
func (r *room) wait() {
	<-r.lifetime.Done()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.serving.Wait()
}

// severable is a listener whose connections are closed when ctx ends. That includes WebSockets, which net/http forgets.
type severable struct {
	net.Listener
	ctx context.Context
}

func (l severable) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return severableConn{conn.(*net.TCPConn), context.AfterFunc(l.ctx, func() { conn.Close() })}, nil
}

type severableConn struct {
	*net.TCPConn
	release func() bool
}

func (c severableConn) Close() error {
	c.release()
	return c.TCPConn.Close()
}
