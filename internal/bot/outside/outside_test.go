package outside

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/sim"
	"nukerisk/internal/testkit/pinned"
)

// The test binary doubles as the outside program: "TEST-BINARY play ROLE ...".
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "play" {
		playRole(os.Args[2], os.Args[3:])
		os.Exit(0)
	}
	os.Exit(m.Run())
}

func playRole(role string, answers []string) {
	switch role {
	case "crash":
		os.Exit(3)
	case "stall":
		time.Sleep(time.Minute)
	case "flood":
		fmt.Print(strings.Repeat("x", 1<<20))
	case "lodger": // passes every turn, stays if it is told to, and tells when it comes and goes
		fmt.Fprint(os.Stderr, "(")
		defer fmt.Fprint(os.Stderr, ")")
		for in := json.NewDecoder(os.Stdin); ; {
			var m Message
			switch {
			case in.Decode(&m) != nil:
				return
			case m.Type == "start":
				fmt.Println(strings.Join(answers, "\n"))
			case m.Type == "move" && m.Legal.Place != nil:
				fmt.Println("place", m.Legal.Place.Territories[0], m.Legal.Place.Max)
			case m.Type == "move":
				fmt.Println("end")
			}
		}
	case "say": // gives its answers, with _ for a space, and copies what it is told to standard error
		fmt.Println(strings.ReplaceAll(strings.Join(answers, "\r\n\n"), "_", " "))
		_, _ = io.Copy(os.Stderr, bufio.NewReader(os.Stdin))
	}
}

func kindOf(t *testing.T, command string, timeout time.Duration, stderr io.Writer) bot.Kind {
	t.Helper()
	kind, err := Launcher{t.Context(), timeout, stderr}.Kind(command)
	if err != nil {
		t.Fatal(err)
	}
	return kind
}

// against plays games between a program and another bot.
func against(t *testing.T, program bot.Kind, opponent string, options game.Options, games int) (results []sim.Result, totals sim.Totals) {
	t.Helper()
	other, err := roster.Find(opponent)
	if err != nil {
		t.Fatal(err)
	}
	cfg := sim.Config{Variants: []sim.Variant{{Options: options}}, Bots: []bot.Kind{program, other, other}, Games: games, Workers: 1, Record: true}
	tally := sim.NewTally(cfg)
	if err := sim.Run(t.Context(), cfg, func(r []sim.Result) error {
		results = append(results, r...)
		tally.Add(r)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return results, tally.Totals()
}

func TestAFaultForfeitsAndTheRunGoesOn(t *testing.T) {
	for role, want := range map[string]string{
		"crash":            "exit status 3",
		"flood":            "a line of over 64 KB",
		"say hello":        `it answered "hello": unknown move`,
		"say pacts":        `write "diplomacy" in its place`,
		"say end":          "Red must now place a starting army (B2)",
		"say blue_end":     "It is Red's move",
		"say place_peru_2": "one at a time (B2)",
	} {
		kind := kindOf(t, os.Args[0]+" play "+role, time.Minute, io.Discard)
		results, totals := against(t, kind, "recruit", game.Classic.Defaults(), 2)
		if fault := results[0].Forfeits[game.Red]; fault == nil || !strings.Contains(fault.Error(), want) {
			t.Errorf("%s: got %v, want %s", role, fault, want)
		}
		if !strings.Contains(results[0].Record, "\nnote forfeit red it ") {
			t.Errorf("%s: the record does not tell of it", role)
		}
		if totals.Wins["recruit"] != 2 || totals.Forfeits[kind.Name] != 2 {
			t.Errorf("%s: %+v", role, totals)
		}
	}
}

func TestAProgramThatKeepsStallingIsGivenUp(t *testing.T) {
	kind := kindOf(t, os.Args[0]+" play stall", 50*time.Millisecond, io.Discard)
	results, totals := against(t, kind, "recruit", game.Classic.Defaults(), 4)
	first, last := results[0].Forfeits[game.Red], results[3].Forfeits[game.Red]
	if totals.Forfeits[kind.Name] != 4 || first.Error() != "it did not answer within 50ms" || !strings.Contains(last.Error(), "no longer started") {
		t.Errorf("%+v; first %v; last %v", totals, first, last)
	}
}

func TestAProgramThatStaysIsStartedOnceAndStoppedWithTheRun(t *testing.T) {
	options := game.Classic.Defaults()
	options.RoundLimit = 1
	for role, want := range map[string]string{"lodger stay": "()", "lodger": "()()()"} {
		var comings bytes.Buffer
		results, totals := against(t, kindOf(t, os.Args[0]+" play "+role, time.Minute, &comings), "recruit", options, 3)
		if comings.String() != want || len(totals.Forfeits) > 0 {
			t.Errorf("%s came and went %q; forfeits %v", role, &comings, results[0].Forfeits)
		}
	}
}

func TestAStandingSurvivesTheProtocol(t *testing.T) {
	standing := pact.Standing{
		Active: []pact.Pact{
			{Terms: pact.Terms{Kind: pact.Alliance, To: game.Blue}, LastRound: 4, Notice: game.SeatsOf(game.Blue)},
			{Terms: pact.Terms{Kind: pact.Warning, To: game.Green, Rounds: 2, Place: "asia"}, LastRound: 5},
		},
		Defied:   []pact.Pact{{Terms: pact.Terms{Kind: pact.Warning, To: game.Yellow, Rounds: 2}, LastRound: 6}},
		Rebuffed: []pact.Terms{{Kind: pact.Coalition, To: game.Green, Against: game.Blue, Rounds: 3}},
		Blows:    pact.Blows{{Harm: pact.Salvo, By: game.Yellow, At: 7, Round: 4}},
	}
	var m Message
	if m.addStanding(board.World(), standing); !reflect.DeepEqual(m.Standing(board.World()), standing) {
		t.Errorf("got %+v", m)
	}
}

func TestTheManualNamesEveryFieldAndKindOfEvent(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/bot-protocol.md")
	events, eventsErr := os.ReadFile("../../protocol/wire/event.go")
	if err := errors.Join(err, eventsErr); err != nil {
		t.Fatal(err)
	}
	words := append(fieldsOf(reflect.TypeFor[Start]()), fieldsOf(reflect.TypeFor[Message]())...)
	for _, kind := range regexp.MustCompile(`EventKind = "(.*)"`).FindAllSubmatch(events, -1) {
		words = append(words, string(kind[1]))
	}
	for _, word := range words {
		if !regexp.MustCompile("(`|{|, )" + word + "(`|,|})").Match(manual) {
			t.Errorf("docs/bot-protocol.md lacks %q", word)
		}
	}
}

func fieldsOf(t reflect.Type) (names []string) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return fieldsOf(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
				names = append(names, name)
			}
			names = append(names, fieldsOf(field.Type)...)
		}
	}
	return names
}

func TestAMissingProgramIsFoundBeforePlay(t *testing.T) {
	if _, err := (Launcher{}).Kind("./no-such-bot"); err == nil || !strings.Contains(err.Error(), "no-such-bot") {
		t.Errorf("got %v", err)
	}
}

func TestTheExampleBotPlaysEveryRuleSet(t *testing.T) {
	example := filepath.Join(t.TempDir(), "example bot.exe")
	if out, err := exec.Command("go", "build", "-o", example, "../../../examples/bot").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	kind, wins := kindOf(t, example, time.Minute, os.Stderr), 0
	for _, rules := range [][]string{{"classic", "setup=claim"}, {"fallout"}, {"thermonuclear", "swaps=on"}, {"armageddon", "submarines=on"}} {
		options, err := notation.ParseOptions(rules[0], append(rules[1:], "round-limit=12")...)
		if err != nil {
			t.Fatal(err)
		}
		results, totals := against(t, kind, "random", options, 2)
		if len(totals.Forfeits) > 0 {
			t.Errorf("%v: %v, %v", rules, results[0].Forfeits, results[1].Forfeits)
		}
		wins += totals.Wins[kind.Name]
	}
	if wins < 5 {
		t.Errorf("it won %d games of 8 against random players", wins)
	}
}

// Programs are written against these messages: a release may add fields, and must keep these.
func TestTheProtocolIsPinned(t *testing.T) {
	record, err := notation.Read([]byte(`rules armageddon submarines=on
players red blue green
seed pinned
rest green 1
at brazil red 5 weapons 2
at peru blue 2 weapons 1
crater egypt red 4
wasteland argentina blue open
hand red ural siberia ukraine
hand blue japan wild
round 5
turn red`))
	if err != nil {
		t.Fatal(err)
	}
	var told bytes.Buffer
	p := kindOf(t, os.Args[0]+` play say diplomacy red_trade_ural_siberia_ukraine {"kind":"border","to":"blue","border":["brazil","peru"]} accept `+
		"place_brazil_7 launch_peru_from_brazil_2", time.Minute, &told).New(7).(*player)
	view := func() *game.View {
		v := new(game.View)
		record.State().View(game.Red, v)
		return v
	}
	move := func() {
		played, err := record.Play(p.Move(view()))
		if err != nil {
			t.Fatal(err)
		}
		p.Watch(played.Events)
	}
	move()
	terms, offered := p.Propose(view())
	p.Brief(pact.Standing{Active: []pact.Pact{{Terms: terms, LastRound: 9}}})
	accepted := p.Consider(view(), pact.Terms{Kind: pact.NonAggression, From: game.Green, To: game.Red, Rounds: 2, Secret: true})
	move()
	move()
	if err := p.Finish(view()); err != nil || !offered || !accepted || terms.Kind != pact.Border {
		t.Fatalf("fault %v; offered %t %+v; accepted %t", err, offered, terms, accepted)
	}
	pinned.Compare(t, "testdata/conversation.jsonl", told.Bytes(), "text")
}

func TestTheProtocolOfTheHouseRulesIsPinned(t *testing.T) {
	record, err := notation.Read([]byte(`rules thermonuclear fog=on goal=capitals yield=2
players red blue green yellow
team red green
map caribbean
seed pinned
rest yellow 1
at florida red 5 weapons 2
at havana blue 2
at georgia green 2
capitals florida havana georgia panama
hand green texas
round 5
turn red combat`))
	if err != nil {
		t.Fatal(err)
	}
	var told bytes.Buffer
	p := kindOf(t, os.Args[0]+` play say diplomacy launch_panama_from_florida_1 {"kind":"warning","to":"blue","rounds":2}`, time.Minute, &told).New(7).(*player)
	var v game.View
	record.State().View(game.Red, &v)
	p.Brief(pact.Standing{
		Active: []pact.Pact{{Terms: pact.Terms{Kind: pact.Coalition, From: game.Red, To: game.Blue, Against: game.Yellow, Rounds: 2}, LastRound: 6}},
		Blows:  pact.Blows{{Harm: pact.Salvo, By: game.Yellow, On: game.Red, Round: 4}},
	})
	played, err := record.Play(p.Move(&v))
	if err != nil {
		t.Fatal(err)
	}
	p.Watch(played.Events)
	record.State().View(game.Red, &v)
	terms, offered := p.Propose(&v)
	if err := p.Finish(&v); err != nil || !offered || terms.Kind != pact.Warning {
		t.Fatalf("fault %v; offered %t %+v", err, offered, terms)
	}
	pinned.Compare(t, "testdata/house-rules.jsonl", told.Bytes(), "text")
}
