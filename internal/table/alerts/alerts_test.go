package alerts

import (
	"fmt"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/clock"
	"nukerisk/internal/table/journal"
)

var (
	red  = journal.Seat{Colour: "red", Kind: journal.SeatPerson, Person: 1, Name: "Red"}
	blue = journal.Seat{Colour: "blue", Kind: journal.SeatPerson, Person: 2, Name: "Blue"}
)

func turnOf(s *journal.Seat, turn journal.TurnID) State {
	return State{Phase: api.PhasePlaying, Round: 1, Seats: journal.Seats{red, blue}, Wait: clock.Wait{Seat: s, Step: game.StepBuild, Turn: turn}}
}

// told returns the alerts of a change that nobody is looking at, each as "person: text".
func told(a *Alerts, before, after State, requester journal.Person, entries ...journal.Entry) (texts []string, answered journal.Person) {
	alerts, answered := a.For(Change{Before: before, After: after, Entries: entries, Requester: requester, Table: Table{
		Rules: "classic", PeopleIn: after.Seats, Result: "Red wins", Clock: clock.New(time.Time{}), IsPresent: func(journal.Person) bool { return false },
	}})
	for _, alert := range alerts {
		texts = append(texts, fmt.Sprint(alert.Person, ": ", alert.Message.Text))
	}
	return texts, answered
}

func TestAPersonIsCalledOnceForATurn(t *testing.T) {
	reds, bots, blues := turnOf(&red, 11), turnOf(nil, 11), turnOf(&blue, 12)
	a := New(reds)
	for i, step := range []struct {
		before, after State
		want          string
	}{{reds, bots, "[] 1"}, {bots, reds, "[] 0"}, {reds, blues, "[2: It is your turn in round 1.] 0"}, {blues, blues, "[] 0"}} {
		if got := fmt.Sprint(told(a, step.before, step.after, journal.Nobody)); got != step.want {
			t.Errorf("step %d gives %s", i, got)
		}
	}
}

func TestNewsFollowsFromTheStateBeforeAndAfter(t *testing.T) {
	for want, change := range map[string]func(*State){
		"[2: Red offers to end the game, and waits for your answer.]": func(s *State) { s.Seats[0].StopUntil = 2 },
		"[2: Your time ran out, so a bot finished your turn.]":        func(s *State) { s.Seats[1].TimedOutIn = 12 },
		"[2: Blue is out of the game.]":                               func(s *State) { s.Fallen = []game.Seat{game.Blue} },
		"[2: The game is over. Red wins.]":                            func(s *State) { s.Phase = api.PhaseFinished },
		"[]":                                                          func(s *State) { s.Seats[0].TurnOrder = journal.OrderNever },
	} {
		before, after := turnOf(nil, 11), turnOf(nil, 11)
		change(&after)
		if got, _ := told(New(before), before, after, red.Person); fmt.Sprint(got) != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestAPrivateLineIsNotQuoted(t *testing.T) {
	now := turnOf(nil, 11)
	said := journal.Entry{Line: &journal.Line{Kind: journal.LineChat, From: "red", To: "blue", Private: true, Text: "Attack at dawn"}}
	if got, _ := told(New(now), now, now, red.Person, said); fmt.Sprint(got) != "[2: You have a private message.]" {
		t.Errorf("got %q", got)
	}
}
