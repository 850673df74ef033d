package server

import (
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/testkit/notifytest"
)

func TestATestAlertSaysWhatCameOfIt(t *testing.T) {
	service, arrived := loopbackService(t)
	tabs := newRig(t, pushRig(t, service)).gather(from(duel, "red:person blue:open"))
	host, guest, channel := tabs[0], tabs[1], service.URL+"/topic"
	toDevice, toChannel := "POST /me/push/test", "POST /tables/"+host.You.Key+"/webhook/test"
	expect := func(tab interface {
		Call(string, any) ([]byte, *api.Error)
	}, route string, code api.Code, words string) {
		t.Helper()
		_, refusal := tab.Call(route, nil)
		refused(t, refusal, code, words)
	}
	expect(host, toDevice, api.CodeConflict, "not turned alerts on")
	expect(host, toChannel, api.CodeConflict, "no channel")

	// The channel refuses its greeting, and the table hears why.
	service.Answer(channel, notifytest.Saying(400, "channel_is_archived"))
	host.Do(api.Request{Webhook: &channel})
	await(t, arrived)
	guest.Until(func() bool {
		return slices.ContainsFunc(guest.Talk, func(line api.Line) bool {
			return strings.Contains(line.Text, "answered 400: “channel_is_archived”")
		})
	})
	expect(guest, toChannel, api.CodeForbidden, "Only the host")

	for route, address := range map[string]string{toDevice: subscribe(t, host.Device, service), toChannel: channel} {
		host.Must(route, nil)
		if m := await(t, arrived); m.To != address || !strings.Contains(m.Body, "This is a test") {
			t.Errorf("%s sent %+v", route, m)
		}
		service.Answer(address, notifytest.Saying(503, "Come back later"))
		expect(host, route, api.CodeConflict, "Come back later")
		await(t, arrived)
	}
	for range testBurst {
		host.Call(toDevice, nil)
	}
	expect(host, toChannel, api.CodeLimit, "Too many test alerts")
}
