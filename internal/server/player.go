package server

import "nukerisk/internal/protocol/api"

// The routes of a player and his devices.

func (s *Server) showProfile(c call) error {
	profile, err := s.hall.Players().Profile(c.browser)
	return c.reply(profile, err)
}

func (s *Server) setName(c call) error {
	var naming api.Naming
	if err := c.readJSON(&naming); err != nil {
		return err
	}
	return c.confirm(s.hall.Players().SetName(c.browser, naming.Name))
}

func (s *Server) showCode(c call) (err error) {
	var request api.CodeRequest
	if err := c.readJSON(&request); err != nil {
		return err
	}
	var code string
	if request.Replace {
		code, err = s.hall.Players().ReplaceCode(c.browser)
		s.sockets.hangUpOn(func(b browser) bool { return b.Player == c.browser.Player && b != c.browser })
	} else {
		code, err = s.hall.Players().Code(c.browser)
	}
	return c.reply(api.PlayerCode{Code: code, QR: s.linkImageURL("/#code=" + code)}, err)
}

func (s *Server) linkDevice(c call) error {
	var request api.Linking
	if err := c.readJSON(&request); err != nil {
		return err
	}
	linked, err := s.hall.Players().Link(c.browser, request)
	if err == nil && !request.Preview {
		s.sockets.hangUpOn(func(b browser) bool { return b == c.browser })
	}
	return c.reply(linked, err)
}

func (s *Server) unlinkDevice(c call) error {
	err := s.hall.Players().Leave(c.browser)
	if err == nil {
		s.sockets.hangUpOn(func(b browser) bool { return b == c.browser })
	}
	return c.confirm(err)
}

func (s *Server) showRecord(c call) error {
	record, err := s.hall.Players().Record(c.browser)
	return c.reply(record, err)
}

func (s *Server) findGame(c call) error {
	key, err := s.hall.Players().Find(c.browser, c.PathValue("ref"))
	return c.reply(api.Created{Key: key}, err)
}

func (s *Server) showPush(c call) error {
	state, err := s.hall.Sender().State(string(c.browser.Own()))
	return c.reply(state, err)
}

func (s *Server) subscribe(c call) error {
	var subscription api.Subscription
	if err := c.readJSON(&subscription); err != nil {
		return err
	}
	return c.confirm(s.hall.Sender().Subscribe(c.browser.Link(), subscription))
}

func (s *Server) unsubscribe(c call) error {
	return c.confirm(s.hall.Sender().Unsubscribe(string(c.browser.Own())))
}
