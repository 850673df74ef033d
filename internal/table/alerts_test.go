package table

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/table/alerts"
	"nukerisk/internal/table/journal"
)

const (
	webhook       = "https://chat.example/secret"
	toChannel     = 0
	toRed, toBlue = 1, 2
	toGreen       = 3
)

// lookAway has screens stay open, with nobody looking.
func (r *room) lookAway(screens ...*screen) {
	for _, s := range screens {
		r.do(s, api.Request{Looking: new(false)})
	}
}

// alerted checks the alerts that a person, or the channel, has had since it was last asked, each as "kind: text".
func (r *room) alerted(person journal.Person, want ...string) []journal.Alert {
	r.Helper()
	r.app.mu.Lock()
	defer r.app.mu.Unlock()
	var his []journal.Alert
	var got []string
	log := r.app.logs[0]
	log.Alerts = slices.DeleteFunc(log.Alerts, func(a journal.Alert) bool {
		if a.Person == person {
			his, got = append(his, a), append(got, string(a.Message.Kind)+": "+a.Message.Text)
		}
		return a.Person == person
	})
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		r.Fatalf("person %d was sent %q, want %q", person, got, want)
	}
	return his
}

func (r *room) forgetAlerts() { r.app.logs[0].Alerts = nil }

func TestAPlayerIsAlertedToHisTurnAndAsItsTimeRunsOut(t *testing.T) {
	inRoom(t, withSpareTime, func(r *room) {
		r.lookAway(r.blue)
		r.pass(r.red)
		began := time.Now()
		if a := r.alerted(toBlue, "turn: It is your turn in round 1.")[0]; a.NotBefore != began.UnixMilli() || a.Message.Due != began.Add(day).UnixMilli() ||
			a.Message.Title != "Classic with Red" || a.Message.Ref != r.blue.last().You.Ref {
			t.Errorf("the alert is %+v", a)
		}
		r.restart()
		r.lookAway(r.blue)
		for _, next := range []struct {
			after time.Duration
			want  string
		}{{18 * time.Hour, "clock: Your time is nearly up"}, {66 * time.Hour, "clock: Your spare time is nearly up"}, {72 * time.Hour, "clock: Your time ran out"}} {
			r.wait(time.Until(began.Add(next.after - time.Second)))
			r.alerted(toBlue)
			r.wait(time.Second)
			r.alerted(toBlue, next.want)
		}
	})
}

func TestOneWhoIsLookingIsAlertedOnlyOnASecondLook(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		r.pass(r.red)
		if a := r.alerted(toBlue, "turn")[0]; a.NotBefore != time.Now().Add(alerts.SecondLook).UnixMilli() || !r.blue.table.IsLooking(toBlue) {
			t.Errorf("the alert is %+v", a)
		}
		if r.play(r.blue, "place japan 1"); r.app.logs[0].Answered != toBlue {
			t.Error("his move does not withdraw it")
		}
		r.do(r.red, chatter(wire.Red, wire.Blue)(0))
		r.alerted(toBlue)
		if r.lookAway(r.blue); r.blue.table.IsLooking(toBlue) {
			t.Error("a hidden page counts as looking")
		}
	})
}

func TestAPlayerIsAlertedToAnswersTalkAndTheResult(t *testing.T) {
	inRoom(t, api.NewTable{Clock: api.Clock{TurnSeconds: 3600, Answers: api.AnswersLive}, Title: "Our war"}, func(r *room) {
		r.lookAway(r.red, r.blue)
		r.do(r.red, api.Request{Webhook: new(webhook)})
		r.forgetAlerts()
		r.play(r.red, "launch japan from brazil 1")
		r.play(r.blue, "intercept none")
		r.do(r.red, chatter(wire.Red, "")(0))
		r.do(r.red, chatter(wire.Red, wire.Blue)(0))
		r.do(r.red, api.Request{Propose: &wire.PactOffer{Kind: wire.PactAlliance, From: wire.Red, To: wire.Blue}})
		r.do(r.blue, api.Request{Answer: &api.PactAnswer{ID: r.blue.last().Pacts[0].ID, Seat: wire.Blue, Accept: true}})
		r.do(r.red, voteToStop)
		r.do(r.blue, voteToStop)
		r.do(r.red, api.Request{Rematch: true})
		r.alerted(toBlue, "answer: A salvo", "talk: You have a private message.", "talk: A proposal", "answer: Red offers to end", "answer: A lobby is open for a rematch")
		r.alerted(toRed, "turn", "talk: There is news", "result: The game is over. Blue occupies the most")
		if a := r.alerted(toChannel, "answer: The game waits for Blue's answer.", "result")[0]; a.Webhook != webhook || a.Message.Title != "Our war" {
			t.Errorf("the channel has %+v", a)
		}
	})
}

func TestOneWhoIsWipedOutInHisSleepIsTold(t *testing.T) {
	inRoom(t, api.NewTable{From: &api.Origin{Record: lastStand}, Seats: threeSeats, Clock: aDayATurn}, func(r *room) {
		r.lookAway(r.blue, r.green)
		r.play(r.red, "launch japan from brazil 9")
		r.alerted(toBlue, "result: Blue is out of the game.")
		r.alerted(toGreen)
	})
}

func TestOneWhoPlaysAloneWithBotsIsNotAlerted(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn, Seats: []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatBot}}}, func(r *room) {
		r.lookAway(r.red)
		r.pass(r.red)
		r.expect(r.red, wire.StepBuild, 0)
		r.alerted(toRed)
	})
}

// Two games in fog differ in their keys, their hands, what is hidden, and what two players say and agree in private.
func TestAlertsDoNotDependOnSecrets(t *testing.T) {
	sent := func(hidden, said string, kind wire.PactKind, conspire bool) (all [4]string) {
		record := "rules fallout fog=on\nplayers red blue green\nrest green 1\nat brazil red 1\nat japan blue 1\n" + hidden + "\nturn red combat\n"
		inRoom(t, api.NewTable{From: &api.Origin{Record: record}, Seats: threeSeats, Clock: aDayATurn}, func(r *room) {
			r.lookAway(r.red, r.blue, r.green)
			r.do(r.red, api.Request{Webhook: new(webhook)})
			if conspire {
				r.do(r.red, api.Request{Chat: &api.Chat{From: wire.Red, To: wire.Blue, Text: said}})
				r.do(r.red, api.Request{Propose: &wire.PactOffer{Kind: kind, From: wire.Red, To: wire.Blue}})
			}
			for _, s := range []*screen{r.red, r.blue, r.green} {
				r.pass(s)
			}
			for _, a := range r.app.find(r.key).Alerts {
				all[a.Person] += strings.ReplaceAll(string(must(json.Marshal(a.Message))), journal.Ref(r.key), "")
			}
		})
		return all
	}
	first := sent("hand red japan\nat ural green 7", "Green first", wire.PactAlliance, true)
	second := sent("hand red wild\nat ural green 2", "Peace?", wire.PactNoFirstUse, true)
	silent := sent("hand blue siam", "", "", false)
	if first != second || first[toGreen] != silent[toGreen] || first[toChannel] != silent[toChannel] || first[toBlue] == silent[toBlue] || slices.Contains(silent[:], "") {
		t.Errorf("sent\n%q\n%q\n%q", first, second, silent)
	}
}

func TestOnlyTheHostSetsAWebhookAndNobodySeesItsAddress(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn}, func(r *room) {
		r.refuse(r.blue, api.Request{Webhook: new(webhook)}, "Only the host")
		r.refuse(r.red, api.Request{Webhook: new("http://chat.example")}, "HTTPS")
		r.do(r.red, api.Request{Webhook: new(" " + webhook + "\n")})
		r.restart()
		r.lookAway(r.red, r.blue)
		r.pass(r.red)
		r.alerted(toChannel, "turn: This channel will hear", "turn: It is Blue's turn in round 1.")
		if traffic := string(must(json.Marshal(r.red.traffic))); strings.Contains(traffic, "secret") || r.blue.last().Table.Webhook != "chat.example" {
			t.Errorf("the host was sent %s", traffic)
		}
		r.red.table.DropWebhook("https://chat.example/older")
		r.pass(r.blue)
		r.red.table.DropWebhook(webhook)
		r.pass(r.red)
		if r.alerted(toChannel, "turn: It is Red's turn in round 2."); r.red.last().Table.Webhook != "" || !r.red.said("no longer takes") {
			t.Errorf("once it is dead: %+v", r.red.last())
		}
	})
}

func TestOnlyTheHostSetsATitle(t *testing.T) {
	inRoom(t, api.NewTable{}, func(r *room) {
		r.refuse(r.blue, api.Request{Title: new("Mine")}, "Only the host")
		r.refuse(r.red, api.Request{Title: new(strings.Repeat("é", 61))}, "at most 60")
		r.do(r.red, api.Request{Title: new(" Winter\nwar\u202e ")})
		if listed, _ := r.app.listing(r.key, "guest"); listed.Title != "Winter war" || r.blue.last().Table.Title != "Winter war" {
			t.Errorf("the guest's list has %q", listed.Title)
		}
	})
}

func TestTheChannelHearsOfATurnOnceAndOfBothEndsOfAPause(t *testing.T) {
	inRoom(t, api.NewTable{From: walledIn, Clock: aDayATurn}, func(r *room) {
		r.do(r.red, api.Request{Webhook: new(webhook)})
		r.forgetAlerts()
		r.lookAway(r.blue)
		r.pass(r.red)
		r.do(r.red, pauseFor(time.Hour))
		r.wait(time.Hour)
		r.pass(r.blue) // red is looking
		r.alerted(toChannel, "turn: It is Blue's turn", "clock: Red pauses", "clock: The pause is over")
	})
}
