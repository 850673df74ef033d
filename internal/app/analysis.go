package app

import (
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/analyst"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table"
)

// A file grows as JSON, where each line break takes two bytes.
const maxAnalysisBytes = 2 * review.MaxFileBytes

// analyse judges one turn, of the table that the request names or of the record that it holds.
func analyse(c *call) error {
	var asked analysisRequest
	read := asked.readFile
	if c.request.ID != "" {
		read = inTurn(asked.readTable)
	}
	if err := read(c); err != nil {
		return err
	}
	return c.app.queues.Trials.Run(c.ctx, func() error { return c.answer(asked.review.Part(c.ctx, asked.part)) })
}

// An analysisRequest is what is kept of a request while it waits for a core: some turns, and no whole game.
type analysisRequest struct {
	review *analyst.Review
	part   int
}

func (r *analysisRequest) readFile(c *call) error {
	return c.upload(func() error {
		var query api.AnalysisQuery
		if err := c.decode(&query); err != nil {
			return err
		} else if len(query.Record) > review.MaxFileBytes {
			return TooLarge(review.MaxFileBytes)
		}
		played, err := review.Upload(c.ctx, []byte(query.Record))
		if err != nil {
			return err
		}
		return r.read(c, played, query)
	})
}

func (r *analysisRequest) readTable(c *call, visit *table.Visit) error {
	var query api.AnalysisQuery
	if c.request.Body.Size() > MaxMessageBytes {
		return TooLarge(MaxMessageBytes)
	} else if err := c.decode(&query); err != nil {
		return err
	} else if query.Record != "" {
		return api.Errorf(api.CodeInvalid, "A table's game is reviewed by its key alone, with no record.")
	}
	return c.app.queues.Review(c.ctx, visit.Review, func(played *review.Game) error {
		if !played.Open {
			return api.Errorf(api.CodeConflict, "A game can be reviewed once it is over.")
		}
		return r.read(c, played, query)
	})
}

func (r *analysisRequest) read(c *call, played *review.Game, query api.AnalysisQuery) (err error) {
	if query.Seat.InGame() == game.Nobody {
		return api.Errorf(api.CodeInvalid, "A review is of one seat, and %.20q is none.", query.Seat)
	}
	r.part = query.Part
	r.review, err = analyst.Open(c.ctx, played, query.Seat.InGame())
	return err
}
