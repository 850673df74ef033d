package server

import (
	"bytes"
	"encoding/base64"
	"net/http"

	"rsc.io/qr"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table"
)

func (s *Server) qrCode(c *call) error {
	key := c.r.PathValue("id")
	if !s.app.Tables().Exists(key) {
		return table.ErrGone
	}
	image, err := s.linkImage("/t/" + key)
	if err == nil {
		send(c.w, http.StatusOK, "image/png", bytes.NewReader(image))
	}
	return err
}

// linkImage draws the link to a page, as a QR code in a PNG.
func (s *Server) linkImage(page string) ([]byte, error) {
	origin := s.shareOrigin()
	if origin == "" {
		return nil, api.Errorf(api.CodeConflict, "Friends cannot reach this server: let your network join, or start it with --listen :8080.")
	}
	code, err := qr.Encode(origin+page, qr.M)
	if err != nil {
		return nil, err
	}
	return code.PNG(), nil
}

// linkImageURL is linkImage as a data: URL, or "" if other devices cannot reach the server.
func (s *Server) linkImageURL(page string) string {
	image, err := s.linkImage(page)
	if err != nil {
		return ""
	}
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(image)
}
