package api

// AlertKind is an occasion on which a player is told, with the page closed.
type AlertKind string

const (
	AlertTurn AlertKind = "turn"
	// The table waits for him out of turn: a salvo, a vote, a rematch, or his seat.
	AlertAnswer AlertKind = "answer"
	// His time is nearly up, or the clocks have been paused.
	AlertClock AlertKind = "clock"
	// A pact or a private line is for him.
	AlertTalk   AlertKind = "talk"
	AlertResult AlertKind = "result"
)

// Alert is what a push message holds. Nothing in it is secret.
type Alert struct {
	Kind AlertKind `json:"kind"`
	// Ref names the game, whose page is /g/{ref}.
	Ref string `json:"ref"`
	// Topic is shared by the alerts of one game that replace each other.
	Topic string `json:"topic"`
	Title string `json:"title"`
	Text  string `json:"text"`
	// Due is the deadline that it tells of, in milliseconds since 1970.
	Due int64 `json:"due,omitempty"`
}

// PushState is how push messages stand for a device.
type PushState struct {
	// Key is the server's public key, with which to subscribe.
	Key string `json:"key"`
	// Endpoint is that of the device's subscription, if it has one.
	Endpoint string      `json:"endpoint,omitempty"`
	Muted    []AlertKind `json:"muted,omitempty"`
	// Trouble says why the last message to the device did not arrive, if it did not.
	Trouble string `json:"trouble,omitempty"`
}

// Subscription is a browser's push subscription. Its keys are in base64url.
type Subscription struct {
	Endpoint string `json:"endpoint"`
	P256dh   string `json:"p256dh"`
	Auth     string `json:"auth"`
	// Muted are the kinds that this device is not sent.
	Muted []AlertKind `json:"muted,omitempty"`
}
