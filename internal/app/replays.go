package app

import (
	"cmp"
	"context"
	"io"

	"nukerisk/internal/study/review"
	"nukerisk/internal/table"
)

// These operations take or give a whole game, so each waits for its turn.

// inTurn is visiting, once it is the caller's turn.
func inTurn(run func(*call, *table.Visit) error) func(*call) error {
	return func(c *call) error {
		if err := c.takeTurn(); err != nil {
			return err
		}
		return visiting(run)(c)
	}
}

// reviewing answers with what write makes of a table's game.
func reviewing(write func(*review.Game, context.Context, io.Writer) error) func(*call) error {
	return inTurn(func(c *call, visit *table.Visit) error {
		return c.app.queues.Review(c.ctx, visit.Review, func(played *review.Game) error {
			if err := played.SeenBy(c.request.Side); err != nil {
				return err
			}
			played.Chances = &c.app.chances
			return write(played, c.ctx, c.out)
		})
	})
}

func download(c *call, visit *table.Visit) error {
	return c.app.queues.Reviews.Run(c.ctx, func() (err error) {
		var text string
		if c.fileName, text, err = visit.Record(); err == nil {
			_, err = io.WriteString(c.out, text)
		}
		return err
	})
}

func replayFile(c *call) error {
	return c.upload(func() error {
		file, err := c.body()
		if err != nil {
			return err
		}
		uploaded, err := review.Upload(c.ctx, file)
		if err == nil {
			err = uploaded.SeenBy(c.request.Side)
		}
		if err != nil {
			return err
		}
		if uploaded.Map.Drawing == nil {
			uploaded.Map = cmp.Or(c.app.maps.Recognise(c.player(), uploaded.Map.Board), uploaded.Map)
		}
		uploaded.Chances = &c.app.chances
		return uploaded.WriteReplay(c.ctx, c.out)
	})
}
