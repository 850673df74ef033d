package server

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/testkit/servertest"
)

// Green is in Eastern Australia, and sees only its two neighbours. The rest of the
// world differs between the two stories: land, armies, weapons, cards and moves.
const greenInFog = `rules thermonuclear fog=on moratorium=0 lanes=off submarines=on goal=missions
players red blue green
rest blue 1
at eastern-australia green 9 weapons 3
at japan blue 20 weapons 2
%s
launched
turn red
`

type story struct {
	position string
	// red is red's turn.
	red      []string
	conspire bool
}

var stories = [2]story{{
	position: "at brazil red 30 weapons 4\nat peru blue 40\nsea arctic red 1\nhand red ural",
	red:      []string{"place brazil 1", "arm brazil 2", "attack brazil peru 3", "launch japan from brazil 2", "blitz brazil peru keep 20", "end"},
}, {
	position: "at alaska red 50 weapons 1\nat egypt red 7 weapons 1\nat kamchatka blue 90\nhand red wild",
	red:      []string{"arm pacific 1", "place egypt 2", "blitz alaska kamchatka keep 30", "launch japan from alaska 1 egypt 1", "attack alaska kamchatka 1", "end"},
	conspire: true,
}}

// overhear plays a story, and returns all that green and a spectator are sent.
func overhear(r *rig, missions string, s story) map[string]string {
	table := from(fmt.Sprintf(greenInFog, s.position+"\n"+missions), "red:person blue:open green:open")
	table.Hints = true
	tabs := r.gather(table)
	red, blue, green, key := tabs[0], tabs[1], tabs[2], tabs[0].You.Key
	watcher := r.device().Open(red.You.WatchKey)
	if s.conspire {
		agree(red, blue, wire.PactOffer{Kind: wire.PactNoFirstUse})
	}
	var rejoined []*servertest.Tab
	for _, move := range s.red {
		if red.Play(move); strings.HasPrefix(move, "launch") {
			rejoined = append(rejoined, green.Open(key), watcher.Open(red.You.WatchKey))
			blue.Play("intercept japan 1")
			red.Sync()
		}
	}
	passTurn(blue)
	green.AwaitMove()
	green.Play("arm eastern-australia 3")
	for _, move := range []string{"launch brazil from eastern-australia 5", "launch alaska from eastern-australia 1", "attack eastern-australia egypt 1", "move brazil peru 1"} {
		green.Ask(api.Request{Preview: &api.Proposal{Position: green.Position, Move: move}})
	}
	for _, border := range [][]string{{"brazil", "peru"}, {"eastern-australia", "alaska"}} {
		green.Ask(api.Request{Propose: &wire.PactOffer{Kind: wire.PactBorder, From: wire.Green, To: wire.Red, Border: border}})
	}
	for _, tab := range []*servertest.Tab{green, watcher} {
		tab.Ask(api.Request{Standings: true})
		tab.Call("GET /tables/"+cmp.Or(tab.You.Key, tab.You.WatchKey)+"/replay?side=red", nil)
		snoop(tab, cmp.Or(tab.You.Key, tab.You.WatchKey))
	}
	syncAll(rejoined...)
	noise := regexp.MustCompile(`"(key|watchKey|ref|commitment)":"\w+"|"(at|updated|created)":\d+`)
	return map[string]string{"green": noise.ReplaceAllString(green.Traffic.String(), ""), "a spectator": noise.ReplaceAllString(watcher.Traffic.String(), "")}
}

func TestTrafficDoesNotDependOnWhatFogHides(t *testing.T) {
	r := newRig(t)
	one := overhear(r, "mission red land\nmission blue destroy-red\nmission green destroy-blue", stories[0])
	other := overhear(r, "mission red asia+africa\nmission blue destroy-green\nmission green destroy-blue", stories[1])
	for who, traffic := range one {
		sameLines(t, who, traffic, other[who])
		if !strings.Contains(traffic, `"target":"japan"`) || !strings.Contains(traffic, `"luck"`) {
			t.Errorf("%s was not even sent the salvo and the statistics:\n%s", who, traffic)
		}
	}
	if !strings.Contains(one["green"], `"missions":{"green":{"id":"destroy-blue"`) || !strings.Contains(one["green"], `"hint":{`) {
		t.Errorf("green lacks his own mission, or a hint:\n%s", one["green"])
	}
}

func sameLines(t *testing.T, who, one, other string) {
	t.Helper()
	others := strings.Split(other+"\n", "\n")
	for i, line := range strings.Split(one+"\n", "\n") {
		if i >= len(others) || line != others[i] {
			t.Errorf("%s was sent\n%s\nand then\n%s", who, line, others[min(i, len(others)-1)])
			return
		}
	}
}

const apartInFog = "rules classic fog=on\nplayers red blue green\nrest green 1\nat brazil red 9\nat japan blue 7\nturn red combat\n"

func TestASharedDeviceShowsTheSideToMove(t *testing.T) {
	tab := newRig(t).gather(from(apartInFog, "red:person blue:person green:person"))[0]
	for _, want := range []struct {
		eyes         wire.Seat
		seen, unseen string
	}{{wire.Red, "brazil", "japan"}, {wire.Blue, "japan", "brazil"}} {
		if land := tab.View.Territories; tab.You.Eyes != want.eyes || land[want.seen].Owner != want.eyes || !land[want.unseen].Hidden {
			t.Fatalf("as %s he sees %+v and %+v", tab.You.Eyes, land[want.seen], land[want.unseen])
		}
		passTurn(tab)
	}
}

func TestFogLiftsWhenAGameIsStoppedAndItsReplayCanBringItBack(t *testing.T) {
	r := newRig(t)
	tab := r.gather(from(apartInFog, "red:person blue:person green:person"))[0]
	watcher := r.device().Open(tab.You.WatchKey)
	passTurn(tab)
	passTurn(tab)
	if watcher.Sync(); !watcher.View.Territories["japan"].Hidden {
		t.Fatal("a spectator sees a territory")
	}
	if stopTogether(tab); tab.View.Territories["brazil"].Armies != 9 || tab.View.Territories["japan"].Armies != 10 {
		t.Errorf("the end screen has %+v", tab.View.Territories)
	}
	file := string(tab.Must("GET /tables/"+tab.You.Key+"/record", nil))
	for side, want := range map[string]string{"": "blue place japan 3", "blue": "blue place japan 3", "red": ""} {
		for _, text := range [][]byte{watcher.Must("GET /tables/"+tab.You.WatchKey+"/replay?side="+side, nil), tab.Must("POST /replays?side="+side, file)} {
			replay := servertest.Decode[api.Replay](t, text)
			if replay.Frames[2].Move != want || replay.View.Territories["japan"].Hidden != (want == "") || len(replay.Stats.Rounds[0].Players) != 3 {
				t.Errorf("as %q saw it, the second move is %+v", side, replay.Frames[2])
			}
		}
	}
	_, refusal := tab.Call("POST /replays?side=orange", file)
	refused(t, refusal, api.CodeInvalid, "one of this game's seats")
}
