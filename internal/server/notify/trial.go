package notify

import (
	"context"
	"encoding/json"
	"time"

	"nukerisk/internal/app/players"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table/journal"
)

// A test alert is sent at once and only once, past the outbox, so that its sender can be told what came of it.

func testLetter(recipient, ref, text string) sqlite.Letter {
	body, _ := json.Marshal(api.Alert{Kind: api.AlertTurn, Ref: ref, Topic: "test", Title: "Nuclear Risk", Text: text})
	return sqlite.Letter{Recipient: recipient, Body: string(body), Expires: time.Now().Add(10 * time.Minute).UnixMilli()}
}

// TestPush sends a device a test alert, and says why not if its service does not take it.
func (s *Sender) TestPush(ctx context.Context, device players.DeviceID) error {
	l := testLetter(string(device), "", "This is a test. Alerts reach this device.")
	l.Person = journal.FirstHost // any person makes it a push message
	result := s.pushTo(ctx, l)
	if result.address == "" && result.trouble == "" {
		return api.Errorf(api.CodeConflict, "This device has not turned alerts on, or its browser could not reach its push service.")
	} else if result.verdict == gone {
		s.store.Unsubscribe(result.address) // so that the page subscribes anew
	}
	return result.refusal()
}

// TestWebhook does the same for a table's channel.
func (s *Sender) TestWebhook(ctx context.Context, table journal.Keys, address string) error {
	l := testLetter(address, journal.Ref(table.Key), "This is a test. The game's alerts reach this channel.")
	l.TableID = table.ID
	return s.post(ctx, l).refusal()
}

func (o outcome) refusal() error {
	if o.trouble == "" {
		return nil
	}
	return api.Errorf(api.CodeConflict, "The test did not arrive. %s", o.trouble)
}
