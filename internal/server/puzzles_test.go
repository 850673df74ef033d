package server

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/app/registry"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/study/puzzles"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/testkit/pinned"
	"nukerisk/internal/testkit/servertest"
)

// underFire begins at an interception, which has to save Indonesia.
const underFire = `rules thermonuclear
players red blue
note title Under fire
note briefing Four weapons are in the air.
note goal hold indonesia
note nudge Count them.
note solution intercept indonesia 3
note reason Three leave one.
at indonesia red 4 weapons 3
at new-guinea red 1
at china blue 1 weapons 4
rest neutral 2
round 6
launched
turn blue combat
blue launch indonesia from china 4
`

func attemptAt(t *testing.T, device *servertest.Device, puzzle string) string {
	return servertest.Decode[api.Created](t, device.Must("POST /puzzles/"+puzzle+"/attempt", nil)).Key
}

// today stays the same through a midnight.
var today = time.Now().UTC().Format(time.DateOnly)

func puzzlesOf(t *testing.T, device *servertest.Device) *api.PuzzleList {
	return servertest.Decode[api.PuzzleList](t, device.Must("GET /puzzles/on/"+today, nil))
}

// solutionOf has a stranger ask for a puzzle's solution.
func (r *rig) solutionOf(puzzle string) []string {
	stranger := r.device()
	tab := stranger.Open(attemptAt(r.t, stranger, puzzle))
	tab.Do(api.Request{Help: api.HelpSolution})
	return tab.Table.Scenario.Task.Solution.Moves
}

// playOut makes some moves, each when it is asked for, and returns how the task then stands.
func playOut(tab *servertest.Tab, moves ...string) *api.Task {
	for _, move := range moves {
		if tab.AwaitMove(); !tab.Over() {
			tab.Play(move)
		}
	}
	tab.AwaitMove()
	return tab.Table.Scenario.Task
}

func TestAScenarioIsJudgedAndRestartsAtOneTable(t *testing.T) {
	r := newRig(t)
	device := r.device()
	key := device.Create(api.NewTable{Scenario: underFire})
	tab, other := device.Open(key), device.Open(key)
	if tab.Legal.Intercept == nil || tab.Seen != 1 || tab.Table.Title != "Under fire" || tab.Table.Hints || tab.Table.Commitment != "" {
		t.Fatalf("it opens as %+v, with %+v", tab.Table, tab.Legal)
	}
	// That is more than the burst of any limit but the socket's own.
	for range 40 {
		if task := playOut(tab, "red intercept none"); task.Verdict != api.VerdictFailed || task.Why == "" || len(tab.Table.Result.Winners) > 0 {
			t.Fatalf("holding fire gives %+v", task)
		}
		tab.Do(api.Request{Restart: true})
	}
	if other.Sync(); other.Legal == nil || other.Table.Scenario.Task.Restarts != 40 {
		t.Errorf("another tab has %+v", other.Table.Scenario.Task)
	}
	if task := playOut(tab, "red intercept indonesia 3"); task.Verdict != api.VerdictSolved || task.Solution.Reason != "Three leave one." {
		t.Fatalf("the solution gives %+v", task)
	}
	r.stop()
	r.start()
	if again := device.Open(key); !reflect.DeepEqual(again.Table.Scenario, tab.Table.Scenario) || !reflect.DeepEqual(again.Table.Result, tab.Table.Result) {
		t.Errorf("it reads back as %+v", again.Table.Scenario.Task)
	}
	record := servertest.Decode[api.PlayerRecord](t, device.Must("GET /me/record", nil))
	nobodys := servertest.Decode[api.PlayerRecord](t, r.device().Must("GET /me/record", nil))
	if listed := device.Tables(); len(listed) != 1 || listed[0].Verdict != api.VerdictSolved || !reflect.DeepEqual(record, nobodys) {
		t.Errorf("the list is %+v, and the record %+v", listed, record)
	}
}

func TestNothingGivesAScenarioAwayUntilItIsAsked(t *testing.T) {
	r := newRig(t)
	device := r.device()
	key := device.Create(api.NewTable{Scenario: underFire})
	tab := device.Open(key)
	for _, request := range []api.Request{
		{Hint: true}, {Threats: &api.ThreatQuestion{Position: 1, Seat: "red"}}, {Order: &api.StandingOrder{Seat: "red", Order: "save"}},
		{Resign: "red"}, {Carry: true}, {Chat: &api.Chat{From: "red", Text: "Give up."}},
	} {
		refused(t, tab.Ask(request).Error, api.CodeForbidden, "A puzzle has no")
	}
	for _, request := range []api.Request{{Help: api.HelpSolution}, {Restart: true}} {
		refused(t, r.device().Open(key).Ask(request).Error, api.CodeForbidden, "only watching")
	}
	playOut(tab, "red intercept none")
	told := func() string {
		return tab.Traffic.String() + string(device.Must("GET /tables/"+key+"/replay", nil))
	}
	if all := told() + string(device.Must("GET /tables/"+key+"/record", nil)); strings.Contains(all, "Count them") || strings.Contains(all, "intercept indonesia") {
		t.Errorf("he has been told %s", all)
	}
	tab.Do(api.Request{Help: api.HelpNudge})
	tab.Do(api.Request{Restart: true})
	if task := tab.Table.Scenario.Task; task.Nudge != "Count them." || task.NextHelp != api.HelpSolution || strings.Contains(told(), "Three leave") {
		t.Errorf("after the nudge he has %+v", task)
	}
	tab.Do(api.Request{Help: api.HelpSolution})
	if got := tab.Table.Scenario.Task.Solution.Moves; fmt.Sprint(got) != "[red intercept indonesia 3]" {
		t.Errorf("the solution is %q", got)
	}
}

func TestAScenarioWithNoGoalIsAGameOnAnyMap(t *testing.T) {
	device := newRig(t).device()
	device.Use(asForm{})
	added := servertest.Decode[api.AddedMap](t, device.Must("POST /maps", form(maptest.Conquest()))).Map.Info
	played := device.Open(device.Create(api.NewTable{Rules: "classic", Map: added.ID, Seats: seats("red:person blue:person")}))
	played.Do(api.Request{Stop: new(true)})
	// The comments take it past the size of an ordinary request.
	file := string(device.Must("GET /tables/"+played.You.Key+"/record", nil)) + "note briefing Play on.\n" + strings.Repeat("# A comment.\n", 2000)
	tab := device.Open(device.Create(api.NewTable{Scenario: file}))
	if s := tab.Table.Scenario; s.Briefing != "Play on." || s.Task != nil || tab.Table.Map.ID != added.ID || !tab.Table.Hints || tab.Legal == nil {
		t.Errorf("it opens as %+v", tab.Table)
	}
	refused(t, tab.Ask(api.Request{Restart: true}).Error, api.CodeConflict, "with a goal")
}

func TestBadScenariosAndPuzzlesAreRefusedWithTheirReasons(t *testing.T) {
	device := newRig(t).device()
	for words, table := range map[string]api.NewTable{
		"atlantis":        {Scenario: strings.Replace(underFire, "hold indonesia", "hold atlantis", 1)},
		"not two of them": {Scenario: underFire, Lesson: "fallout"},
		"for one player":  {Scenario: underFire, Seats: seats("red:person blue:open")},
		"that file's":     {Scenario: underFire, Rules: "classic"},
	} {
		_, refusal := device.Call("POST /tables", table)
		refused(t, refusal, api.CodeInvalid, words)
	}
	for id, words := range map[string]string{"daily-1": "no puzzle", "1999-01-01": "no puzzle", "2999-01-01": "not out yet"} {
		_, refusal := device.Call("POST /puzzles/"+id+"/attempt", nil)
		refused(t, refusal, api.CodeNotFound, words)
	}
	_, refusal := device.Call("GET /puzzles/on/today", nil)
	refused(t, refusal, api.CodeInvalid, "A date is written")
}

func TestPuzzlesTakeNoTableAndTheirProgressIsKept(t *testing.T) {
	r := newRig(t, func(o *Options) { o.Tables = registry.Limits{Tables: 1} })
	device, solution := r.device(), r.solutionOf(today)
	device.Create(api.NewTable{Lesson: "fallout"})
	key := attemptAt(t, device, today)
	tab := device.Open(key)
	tab.Do(api.Request{Restart: true}) // with no move, that was no try
	tab.Play(solution[0])
	tab.Do(api.Request{Help: api.HelpNudge})
	wasSolved := len(solution) == 1
	if tab.Do(api.Request{Restart: true}); attemptAt(t, device, today) != key {
		t.Error("the unfinished attempt is not resumed")
	}
	if task := playOut(tab, solution...); task.Verdict != api.VerdictSolved || attemptAt(t, device, today) == key {
		t.Fatalf("the solution gives %+v, or its table is offered again", task)
	}
	r.stop()
	r.start()
	want := api.PuzzleResult{Tries: 2, Help: api.HelpNudge, Solved: true, OnItsDay: true}
	if wasSolved {
		want.Tries, want.Help = 1, ""
	}
	if list := puzzlesOf(t, device); list.Results[today] != want || list.Streak != 1 || len(device.Tables()) != 1 {
		t.Errorf("he has %+v, a streak of %d and %d games", list.Results, list.Streak, len(device.Tables()))
	}
}

func TestAPlayersOldestAttemptGivesWay(t *testing.T) {
	r := newRig(t)
	device, other := r.device(), r.device()
	others, oldest := other.Open(attemptAt(t, other, "2024-01-01")), device.Open(attemptAt(t, device, "2024-01-01"))
	for day := range 8 {
		oldest.Sync()
		attemptAt(t, device, fmt.Sprintf("2024-02-%02d", day+1))
	}
	if err := oldest.Closed(); !strings.Contains(err.Error(), "make room") {
		t.Errorf("its page is told %v", err)
	}
	others.Sync()
}

// solvers returns two devices that have both tried the first puzzle, which the second has solved. The first has also tried a daily one.
func solvers(r *rig) (first, second *servertest.Device) {
	first, second = r.deviceWith(hostSecret), r.deviceWith(tabletSecret)
	id := puzzles.Chapters[0].Puzzles[0]
	first.Open(attemptAt(r.t, first, id)).Do(api.Request{Help: api.HelpSolution})
	first.Open(attemptAt(r.t, first, "2024-05-06")).Do(api.Request{Help: api.HelpSolution})
	playOut(second.Open(attemptAt(r.t, second, id)), r.solutionOf(id)...)
	return first, second
}

func TestLinkingMergesProgress(t *testing.T) {
	first, second := solvers(newRig(t))
	link(t, second, api.Linking{Code: codeOf(t, first, false)})
	want := map[string]api.PuzzleResult{puzzles.Chapters[0].Puzzles[0]: {Tries: 1, Solved: true}, "2024-05-06": {Help: api.HelpSolution}}
	for _, device := range []*servertest.Device{first, second} {
		if got := puzzlesOf(t, device).Results; !reflect.DeepEqual(got, want) {
			t.Errorf("a device has %+v", got)
		}
	}
}

// schema6 holds a database with two players' results, and a scenario that has been restarted and solved with a nudge. It is never made again.
const schema6 = "testdata/schema6"

func TestPuzzlesOfTheSixthSchemaOpenAsTheyWere(t *testing.T) {
	if _, err := os.Stat(schema6); err != nil {
		r := newRig(t)
		host, _ := solvers(r)
		tab := host.Open(host.Create(api.NewTable{Scenario: underFire}))
		tab.Do(api.Request{Restart: true})
		tab.Do(api.Request{Help: api.HelpNudge})
		playOut(tab, "red intercept indonesia 3")
		r.stop()
		keepAs(t, schema6, r.options.Data, "scenario "+tab.You.Key+"\n")
		t.Fatalf("made %s: run this again to pin what it opens as", schema6)
	}
	r, keys := rigFrom(t, schema6)
	host := r.deviceWith(hostSecret)
	tab := host.Open(keys["scenario"])
	told := marshal([]any{puzzlesOf(t, host).Results, puzzlesOf(t, r.deviceWith(tabletSecret)).Results, host.Tables(), tab.Table, tab.View})
	pinned.Compare(t, schema6+"/opened.jsonl", told, "text", "goal", "dice", "why")
}

// testdata/released-lesson was stored by the last release before scenarios, with the learner's first two moves made.
func TestALessonThatAReleaseStoredPlaysOnAsWritten(t *testing.T) {
	r, keys := rigFrom(t, "testdata/released-lesson")
	device := r.deviceWith(hostSecret)
	tab := device.Open(keys["lesson"])
	tab.Play("red end")
	tab.AwaitMove()
	if last := lastOf(tab.Frames).Move; last != "blue launch venezuela from ukraine 5" || tab.Table.Lesson != "thermonuclear" || tab.Table.Commitment != "" {
		t.Errorf("after %q the table is %+v", last, tab.Table)
	}
	playOut(device.Open(attemptAt(t, device, today)), r.solutionOf(today)...)
	if puzzlesOf(t, device).Streak != 1 {
		t.Error("the upgraded database keeps no progress")
	}
}
