// Package printout works out a whole review on several cores, and writes it for the command line.
package printout

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/study/analyst"
)

// A Report is a whole review. It is what `nukerisk review --json` prints.
type Report struct {
	// Mistakes has the worst first, and so has Close, which are too close to call.
	Mistakes []api.Finding `json:"mistakes"`
	Close    []api.Finding `json:"close"`
	// Best is the best way on, if the game stops at a choice of a seat that is reviewed.
	Best  *api.Finding `json:"best,omitempty"`
	Seats []Seat       `json:"seats"`
	// Omitted counts the early turns of a long game, and TooLarge those with too many armies. Neither are judged.
	Omitted  int `json:"omitted"`
	TooLarge int `json:"tooLarge"`
}

// A Seat sums up the turns of one seat that were judged.
type Seat struct {
	Seat  wire.Seat `json:"seat"`
	Turns int       `json:"turns"`
	// Luck is what their dice added to its chance of winning.
	Luck float64 `json:"luck"`
}

// Work judges every part of a review, so many at once. It calls progress after each, one call at a time.
func Work(ctx context.Context, review *analyst.Review, workers int, progress func()) (*Report, error) {
	parts := make([]api.Analysis, review.Parts())
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	var telling sync.Mutex
	for i := range parts {
		group.Go(func() (err error) {
			if parts[i], err = review.Part(ctx, i); err == nil {
				telling.Lock()
				defer telling.Unlock()
				progress()
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	r := &Report{Mistakes: []api.Finding{}, Close: []api.Finding{}, Seats: []Seat{}}
	for i, part := range slices.Backward(parts) {
		r.add(wire.SeatOf(review.SeatOf(i)), part)
	}
	worstFirst := func(a, b api.Finding) int { return cmp.Compare(b.Loss, a.Loss) }
	slices.SortStableFunc(r.Mistakes, worstFirst)
	slices.SortStableFunc(r.Close, worstFirst)
	return r, nil
}

func (r *Report) add(seat wire.Seat, part api.Analysis) {
	if r.Omitted = part.Omitted; part.Finding != nil {
		part.Finding.Picture = nil
	}
	switch part.Grade {
	case api.GradeToPlay:
		r.Best = part.Finding
		return
	case api.GradeTooLarge:
		r.TooLarge++
		return
	case api.GradeMistake:
		r.Mistakes = append(r.Mistakes, *part.Finding)
	case api.GradeClose:
		r.Close = append(r.Close, *part.Finding)
	}
	i := slices.IndexFunc(r.Seats, func(s Seat) bool { return s.Seat == seat })
	if i < 0 {
		i, r.Seats = len(r.Seats), append(r.Seats, Seat{Seat: seat})
	}
	r.Seats[i].Turns++
	r.Seats[i].Luck = analyst.Rounded(r.Seats[i].Luck + part.Luck)
}
