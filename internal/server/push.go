package server

import (
	"net/http"

	"nukerisk/internal/protocol/api"
)

// The routes of a device's push messages, and of test alerts.

func (s *Server) showPush(c *call) error {
	state, err := s.sender.State(c.caller.Device.ID())
	if err == nil {
		sendJSON(c.w, http.StatusOK, state)
	}
	return err
}

func (s *Server) subscribe(c *call) error {
	var subscription api.Subscription
	if err := c.readJSON(&subscription); err != nil {
		return err
	}
	return c.confirm(s.sender.Subscribe(c.caller.Device.Link(), subscription))
}

func (s *Server) unsubscribe(c *call) error {
	return c.confirm(s.sender.Unsubscribe(c.caller.Device.ID()))
}

func (s *Server) testPush(c *call) error {
	if err := s.meter.testAlert(c.caller.Address); err != nil {
		return err
	}
	return c.confirm(s.sender.TestPush(c.r.Context(), c.caller.Device.ID()))
}

func (s *Server) testWebhook(c *call) error {
	table, address, err := s.app.Tables().Webhook(c.r.PathValue("id"), c.caller.Device.Player)
	if err == nil {
		err = s.meter.testAlert(c.caller.Address)
	}
	if err != nil {
		return err
	}
	return c.confirm(s.sender.TestWebhook(c.r.Context(), table, address))
}
