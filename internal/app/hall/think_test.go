package hall

import (
	"context"
	"errors"
	"runtime/debug"
	"strings"
	"testing"
	"testing/synctest"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/review"
	"nukerisk/internal/table"
)

// A wait for a full lane would never end, and so fail these tests.

func TestNoKindOfWorkHoldsUpAnother(t *testing.T) {
	withTable(t, api.Clock{}, func(t *testing.T, h *Hall, _ string) {
		kinds := map[string]func(work func() error) error{
			"bot":  func(work func() error) error { return h.Think(table.WorkBot, work) },
			"hint": func(work func() error) error { return h.Think(table.WorkHint, work) },
			"review": func(work func() error) error {
				return h.Review(t.Context(), recordOf(longRecord), func(*review.Game) error { return work() })
			},
			"upload": func(work func() error) error { return h.Upload(t.Context(), work) },
		}
		for name, run := range kinds {
			done := make(chan error)
			for other, hog := range kinds {
				for i := 0; other != name && i <= cap(h.lanes.bots); i++ {
					go hog(func() error { return <-done })
				}
			}
			synctest.Wait()
			ran := errors.New("ran")
			if err := run(func() error { return ran }); err != ran {
				t.Errorf("a %s gives %v", name, err)
			}
			close(done)
			synctest.Wait()
		}
	})
}

func TestAnUploadThatIsGivenUpIsNeverRead(t *testing.T) {
	withTable(t, api.Clock{}, func(t *testing.T, h *Hall, _ string) {
		done := make(chan error)
		defer close(done)
		go h.Upload(t.Context(), func() error { return <-done })
		synctest.Wait()
		ctx, giveUp := context.WithCancel(t.Context())
		giveUp()
		if err := h.Upload(ctx, func() error { return nil }); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func recordOf(size int) func() (*review.Game, error) {
	return func() (*review.Game, error) { return &review.Game{Record: strings.Repeat("#", size)}, nil }
}

func TestAVeryLongGameIsNeverInMemoryBesideAnUpload(t *testing.T) {
	withTable(t, api.Clock{}, func(t *testing.T, h *Hall, _ string) {
		uploaded, reviewed := make(chan error), make(chan int, 2)
		go h.Upload(t.Context(), func() error { return <-uploaded })
		for _, size := range []int{longRecord + 1, 1} {
			synctest.Wait()
			go h.Review(t.Context(), recordOf(size), func(g *review.Game) error {
				reviewed <- len(g.Record)
				return nil
			})
		}
		first := <-reviewed
		close(uploaded)
		if second := <-reviewed; first != 1 || second != longRecord+1 {
			t.Errorf("a game of %d bytes went before one of %d", first, second)
		}
	})
}

func TestTheCollectorIsFrugalOnlyDuringUploads(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(120))
	var during int
	frugally(func() error {
		frugally(func() error { return nil })
		during = debug.SetGCPercent(frugalPercent)
		return nil
	})
	if after := debug.SetGCPercent(120); during != frugalPercent || after != 120 {
		t.Errorf("it is at %d%%, and then at %d%%", during, after)
	}
}
