package notify

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/testkit/notifytest"
)

func TestAServicesReasonIsReadInEachOfItsForms(t *testing.T) {
	for body, want := range map[string]string{
		`{"message": "Invalid Form Body", "code": 50035}`: "Invalid Form Body", `{"reason":"BadJwtToken"}`: "BadJwtToken",
		`{"code":42908,"error":"limit reached"}`: "limit reached", "channel_is_archived\n": "channel_is_archived", "<html>Oops": "", `{"error":{}}`: "",
		"no topic our-war for hunter2.": "no topic … for …", strings.Repeat("é", 999): strings.Repeat("é", 200),
	} {
		if got := reasonIn([]byte(body), "https://ntfy.sh/our-war?auth=hunter2"); got != want {
			t.Errorf("%.50q gives %q", body, got)
		}
	}
}

func TestARefusalIsLoggedAndToldUntilAnAlertArrivesAgain(t *testing.T) {
	inOffice(t, func(o *office) {
		channel, refusal := o.service.URL+"/topic", notifytest.Saying(400, `{"reason":"BadJwtToken"}`)
		const trouble = "example.com answered 400: “BadJwtToken”."
		for i, step := range []struct {
			answer http.HandlerFunc
			state  string
			told   int
		}{{refusal, trouble, 1}, {refusal, trouble, 1}, {notifytest.Status(200), "", 1}, {refusal, trouble, 2}} {
			o.service.Answer(o.phone, step.answer)
			o.service.Answer(channel, step.answer)
			o.leave(journal.Alert{})
			o.leave(journal.Alert{Webhook: channel})
			wait(time.Minute)
			o.stop()
			o.start()
			if state := must(o.State("phone")).Trouble; state != step.state || !slices.Equal(o.told, slices.Repeat([]string{trouble}, step.told)) {
				t.Errorf("at step %d the player has %q, and the table %q", i, state, o.told)
			}
		}
		if !strings.Contains(o.logged.String(), "reason=BadJwtToken") {
			t.Errorf("the log is %s", &o.logged)
		}
	})
}

func TestAForumGetsOneThreadForATableAndAnotherIfThatIsDeleted(t *testing.T) {
	inOffice(t, func(o *office) {
		forum := o.service.URL + "/api/webhooks/1/token"
		o.service.Answer(forum,
			notifytest.Saying(400, `{"code": 220001}`), notifytest.Saying(200, `{"channel_id": "77"}`), notifytest.Status(204),
			notifytest.Saying(404, `{"code": 10003}`), notifytest.Saying(200, `{"channel_id": "88"}`))
		for range 4 {
			o.leave(journal.Alert{Webhook: forum})
			wait(time.Minute)
			o.stop()
			o.start()
		}
		var got []string
		for _, m := range o.service.Messages(forum) {
			got = append(got, fmt.Sprint(m.Query.Encode(), " ", strings.Contains(m.Body, `"thread_name":"Fallout"`)))
		}
		want := []string{" false", "wait=true true", "thread_id=77 false", "thread_id=77 false", "wait=true true", "thread_id=88 false"}
		if !slices.Equal(got, want) || o.told != nil || o.dropped != nil {
			t.Errorf("it was sent %q, and the table told %q", got, o.told)
		}
	})
}

func TestAllTablesTogetherKeepToNtfysDailyLimit(t *testing.T) {
	paces["example.com"] = paces["ntfy.sh"]
	defer delete(paces, "example.com")
	inOffice(t, func(o *office) {
		topics := []string{o.service.URL + "/one", o.service.URL + "/two"}
		for range 200 {
			for _, topic := range topics {
				o.leave(journal.Alert{Webhook: topic})
			}
			wait(day / 200)
		}
		one, two := len(o.service.Messages(topics[0])), len(o.service.Messages(topics[1]))
		if one+two > 250 || one+two < 200 || min(one, two) < 25 {
			t.Errorf("in a day they were sent %d and %d", one, two)
		}
		if wait(time.Hour); o.waiting() != 0 || len(o.service.Messages(topics[0]))+len(o.service.Messages(topics[1])) == one+two {
			t.Error("the latest posts never came")
		}
	})
}

func TestAChannelHearsNothingOfOneWhoHasComeMeanwhile(t *testing.T) {
	inOffice(t, func(o *office) {
		channel := o.service.URL + "/topic"
		call := func() {
			o.leave(journal.Alert{Webhook: channel, Calls: 1, NotBefore: time.Now().Add(time.Minute).UnixMilli()})
		}
		call()
		o.store.Append(1, journal.Batch{Answered: 1})
		wait(time.Hour)
		call()
		o.mu.Lock()
		o.looking = true
		o.mu.Unlock()
		if wait(time.Hour); o.service.Messages(channel) != nil {
			t.Errorf("it was sent %+v", o.service.Messages(channel))
		}
		if o.leave(journal.Alert{Webhook: channel, Message: api.Alert{Kind: api.AlertResult}}); len(o.service.Messages(channel)) != 1 {
			t.Error("what calls nobody was held back too")
		}
	})
}

func TestASignatureIsKeptForHoursAndRenewedInTime(t *testing.T) {
	inOffice(t, func(o *office) {
		for range 60 {
			o.leave(journal.Alert{})
			wait(30 * time.Minute)
		}
		var signatures []string
		for _, m := range o.service.Messages(o.phone) { // the service fails the test for one that has expired
			signatures = append(signatures, m.Header.Get("Authorization"))
		}
		if sent, distinct := len(signatures), len(slices.Compact(signatures)); sent != 60 || distinct != 5 {
			t.Errorf("%d messages in 30 hours had %d signatures", sent, distinct)
		}
	})
}
