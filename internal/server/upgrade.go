package server

import (
	"bufio"
	"net"
	"net/http"
)

// socketReadBuffer holds a usual request. A longer one is read past it.
const socketReadBuffer = 256

// A thriftyUpgrade hands over its connection with a smaller buffer than net/http's, since a socket
// keeps it for as long as it is open.
type thriftyUpgrade struct{ http.ResponseWriter }

func (u thriftyUpgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(u.ResponseWriter).Hijack()
	if err != nil || buffers.Reader.Buffered() > 0 {
		return conn, buffers, err
	}
	return conn, bufio.NewReadWriter(bufio.NewReaderSize(conn, socketReadBuffer), buffers.Writer), nil
}
