package app

import (
	"nukerisk/internal/app/players"
	"nukerisk/internal/protocol/api"
)

func showRecord(c *call) error { return c.answer(players.Record(c.app.history, c.player())) }

func findGame(c *call) error {
	key, err := players.FindGame(c.app.history, c.player(), c.request.ID)
	return c.answer(api.Created{Key: key}, err)
}

// onServer makes an operation of one that needs devices to be linked.
func onServer(run func(*call, *players.Devices, players.Device) error) func(*call) error {
	return func(c *call) error {
		if c.app.devices == nil {
			return errNeedsServer
		}
		return run(c, c.app.devices, c.request.Caller.Device)
	}
}

func showProfile(c *call, all *players.Devices, own players.Device) error {
	return c.answer(all.Profile(own))
}

func setName(c *call, all *players.Devices, own players.Device) error {
	var naming api.Naming
	if err := c.decode(&naming); err != nil {
		return err
	}
	return all.SetName(own, naming.Name)
}

func showCode(c *call, all *players.Devices, own players.Device) error {
	var request api.CodeRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	get := all.Code
	if request.Replace {
		get = all.ReplaceCode
	}
	code, err := get(own)
	return c.answer(api.PlayerCode{Code: code, QR: c.app.config.QRCode("/#code=" + code)}, err)
}

func linkDevice(c *call, all *players.Devices, own players.Device) error {
	var request api.Linking
	if err := c.decode(&request); err != nil {
		return err
	}
	return c.answer(all.Link(own, request))
}

func unlinkDevice(_ *call, all *players.Devices, own players.Device) error { return all.Leave(own) }
