package notify

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"nukerisk/internal/app/players"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/text/names"
)

// recordSize is what every message is padded to, so that its length tells nothing.
// It holds the longest names, and is within what Firefox takes on Android.
const recordSize = 2560

var kinds = []api.AlertKind{api.AlertTurn, api.AlertAnswer, api.AlertClock, api.AlertTalk, api.AlertResult}

func (s *Sender) keys() (sqlite.PushKeys, error) {
	return s.store.PushKeys(func() (keys sqlite.PushKeys, err error) {
		keys.Private, keys.Public, err = webpush.GenerateVAPIDKeys()
		return keys, err
	})
}

// State returns how push messages stand for a device.
func (s *Sender) State(device players.DeviceID) (state api.PushState, err error) {
	keys, err := s.keys()
	if err != nil {
		return state, players.Refusal(err)
	}
	sub, err := s.store.Subscription(device)
	json.Unmarshal([]byte(sub.Muted), &state.Muted)
	state.Key, state.Endpoint, state.Trouble = keys.Public, sub.Endpoint, sub.Trouble
	return state, players.Refusal(err)
}

// Subscribe has a device sent its player's alerts.
func (s *Sender) Subscribe(link players.Link, sub api.Subscription) error {
	if _, err := s.push.Check(sub.Endpoint); err != nil {
		return api.Invalid(err)
	}
	public, auth := decodeKey(sub.P256dh), decodeKey(sub.Auth)
	if _, err := ecdh.P256().NewPublicKey(public); err != nil || len(auth) != 16 {
		return api.Errorf(api.CodeInvalid, "A subscription's p256dh is a point on P-256, and its auth is 16 bytes, both in base64url.")
	}
	for _, kind := range sub.Muted {
		if _, err := names.Find("kind of alert", string(kind), names.Of(kinds, func(k api.AlertKind) string { return string(k) })); err != nil {
			return api.Invalid(err)
		}
	}
	muted, _ := json.Marshal(slices.DeleteFunc(slices.Clone(kinds), func(k api.AlertKind) bool { return !slices.Contains(sub.Muted, k) }))
	encode := base64.RawURLEncoding.EncodeToString
	return players.Refusal(s.store.Subscribe(link, sqlite.Subscription{Endpoint: sub.Endpoint, P256dh: encode(public), Auth: encode(auth), Muted: string(muted)}))
}

func decodeKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(text, "="))
	if err != nil {
		return nil
	}
	return key
}

// Unsubscribe ends a device's subscription, if it has one.
func (s *Sender) Unsubscribe(device players.DeviceID) error {
	sub, err := s.store.Subscription(device)
	if err == nil && sub.Endpoint != "" {
		err = s.store.Unsubscribe(sub.Endpoint)
	}
	return players.Refusal(err)
}

func (s *Sender) pushTo(ctx context.Context, l sqlite.Letter) outcome {
	sub, err := s.store.Subscription(players.DeviceID(l.Recipient))
	var keys sqlite.PushKeys
	if err == nil && sub.Endpoint == "" {
		return outcome{}
	} else if err == nil {
		keys, err = s.keys()
	}
	if err != nil {
		return s.judge(l, sub.Endpoint, nil, err)
	}
	// It has no Topic header, which Apple's service is apt to refuse. The device replaces by topic itself.
	response, err := webpush.SendNotificationWithContext(ctx, []byte(l.Body),
		&webpush.Subscription{Endpoint: sub.Endpoint, Keys: webpush.Keys{P256dh: sub.P256dh, Auth: sub.Auth}},
		&webpush.Options{
			HTTPClient: signedClient{s.push, &s.tokens}, RecordSize: recordSize, Subscriber: s.contact(), VAPIDPublicKey: keys.Public, VAPIDPrivateKey: keys.Private,
			TTL: int(time.Until(time.UnixMilli(l.Expires)).Seconds()), Urgency: webpush.UrgencyHigh,
		})
	result := s.judge(l, sub.Endpoint, response, err)
	if result.trouble == "" && sub.Trouble != "" {
		s.store.SetPushTrouble(sub.Endpoint, "") // if that fails, the next message tries again
	}
	return result
}

// contact is whom a push service is told that messages are from. It must be an HTTPS address or an email's.
func (s *Sender) contact() string {
	if origin := s.origin(); strings.HasPrefix(origin, "https:") {
		return origin
	}
	return "nukerisk@example.org"
}
