package setup

import (
	"net/url"
	"strings"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/text/plain"
)

// The choices that the host can change at any time.

// HintsAllowed is true for a lone person, and between people if the host says so.
func (s *Setup) HintsAllowed(seats journal.Seats) bool {
	return s.hints || isSolo(seats)
}

func isSolo(seats journal.Seats) bool {
	return len(seats.Where(func(seat journal.Seat) bool { return seat.Kind != journal.SeatBot })) <= 1
}

// AllowHints turns hints on or off for a game between people.
func (s *Setup) AllowHints(d *journal.Draft, allowed bool) {
	if allowed == s.hints {
		return
	}
	if d.Write(journal.Entry{Hints: &allowed}); allowed {
		d.Announce("", "The host turns hints on.")
	} else {
		d.Announce("", "The host turns hints off.")
	}
}

// ThreatsHidden is true only between people, and if the host says so.
func (s *Setup) ThreatsHidden(seats journal.Seats) bool { return s.hideThreats && !isSolo(seats) }

// HideThreats stops or starts telling the players of a game between people who could wipe out whom.
func (s *Setup) HideThreats(d *journal.Draft, hidden bool) {
	if hidden == s.hideThreats {
		return
	}
	if d.Write(journal.Entry{HideThreats: &hidden}); hidden {
		d.Announce("", "The host turns warnings of a wipe-out off.")
	} else {
		d.Announce("", "The host turns warnings of a wipe-out on.")
	}
}

// Title is "" if the table has none.
func (s *Setup) Title() string { return s.title }

// SetTitle changes the title, or removes it.
func (s *Setup) SetTitle(d *journal.Draft, typed string) error {
	title, err := tidyTitle(typed)
	if err == nil && title != s.title {
		d.Write(journal.Entry{Title: &title})
	}
	return err
}

func tidyTitle(typed string) (string, error) {
	title := plain.Line(typed)
	return title, api.CheckLength("title", title, plain.MaxTitle)
}

// Webhook returns the address of the group's channel, or "". It is a secret: whoever has it can post there.
func (s *Setup) Webhook() string { return s.webhook }

// WebhookHost is all that is ever shown of that address.
func (s *Setup) WebhookHost() string {
	address, err := url.Parse(s.webhook)
	if err != nil {
		return ""
	}
	return address.Hostname()
}

// SetWebhook connects a channel whose address passes check, or with "" disconnects it.
func (s *Setup) SetWebhook(d *journal.Draft, address string, check func(string) error) error {
	switch address = strings.TrimSpace(address); address {
	case s.webhook:
	case "":
		d.Write(journal.Entry{Webhook: &address})
		d.Announce("", "The host disconnects the group's channel.")
	default:
		if err := check(address); err != nil {
			return err
		}
		d.Write(journal.Entry{Webhook: &address})
		d.Announce("", "The host connects a channel at %s, which hears whose turn it is and the result.", s.WebhookHost())
	}
	return nil
}

// DropWebhook removes a webhook that its service has disowned, unless it has been changed since.
func (s *Setup) DropWebhook(d *journal.Draft, address string) {
	if s.webhook == address {
		d.Announce("", "The channel at %s no longer takes this game's messages. The host can connect another.", s.WebhookHost())
		d.Write(journal.Entry{Webhook: new("")})
	}
}

// ReportWebhook tells the table why a post to its channel did not arrive, unless that has been changed since.
func (s *Setup) ReportWebhook(d *journal.Draft, address, trouble string) {
	if s.webhook == address {
		d.Announce("", "A message did not reach the group's channel. %s The host can send it a test, or connect another.", trouble)
	}
}
