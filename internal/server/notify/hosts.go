package notify

import (
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/server/notify/outbound"
)

var (
	// knownPush are the push services of Chrome and its kin, Firefox, Safari and Edge.
	knownPush     = []string{"fcm.googleapis.com", "jmt17.google.com", "*.push.services.mozilla.com", "*.push.apple.com", "*.notify.windows.com"}
	knownWebhooks = []string{"discord.com", "*.discord.com", "discordapp.com", "hooks.slack.com", "ntfy.sh"}
)

// Hosts are those that may be called for push messages, and for webhooks. The zero value has none.
type Hosts struct{ push, webhooks outbound.Hosts }

// ParseHosts reads an operator's list, in which "known" is the known services and "none" is nothing.
func ParseHosts(list []string) (hosts Hosts, err error) {
	var push, webhooks []string
	for _, name := range list {
		switch name = strings.TrimSpace(name); name {
		case "known":
			push, webhooks = slices.Concat(push, knownPush), slices.Concat(webhooks, knownWebhooks)
		case "none":
		default:
			push, webhooks = append(push, name), append(webhooks, name)
		}
	}
	if hosts.push, err = outbound.ParseHosts(push...); err == nil {
		hosts.webhooks, err = outbound.ParseHosts(webhooks...)
	}
	if err != nil {
		return Hosts{}, fmt.Errorf("--notify-hosts: %w", err)
	}
	return hosts, nil
}
