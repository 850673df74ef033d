package server

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/testkit/servertest"
)

// snoop has a tab ask for everything that the server will show of a table.
func snoop(tab *servertest.Tab, key string) {
	tab.Sync()
	for _, route := range []string{"", "/replay", "/stats", "/record"} {
		tab.Call("GET /tables/"+key+route, nil)
	}
	tab.Tables()
	tab.Ask(api.Request{Hint: true})
	tab.Ask(tab.Moves("trade wild wild alaska"))
	tab.Open(key).Conn.CloseNow()
}

// Two tables differ in their secrets alone: the seed, the draw pile, two hands,
// private chat and a secret pact. What the others are sent must not differ.
func TestTrafficDoesNotDependOnSecrets(t *testing.T) {
	// Keys, hashes and times are random, and say nothing.
	noise := regexp.MustCompile(`"(key|watchKey|ref|commitment)":"\w+"|"(at|updated|created)":\d+`)
	r := newRig(t)
	overheard := func(hands string, conspire bool) (third, spectator string) {
		table := from(strings.Replace(standoff, "launched", hands+"\nhand green ural\nlaunched", 1), "red:person blue:open green:open")
		table.Hints = true
		tabs := r.gather(table)
		red, blue, green := tabs[0], tabs[1], tabs[2]
		watcher := r.device().Open(red.You.WatchKey)
		if conspire {
			red.Do(api.Request{Chat: &api.Chat{From: wire.Red, To: wire.Blue, Text: "Green first"}})
			agree(red, blue, wire.PactOffer{Kind: wire.PactAlliance, Secret: true})
		}
		red.Play("red launch egypt from brazil 1")
		blue.Play("blue intercept none")
		red.Play("red move brazil peru 4")
		blue.Play("blue place north-africa 3", "blue end")
		passTurn(green)
		snoop(green, red.You.Key)
		snoop(watcher, red.You.WatchKey)
		return noise.ReplaceAllString(green.Traffic.String(), ""), noise.ReplaceAllString(watcher.Traffic.String(), "")
	}
	third, spectator := overheard("hand red japan india\nhand blue wild", false)
	thirdAgain, spectatorAgain := overheard("hand red wild wild\nhand blue siam", true)
	for who, traffic := range map[string][2]string{"player": {third, thirdAgain}, "spectator": {spectator, spectatorAgain}} {
		if traffic[0] != traffic[1] || !strings.Contains(traffic[0], "red move brazil peru 4") {
			t.Errorf("the %s was sent\n%s\nand then\n%s", who, traffic[0], traffic[1])
		}
	}
}

func TestAWholeGameKeepsItsSecretsUntilTheEnd(t *testing.T) {
	r := newRig(t)
	tabs := r.gather(api.NewTable{Rules: "armageddon", Seats: seats("red:person blue:open green:open"), Hints: true})
	red, blue, green, key := tabs[0], tabs[1], tabs[2], tabs[0].You.Key
	watcher := r.device().Open(red.You.WatchKey)
	red.Do(api.Request{Chat: &api.Chat{From: wire.Red, To: wire.Blue, Text: "meet at dawn"}})
	agree(red, blue, wire.PactOffer{Kind: wire.PactAlliance, Secret: true})
	token := red.Do(api.Request{Carry: true}).Token
	for red.View.Status.Round < 5 && !red.Over() {
		mover := tabs[slices.IndexFunc(tabs, func(tab *servertest.Tab) bool { return tab.Legal != nil })]
		mover.Play(servertest.Choose(mover.Legal))
		for _, tab := range append(tabs, watcher) {
			tab.Until(func() bool { return tab.Position == mover.Position })
		}
	}
	var traffic []string
	for _, tab := range append(tabs, watcher) {
		snoop(tab, cmp.Or(tab.You.Key, tab.You.WatchKey))
		traffic = append(traffic, tab.Traffic.String())
	}
	for _, tab := range tabs {
		tab.Ask(api.Request{Stop: new(true)})
	}
	watcher.Until(watcher.Over)
	file, seed := string(watcher.Must("GET /tables/"+red.You.WatchKey+"/record", nil)), watcher.Table.Result.Seed

	hands := regexp.MustCompile(`"hands":\{[^}]*`)
	for i, who := range []string{"red", "blue", "green", "spectator"} {
		absent(t, who, traffic[i], seed, "shuffle ", `"chances"`, `"record"`)
		for _, hand := range hands.FindAllString(traffic[i], -1) {
			if !strings.HasPrefix(hand, `"hands":{"`+who+`":[`) || strings.Count(hand, "[") != 1 {
				t.Errorf("%s was sent %s", who, hand)
			}
		}
	}
	absent(t, "the others", green.Traffic.String()+watcher.Traffic.String()+file, "meet at dawn", "alliance", token)
	if !strings.Contains(traffic[1], "meet at dawn") || !strings.Contains(traffic[1], `"hands"`) || !strings.Contains(file, "seed "+seed) {
		t.Error("the test looks for secrets that nobody was sent")
	}
	absent(t, "the log", r.log.String(), seed, key, red.You.WatchKey, token, red.Secret(), "meet at dawn")
	paths, _ := filepath.Glob(filepath.Join(r.options.Data, "*"))
	for _, path := range paths {
		stored, _ := os.ReadFile(path)
		absent(t, path, string(stored), token, red.Secret(), blue.Secret())
	}
}

func absent(t *testing.T, who, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Errorf("%s got %q", who, secret)
		}
	}
}
