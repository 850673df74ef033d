package table

import (
	"net/url"
	"strings"

	"nukerisk/internal/protocol/api"
)

func (t *Table) setWebhook(address string) error {
	if address = strings.TrimSpace(address); address == t.webhook {
		return nil
	} else if address == "" {
		t.record(entry{Webhook: &address})
		t.announce("", "The host disconnects the group's channel.")
		return nil
	}
	if err := t.venue.CheckWebhook(address); err != nil {
		return err
	}
	t.record(entry{Webhook: &address})
	t.announce("", "The host connects a channel at %s, which hears whose turn it is and the result.", t.webhookHost())
	t.post(api.AlertTurn, topicTable, "This channel will hear whose turn it is, and the result.")
	return nil
}

// webhookHost is all that is ever shown of the address, since whoever has the rest can post there.
func (l *ledger) webhookHost() string {
	address, err := url.Parse(l.webhook)
	if err != nil {
		return ""
	}
	return address.Hostname()
}

// DropWebhook removes a webhook that its service has disowned, unless it has been changed since.
func (t *Table) DropWebhook(address string) error {
	return t.change(func() error {
		if t.webhook == address {
			t.announce("", "The channel at %s no longer takes this game's messages. The host can connect another.", t.webhookHost())
			t.record(entry{Webhook: new("")})
		}
		return nil
	})
}
