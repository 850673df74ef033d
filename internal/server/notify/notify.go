// Package notify sends the alerts that tables have left in the store's outbox,
// as Web Push messages and to webhooks. No table ever waits for it.
package notify

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"nukerisk/internal/server/notify/outbound"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table/journal"
)

// Config is what an operator chooses.
type Config struct {
	Hosts Hosts
	// Origin is where players reach the server just now, or "" if they cannot.
	Origin  func() string
	Network outbound.Network
}

// Tables are what a sender needs to know of those in play, by their keys.
type Tables interface {
	IsLooking(key string, person journal.Person) bool
	// DropWebhook is told of an address that its service has disowned.
	DropWebhook(key, address string) error
	// ReportWebhook is told why a post to an address did not arrive.
	ReportWebhook(key, address, trouble string) error
}

// A Sender empties a store's outbox.
type Sender struct {
	store          *sqlite.Store
	log            *slog.Logger
	origin         func() string
	push, webhooks *outbound.Guard
	tokens         tokens
	pacer          pacer

	// These belong to Run. busy are the recipients with a letter on its way, and
	// quiet is until when each has asked to be left alone.
	tables Tables
	busy   map[string]bool
	quiet  map[string]time.Time
}

// New makes a sender, which sends nothing until it is run.
func New(db *sqlite.Store, config Config, log *slog.Logger) *Sender {
	return &Sender{
		store: db, log: log, origin: config.Origin,
		push: outbound.New(config.Hosts.push, config.Network), webhooks: outbound.New(config.Hosts.webhooks, config.Network),
		busy: map[string]bool{}, quiet: map[string]time.Time{},
	}
}

const (
	maxCalls = 16
	// storeRetry is the wait before a failing disk is tried again.
	storeRetry = 30 * time.Second
	// longestSleep bounds how late a letter is when timers have stood still, as on a sleeping laptop.
	longestSleep = 10 * time.Minute
)

// A receipt says that a call has ended, and when its recipient may have the next.
type receipt struct {
	recipient string
	next      time.Time
}

// Run sends letters as they fall due, until ctx ends. One that is cut off then is sent after the restart.
func (s *Sender) Run(ctx context.Context, tables Tables) {
	s.tables = tables
	var calls sync.WaitGroup
	defer s.push.Close()
	defer s.webhooks.Close()
	defer calls.Wait()
	receipts := make(chan receipt, maxCalls)
	for {
		wait := s.dispatch(func(l sqlite.Letter, quiet time.Time) {
			calls.Go(func() { receipts <- receipt{l.Recipient, s.handle(ctx, l, quiet)} })
		})
		var again <-chan time.Time
		if wait > 0 {
			again = time.After(min(wait, longestSleep))
		}
		select {
		case <-ctx.Done():
			return
		case r := <-receipts:
			delete(s.busy, r.recipient)
			s.quiet[r.recipient] = r.next
		case <-s.store.Posted():
		case <-again:
		}
	}
}

// dispatch starts the letters that are due, one at a time for each recipient.
// It returns the wait for the next, or 0 if only news can bring one.
func (s *Sender) dispatch(start func(l sqlite.Letter, quiet time.Time)) time.Duration {
	maps.DeleteFunc(s.quiet, func(_ string, until time.Time) bool { return !until.After(time.Now()) })
	for len(s.busy) < maxCalls {
		letters, err := s.store.Letters(maxCalls-len(s.busy), slices.AppendSeq([]string{}, maps.Keys(s.busy)))
		if err != nil {
			s.log.Error("cannot read the outbox", "error", err)
			return storeRetry
		} else if len(letters) == 0 {
			break
		}
		for _, l := range letters {
			if wait := time.Until(time.UnixMilli(l.Due)); wait > 0 {
				return wait
			} else if !s.busy[l.Recipient] {
				s.busy[l.Recipient] = true
				start(l, s.quiet[l.Recipient])
			}
		}
	}
	return 0
}

// handle tries a letter, stores what came of it, and returns when its recipient may have the next.
func (s *Sender) handle(ctx context.Context, l sqlite.Letter, quiet time.Time) time.Time {
	result := outcome{verdict: again, next: quiet}
	if !quiet.After(time.Now()) {
		if result = s.send(ctx, l); !result.isPaced {
			l.Attempts++
		}
	}
	if ctx.Err() != nil && result.verdict == again {
		return result.next
	}
	// Until that is stored the recipient stays busy, or a full disk would have the letter sent again and again.
	for err := s.settle(l, result); err != nil && !errors.Is(err, sqlite.ErrClosed); err = s.settle(l, result) {
		s.log.Error("cannot update the outbox", "error", err)
		select {
		case <-ctx.Done():
			return result.next
		case <-time.After(storeRetry):
		}
	}
	return result.next
}

func (s *Sender) send(ctx context.Context, l sqlite.Letter) outcome {
	switch person := cmp.Or(l.Person, l.Calls); {
	case time.Now().UnixMilli() >= l.Expires:
		return outcome{}
	case person != 0 && s.tables.IsLooking(l.TableKey, person):
		return outcome{}
	case l.Person == 0:
		return s.post(ctx, l)
	}
	return s.pushTo(ctx, l)
}

func (s *Sender) settle(l sqlite.Letter, result outcome) (err error) {
	switch {
	case result.verdict == again && result.next.UnixMilli() < l.Expires:
		return s.store.Postpone(l, result.next.UnixMilli()+1)
	case result.verdict == gone && l.Person == 0:
		err = s.tables.DropWebhook(l.TableKey, l.Recipient)
	case result.verdict == gone:
		err = s.store.Unsubscribe(result.address)
	case result.trouble != "" && l.Person == 0:
		err = s.tellTable(l, result.trouble)
	case result.trouble != "" && result.address != "":
		err = s.store.SetPushTrouble(result.address, result.trouble)
	}
	if err != nil {
		// The next letter to that address will meet the same.
		s.log.Warn("cannot note what became of an alert", "table", l.TableID, "error", err)
	}
	return s.store.Discard(l)
}

// tellTable says once why its channel takes no posts, and not again until one has been taken.
func (s *Sender) tellTable(l sqlite.Letter, trouble string) error {
	channel, err := s.store.Channel(l.TableID, l.Recipient)
	if err != nil || channel.Trouble != "" {
		return err
	}
	if err := s.tables.ReportWebhook(l.TableKey, l.Recipient, trouble); err != nil {
		return err
	}
	channel.Trouble = trouble
	return s.store.SetChannel(channel)
}
