package attempts

import (
	"errors"
	"sync/atomic"
	"time"

	"nukerisk/internal/app/progress"
	"nukerisk/internal/table/journal"
)

// A log is the [journal.Store] of one attempt. It belongs to its table's lock.
type log struct {
	store  progress.Store
	player journal.PlayerID
	puzzle string

	rows []journal.Row
	// stored is the progress that has been added to the store.
	stored    journal.Progress
	isDecided atomic.Bool
}

func (l *log) Create(_ journal.Keys, _ journal.Creator, batch journal.Batch) (int64, error) {
	return 0, l.Append(0, batch)
}

// Append stores any progress first, so that nobody is told that he has solved a puzzle unless that is kept.
func (l *log) Append(_ int64, batch journal.Batch) error {
	if batch.Summary != (journal.Summary{}) {
		if err := l.addProgress(batch.Summary.Progress); err != nil {
			return err
		}
		l.isDecided.Store(batch.Summary.Progress.Decided)
	}
	if batch.Anew {
		l.rows = nil
	}
	l.rows = append(l.rows, batch.Rows...)
	return nil
}

func (l *log) addProgress(now journal.Progress) (err error) {
	var step progress.Result
	if now.Moved && !l.stored.Moved {
		step.Tries = 1
	}
	if now.Help != l.stored.Help {
		step.Help = now.Help
	}
	if now.Solved && !l.stored.Solved {
		step.Solved = time.Now().UnixMilli()
	}
	if step != (progress.Result{}) {
		step.Puzzle = l.puzzle
		err = l.store.AddProgress(l.player, step)
	}
	if err == nil {
		l.stored = now
	}
	return err
}

func (l *log) Rows(int64) ([]journal.Row, error) { return l.rows, nil }

func (l *log) Members(int64) (journal.Members, error) {
	return journal.Members{l.player: journal.FirstHost}, nil
}

func (l *log) Delete(int64) error { return errors.ErrUnsupported }
