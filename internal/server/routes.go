package server

import (
	"net/http"

	"rsc.io/qr"

	"nukerisk/internal/api"
	"nukerisk/internal/table"
)

func (s *Server) catalogue(c call) error {
	catalogue := table.Catalogue()
	catalogue.Version, catalogue.ShareOrigin = s.config.Version, s.config.ShareOrigin
	return c.answer(http.StatusOK, catalogue)
}

func (s *Server) listTables(c call) error {
	tables, err := s.hall.List(c.visitor.Device)
	if err != nil {
		return err
	}
	return c.answer(http.StatusOK, api.TableList{Tables: tables})
}

func (s *Server) unlistTable(c call) error {
	if err := s.hall.Unlist(c.PathValue("key"), c.visitor.Device); err != nil {
		return err
	}
	c.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) deleteTable(c call) error {
	if err := s.hall.Delete(c.PathValue("key"), c.visitor.Device); err != nil {
		return err
	}
	c.WriteHeader(http.StatusNoContent)
	return nil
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
	if err != nil {
		return err
	}
	return c.answer(http.StatusOK, described)
}

func carry(c call, visit *table.Visit) error {
	var carried api.Carried
	if err := c.readJSON(&carried); err != nil {
		return err
	}
	if err := visit.Redeem(carried.Token); err != nil {
		return err
	}
	c.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) qrCode(c call, _ *table.Visit) error {
	if s.config.ShareOrigin == "" {
		return api.Errorf(api.CodeConflict, "Friends cannot reach this server: start it with --listen :8080.")
	}
	image, err := s.linkImage(c.PathValue("key"))
	if err != nil {
		return err
	}
	c.ResponseWriter.Header().Set("Content-Type", "image/png")
	c.ResponseWriter.Write(image)
	return nil
}

// linkImage draws the link to a table's page, as a QR code in a PNG.
func (s *Server) linkImage(page string) ([]byte, error) {
	code, err := qr.Encode(s.config.ShareOrigin+"/t/"+page, qr.M)
	if err != nil {
		return nil, err
	}
	return code.PNG(), nil
}
