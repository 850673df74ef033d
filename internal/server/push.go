package server

import (
	"net/http"

	"nukerisk/internal/protocol/api"
)

// The routes of a device's push messages.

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
