package work

import (
	"context"
	"errors"
	"runtime/debug"
	"strings"
	"testing"
	"testing/synctest"

	"nukerisk/internal/study/review"
)

// A wait for a full queue would never end, and so fail these tests.

func TestNoKindOfWorkHoldsUpAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueues()
		kinds := map[string]func(work func() error) error{
			"bot":  func(work func() error) error { return q.Bots.Run(t.Context(), work) },
			"hint": func(work func() error) error { return q.Hints.Run(t.Context(), work) },
			"review": func(work func() error) error {
				return q.Review(t.Context(), recordOf(LongRecord), func(*review.Game) error { return work() })
			},
			"upload": func(work func() error) error { return q.Upload(t.Context(), work) },
		}
		for name, run := range kinds {
			done := make(chan error)
			for other, hog := range kinds {
				for i := 0; other != name && i <= cap(q.Bots); i++ {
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
	synctest.Test(t, func(t *testing.T) {
		q := NewQueues()
		done := make(chan error)
		defer close(done)
		go q.Upload(t.Context(), func() error { return <-done })
		synctest.Wait()
		ctx, giveUp := context.WithCancel(t.Context())
		giveUp()
		if err := q.Upload(ctx, func() error { return nil }); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func recordOf(size int) func() (*review.Game, error) {
	return func() (*review.Game, error) { return &review.Game{Record: strings.Repeat("#", size)}, nil }
}

func TestAVeryLongGameIsNeverInMemoryBesideAnUpload(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueues()
		uploaded, reviewed := make(chan error), make(chan int, 2)
		go q.Upload(t.Context(), func() error { return <-uploaded })
		for _, size := range []int{LongRecord + 1, 1} {
			synctest.Wait()
			go q.Review(t.Context(), recordOf(size), func(g *review.Game) error {
				reviewed <- len(g.Record)
				return nil
			})
		}
		first := <-reviewed
		close(uploaded)
		if second := <-reviewed; first != 1 || second != LongRecord+1 {
			t.Errorf("a game of %d bytes went before one of %d", first, second)
		}
	})
}

func TestTheCollectorIsEagerOnlyDuringUploads(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(120))
	var during int
	withEagerGC(func() error {
		withEagerGC(func() error { return nil })
		during = debug.SetGCPercent(eagerPercent)
		return nil
	})
	if after := debug.SetGCPercent(120); during != eagerPercent || after != 120 {
		t.Errorf("it is at %d%%, and then at %d%%", during, after)
	}
}
