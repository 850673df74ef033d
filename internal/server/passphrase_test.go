package server

import (
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/testkit/servertest"
)

func tryUnlock(device *servertest.Device, passphrase string) *api.Error {
	_, refusal := device.Call("POST /unlock", api.Unlock{Passphrase: passphrase})
	return refusal
}

func TestAPassphraseGuardsOpeningButNoInvitation(t *testing.T) {
	r := newRig(t, func(o *Options) { o.Passphrase = "Tapfere Bären" })
	host, guest, lobby := r.device(), r.device(), from(duel, "red:person blue:open")
	expectLocked := func(device *servertest.Device) {
		t.Helper()
		for route, body := range map[string]any{
			"POST /tables": lobby, "POST /replays": strings.Repeat("#", 1<<20), "POST /maps": nil,
			"POST /analyses": api.AnalysisQuery{Seat: wire.Red}, "POST /puzzles/2024-05-06/attempt": nil,
		} {
			_, refusal := device.Call(route, body)
			refused(t, refusal, api.CodeLocked, "passphrase")
		}
	}
	refused(t, tryUnlock(host, ""), api.CodeForbidden, "not the passphrase")
	expectLocked(host)
	host.Must("POST /unlock", api.Unlock{Passphrase: " tapfere  ba\u0308ren"})
	key := host.Create(lobby)
	guest.Open(key).Do(api.Request{Sit: &api.Sit{Seat: wire.Blue}})
	expectLocked(guest)

	r.stop()
	r.start()
	host.Create(lobby)
	secret := host.Secret()
	host.SetSecret(guestSecret) // a pass is for one device
	expectLocked(host)
	host.SetSecret(secret)

	r.stop()
	r.options.Passphrase = "other words"
	r.start()
	expectLocked(host)
	host.Open(key).Do(api.Request{Start: true})
	absent(t, "the log", strings.ToLower(r.log.String()), "tapfere", "other words")
}

func TestPassphrasesCannotBeTriedQuickly(t *testing.T) {
	r := newRig(t, func(o *Options) { o.Passphrase = "right" })
	for range 2 * guessBurst {
		r.device().Must("POST /unlock", api.Unlock{Passphrase: "right"})
	}
	refused(t, untilRefused(2*guessBurst, func() *api.Error {
		if refusal := tryUnlock(r.device(), "wrong"); refusal.Code != api.CodeForbidden {
			return refusal
		}
		return nil
	}), api.CodeLimit, "Too many wrong")
	refused(t, tryUnlock(r.device(), "right"), api.CodeLimit, "Too many wrong")
}

func TestAMadeUpPassphraseLastsAndIsTheFoldersOwn(t *testing.T) {
	r := newRig(t, func(o *Options) { o.PublicURL, o.Anyone = "http://risk.example", false })
	restart := func(change func(*Options)) string {
		r.stop()
		change(&r.options)
		r.start()
		return r.passphrase
	}
	first, host := r.passphrase, r.device()
	host.Must("POST /unlock", api.Unlock{Passphrase: first})
	if again := restart(func(*Options) {}); first == "" || again != first {
		t.Errorf("it was %q, and is %q", first, again)
	}
	host.Create(alone)
	if other := restart(func(o *Options) { o.Data = t.TempDir() }); other == first {
		t.Error("two folders have one passphrase")
	}
	restart(func(o *Options) { o.Anyone = true })
	r.device().Create(alone)
	restart(func(o *Options) { o.PublicURL, o.Anyone = "", false })
	r.device().Create(alone)
}
