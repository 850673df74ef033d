package app

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/realboard"
)

func reportRealBoard(c *call) error {
	var query api.RealBoardQuery
	if err := c.decode(&query); err != nil {
		return err
	}
	return c.answer(realboard.Report(query))
}
