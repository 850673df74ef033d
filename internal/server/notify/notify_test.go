package notify

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"mime"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"nukerisk/internal/app/players"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/testkit/notifytest"
)

// The tests of this package run on a fake clock, and a network in memory.

const day = 24 * time.Hour

// An office is a sender with one table, whose person 1 has the device "phone".
type office struct {
	*testing.T
	*Sender
	service *notifytest.Service
	dir     string
	stop    func()
	phone   string

	mu      sync.Mutex
	looking bool
	dropped []string
	told    []string
	logged  bytes.Buffer
}

func (o *office) IsLooking(string, journal.Person) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.looking
}

func (o *office) DropWebhook(_, address string) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.dropped = append(o.dropped, address)
	return nil
}

func (o *office) ReportWebhook(_, _, trouble string) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.told = append(o.told, trouble)
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func inOffice(t *testing.T, test func(*office)) {
	synctest.Test(t, func(t *testing.T) {
		o := &office{T: t, dir: t.TempDir(), service: notifytest.InMemory(func(err error) { t.Error(err) })}
		defer o.service.Close()
		o.start()
		defer func() { o.stop() }()
		must(o.store.Create(journal.Keys{Key: "key", WatchKey: "watch"}, journal.Creator{}, journal.Batch{Members: journal.Members{"phone": 1, "laptop": 2}}))
		o.phone = o.subscribe("phone")
		test(o)
	})
}

func (o *office) start() {
	log := slog.New(slog.NewTextHandler(&o.logged, nil))
	db := must(sqlite.Open(o.dir, log))
	o.Sender = New(db, Config{Hosts: must(ParseHosts([]string{"known", o.service.Host})), Origin: func() string { return "https://risk.example" }, Network: o.service.Network}, log)
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { o.Sender.Run(ctx, o) })
	o.stop = func() {
		cancel()
		running.Wait()
		db.Close()
	}
}

func (o *office) subscribe(device players.DeviceID, muted ...api.AlertKind) (endpoint string) {
	sub := o.service.Subscribe(must(o.State(device)).Key)
	sub.Muted = muted
	if err := o.Subscribe(players.Link{Device: device, Player: journal.PlayerID(device)}, sub); err != nil {
		o.Fatal(err)
	}
	return sub.Endpoint
}

var yourTurn = api.Alert{Kind: api.AlertTurn, Ref: "ref", Topic: journal.TopicMove, Title: "Fallout", Text: "It is your turn."}

// leave has the table leave an alert, for its person 1 unless it is for another.
func (o *office) leave(a journal.Alert) {
	if a.Person == 0 && a.Webhook == "" {
		a.Person = 1
	}
	if a.Message == (api.Alert{}) {
		a.Message = yourTurn
	}
	a.NotBefore, a.Expires = max(a.NotBefore, time.Now().UnixMilli()), time.Now().Add(day).UnixMilli()
	if err := o.store.Append(1, journal.Batch{Alerts: []journal.Alert{a}}); err != nil {
		o.Fatal(err)
	}
	synctest.Wait()
}

func wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (o *office) waiting() int { return len(must(o.store.Letters(100, []string{}))) }

// gaps are the times between the messages to an address.
func (o *office) gaps(address string) (gaps []time.Duration) {
	sent := o.service.Messages(address)
	for i := 1; i < len(sent); i++ {
		gaps = append(gaps, sent[i].At.Sub(sent[i-1].At))
	}
	return gaps
}

func TestAnAlertIsSignedEncryptedAndSentOnce(t *testing.T) {
	inOffice(t, func(o *office) {
		laptop := o.subscribe("laptop")
		// The longest that names can be, in the character that JSON makes longest.
		longest := api.Alert{Kind: api.AlertResult, Ref: journal.Ref("key"), Topic: "move", Title: strings.Repeat("<", 6*24+30), Text: strings.Repeat("<", 5*24) + strings.Repeat("a", 150), Due: 1 << 42}
		o.leave(journal.Alert{Message: longest})
		wait(day)
		if sent := o.service.Messages(o.phone); len(sent) != 1 || sent[0].Alert != longest || sent[0].Header.Get("TTL") != "86400" || o.waiting() != 0 {
			t.Errorf("the phone got %+v", sent)
		}
		if sent := o.service.Messages(laptop); sent != nil {
			t.Errorf("another person got %+v", sent)
		}
	})
}

func TestNothingIsSentThatIsMutedWithdrawnOrLookedAt(t *testing.T) {
	inOffice(t, func(o *office) {
		o.phone = o.subscribe("phone", api.AlertTalk)
		o.leave(journal.Alert{Message: api.Alert{Kind: api.AlertTalk, Topic: "talk"}})

		o.leave(journal.Alert{NotBefore: time.Now().Add(time.Minute).UnixMilli()})
		o.store.Append(1, journal.Batch{Answered: 1})
		wait(time.Hour)

		o.looking = true
		if o.leave(journal.Alert{}); o.service.Messages(o.phone) != nil || o.waiting() != 0 {
			t.Fatalf("sent %+v", o.service.Messages(o.phone))
		}
		o.looking = false
		if o.leave(journal.Alert{}); len(o.service.Messages(o.phone)) != 1 {
			t.Error("a kind that is not muted was not sent")
		}
	})
}

func TestAFailingServiceIsTriedLessAndLessOftenAcrossARestart(t *testing.T) {
	inOffice(t, func(o *office) {
		hangUp := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
		o.service.Answer(o.phone, notifytest.Status(500), hangUp, notifytest.Status(503), notifytest.Status(406))
		o.leave(journal.Alert{})
		wait(15 * time.Second)
		o.stop()
		o.start()
		wait(day)
		gaps := o.gaps(o.phone)
		for i, gap := range gaps {
			if least := firstBackoff << i; gap < least || gap > least*5/4+time.Second {
				t.Errorf("attempt %d came after %v", i+2, gap)
			}
		}
		if len(gaps) != 4 || o.waiting() != 0 || strings.Contains(o.logged.String(), "/push/") {
			t.Errorf("the gaps were %v, and the log is:\n%s", gaps, &o.logged)
		}
	})
}

func TestAServiceIsLeftAloneForAsLongAsItAsks(t *testing.T) {
	inOffice(t, func(o *office) {
		for name, answer := range map[string]func() http.HandlerFunc{
			"seconds": func() http.HandlerFunc { return notifytest.Status(429, "Retry-After", "600") },
			"date": func() http.HandlerFunc {
				return notifytest.Status(503, "Retry-After", time.Now().Add(601*time.Second).UTC().Format(http.TimeFormat))
			},
			"body": func() http.HandlerFunc {
				return func(w http.ResponseWriter, _ *http.Request) {
					http.Error(w, `{"retry_after": 600.5}`, http.StatusTooManyRequests)
				}
			},
		} {
			channel := o.service.URL + "/" + name
			o.service.Answer(channel, answer())
			o.leave(journal.Alert{Webhook: channel})
			wait(time.Minute)
			o.leave(journal.Alert{Webhook: channel, Message: api.Alert{Topic: journal.TopicMove, Text: "Newer."}})
			wait(time.Hour)
			if gaps := o.gaps(channel); len(gaps) != 1 || gaps[0] < 600*time.Second || gaps[0] > 602*time.Second || o.service.Messages(channel)[1].Body != "Newer." {
				t.Errorf("asked by %s, it sent %+v", name, o.service.Messages(channel))
			}
		}
	})
}

func TestAnAlertIsGivenUpWhenItExpires(t *testing.T) {
	inOffice(t, func(o *office) {
		o.service.Answer(o.phone, slices.Repeat([]http.HandlerFunc{notifytest.Status(500)}, 100)...)
		o.leave(journal.Alert{})
		wait(3 * day)
		if sent := o.service.Messages(o.phone); len(sent) < 20 || len(sent) > 40 || sent[len(sent)-1].At.Sub(sent[0].At) > day || o.waiting() != 0 {
			t.Errorf("it was tried after %v", o.gaps(o.phone))
		}
	})
}

func TestADeadAddressIsDroppedAndARefusalIsNotRepeated(t *testing.T) {
	inOffice(t, func(o *office) {
		channel, elsewhere := o.service.URL+"/channel", o.service.URL+"/elsewhere"
		for status, dead := range map[int]struct{ push, webhook bool }{404: {true, true}, 410: {true, true}, 403: {false, true}, 400: {}, 413: {}, 307: {}} {
			phone, posted := o.subscribe("phone"), len(o.service.Messages(channel))
			o.dropped = nil
			for _, address := range []string{phone, channel} {
				o.service.Answer(address, notifytest.Status(status, "Location", elsewhere))
			}
			o.leave(journal.Alert{})
			o.leave(journal.Alert{Webhook: channel})
			wait(time.Hour)
			if len(o.service.Messages(phone)) != 1 || len(o.service.Messages(channel)) != posted+1 || o.service.Messages(elsewhere) != nil {
				t.Errorf("%d was repeated or followed", status)
			}
			if kept := must(o.State("phone")).Endpoint; (kept == "") != dead.push || (o.dropped != nil) != dead.webhook {
				t.Errorf("after %d the subscription is %q, and the webhooks dropped are %v", status, kept, o.dropped)
			}
		}
	})
}

func TestAServiceThatHangsHoldsUpNoOther(t *testing.T) {
	inOffice(t, func(o *office) {
		laptop, release := o.subscribe("laptop"), make(chan struct{})
		defer close(release)
		o.service.Answer(o.phone, notifytest.Hang(release))
		began := time.Now()
		o.leave(journal.Alert{})
		if o.leave(journal.Alert{Person: 2}); len(o.service.Messages(laptop)) != 1 || time.Since(began) != 0 {
			t.Error("the laptop waits for the phone")
		}
		if wait(time.Minute); len(o.service.Messages(o.phone)) != 2 {
			t.Error("the call that hung was not made again")
		}
	})
}

func TestNamesStayTextInAChannel(t *testing.T) {
	inOffice(t, func(o *office) {
		alert := api.Alert{Ref: "ref", Title: "=?x?= **@everyone**", Text: "<@1> <!here> & [a](https://b.example) :smile:", Due: 5000}
		sent := func(path string) notifytest.Message {
			o.leave(journal.Alert{Webhook: o.service.URL + path, Message: alert})
			return o.service.Messages(o.service.URL + path)[0]
		}
		const gap = "\u200b"
		for path, want := range map[string]object{
			"/api/webhooks/1/token": {
				"content": `**=?x?= \*\*@` + gap + `everyone\*\***` + "\n" +
					`\<@` + gap + `1\> \<!here\> & \[a\]\(https\:` + gap + `\/\/b.example\) \:smile\: Until <t:5:f>.` + "\nhttps://risk.example/g/ref",
				"allowed_mentions": object{"parse": []string{}}, "flags": 4,
			},
			"/services/T1/B2/token": {
				"text": "=?x?= **@" + gap + "everyone**: &lt;@" + gap + "1&gt; &lt;!here&gt; &amp; [a](https:" + gap + "//b.example) :smile:", "mrkdwn": false,
			},
		} {
			var got object
			json.Unmarshal([]byte(sent(path).Body), &got)
			for field, value := range want {
				if !bytes.Equal(must(json.Marshal(got[field])), must(json.Marshal(value))) {
					t.Errorf("%s has the %s %q, want %q", path, field, got[field], value)
				}
			}
		}
		if body := o.service.Messages(o.service.URL + "/services/T1/B2/token")[0].Body; strings.Count(body, "plain_text") != 1 || strings.Count(body, `"type":"mrkdwn"`) != 1 {
			t.Errorf("Slack has more than the link in its markup: %s", body)
		}
		m := sent("/topic")
		if title := must(new(mime.WordDecoder).DecodeHeader(m.Header.Get("Title"))); title != "=?x?= **@"+gap+"everyone**" || m.Header.Get("Click") != "https://risk.example/g/ref" {
			t.Errorf("ntfy has %v", m.Header)
		}
	})
}

func TestAddressesAndKeysAreCheckedWhenTheyAreGiven(t *testing.T) {
	inOffice(t, func(o *office) {
		says := func(err error, words string) bool {
			return (err == nil) == (words == "") && (err == nil || strings.Contains(err.Error(), words))
		}
		for address, words := range map[string]string{
			"https://discord.com/api/webhooks/12/a-B_c?thread_id=3": "", "https://hooks.slack.com/services/T0/B0/x": "", "https://ntfy.sh/our-war": "",
			"https://discord.com/channels/1/2": "no webhook's address", "https://ntfy.sh/": "no webhook's address",
			"https://fcm.googleapis.com/topic": "does not call fcm.googleapis.com", "http://ntfy.sh/our-war": "https://",
		} {
			if err := o.CheckWebhook(address); !says(err, words) {
				t.Errorf("%s: %v", address, err)
			}
		}
		// These subscribers are at no table, so nothing is sent to them.
		good := o.service.Subscribe("")
		at := func(endpoint string) api.Subscription {
			return api.Subscription{Endpoint: endpoint, P256dh: good.P256dh, Auth: good.Auth + "=="}
		}
		for _, c := range []struct {
			api.Subscription
			words string
		}{
			{at("https://fcm.googleapis.com/fcm/send/a"), ""}, {at("https://updates.push.services.mozilla.com/wpush/v2/a"), ""},
			{at("https://web.push.apple.com/a"), ""}, {at("https://wns2-par02p.notify.windows.com/w/?token=a"), ""},
			{at("https://discord.com/api/webhooks/12/a"), "does not call discord.com"},
			{api.Subscription{Endpoint: good.Endpoint, P256dh: good.Auth, Auth: good.Auth}, "P-256"},
			{api.Subscription{Endpoint: good.Endpoint, P256dh: good.P256dh}, "16 bytes"},
			{api.Subscription{Endpoint: good.Endpoint, P256dh: good.P256dh, Auth: good.Auth, Muted: []api.AlertKind{"tunr"}}, "turn"},
		} {
			if err := o.Subscribe(players.Link{Device: "idle", Player: "idle"}, c.Subscription); !says(err, c.words) {
				t.Errorf("%+v: %v", c.Subscription, err)
			}
		}
	})
}

func TestABrowserThatLostItsCookieGetsOnlyItsNewPlayersAlerts(t *testing.T) {
	inOffice(t, func(o *office) {
		sub := must(o.store.Subscription("phone"))
		if err := o.Subscribe(players.Link{Device: "anew", Player: "anew"}, api.Subscription{Endpoint: sub.Endpoint, P256dh: sub.P256dh, Auth: sub.Auth}); err != nil {
			t.Fatal(err)
		}
		if o.leave(journal.Alert{}); o.service.Messages(o.phone) != nil {
			t.Error("it still gets the old one's")
		}
	})
}
