package server

import (
	"encoding/base64"
	"net/http"

	"rsc.io/qr"

	"nukerisk/internal/app/catalogue"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table"
)

func (s *Server) catalogue(c call) error {
	offered := catalogue.New()
	offered.Version, offered.ShareOrigin = s.config.Version, s.config.ShareOrigin
	return c.answer(http.StatusOK, offered)
}

func (s *Server) listTables(c call) error {
	tables, err := s.hall.List(c.visitor.Device)
	return c.reply(api.TableList{Tables: tables}, err)
}

func (s *Server) unlistTable(c call) error {
	return c.confirm(s.hall.Unlist(c.PathValue("key"), c.visitor.Device))
}

func (s *Server) deleteTable(c call) error {
	return c.confirm(s.hall.Delete(c.PathValue("key"), c.visitor.Device))
}

// visiting handles a call at the table that its path names.
func (s *Server) visiting(handle func(call, *table.Visit) error) func(call) error {
	return func(c call) error {
		visit, err := s.hall.Visit(c.PathValue("key"), c.visitor)
		if err != nil {
			return err
		}
		defer visit.End()
		return handle(c, visit)
	}
}

func showTable(c call, visit *table.Visit) error {
	described, err := visit.Table()
	return c.reply(described, err)
}

func carry(c call, visit *table.Visit) error {
	var carried api.Carried
	if err := c.readJSON(&carried); err != nil {
		return err
	}
	return c.confirm(visit.Redeem(carried.Token))
}

func claimSeat(c call, visit *table.Visit) error {
	var claim api.SeatClaim
	if err := c.readJSON(&claim); err != nil {
		return err
	}
	return c.confirm(visit.ClaimSeat(claim))
}

func (s *Server) qrCode(c call, _ *table.Visit) error {
	if s.config.ShareOrigin == "" {
		return api.Errorf(api.CodeConflict, "Friends cannot reach this server: start it with --listen :8080.")
	}
	image, err := s.linkImage("/t/" + c.PathValue("key"))
	if err != nil {
		return err
	}
	c.ResponseWriter.Header().Set("Content-Type", "image/png")
	c.ResponseWriter.Write(image)
	return nil
}

// linkImage draws the link to a page, as a QR code in a PNG.
func (s *Server) linkImage(page string) ([]byte, error) {
	code, err := qr.Encode(s.config.ShareOrigin+page, qr.M)
	if err != nil {
		return nil, err
	}
	return code.PNG(), nil
}

// linkImageURL is linkImage as a data: URL, or "" if other devices cannot reach the server.
func (s *Server) linkImageURL(page string) string {
	if s.config.ShareOrigin == "" {
		return ""
	}
	image, err := s.linkImage(page)
	if err != nil {
		return ""
	}
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(image)
}
