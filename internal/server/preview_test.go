package server

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func TestPreviewOfABattle(t *testing.T) {
	position := strings.Replace(standoff, "launched", "hand red japan\ntraded siam\nhand blue india", 1)
	tab := newRig(t).gather(from(position, "red:person blue:recruit green:recruit"))[0]
	blitz := preview(tab, "red blitz brazil north-africa").Battle
	total := blitz.Triple
	for _, outcome := range blitz.Roll {
		total += outcome.Chance
	}
	if !near(blitz.Win, 0.577257) || !near(blitz.Triple, 1.0/36) || !near(total, 1) || blitz.Roll[0].Killed != 2 {
		t.Errorf("10 against 10: %+v", blitz)
	}
	for territory, want := range map[string]bool{"india": true, "brazil": true, "japan": false, "siam": false, "congo": false} {
		if slices.Contains(blitz.AtRisk, territory) != want {
			t.Errorf("%s at risk is not %v", territory, want)
		}
	}
	if kept := preview(tab, "red blitz brazil north-africa keep 10").Battle; kept.Win > 0.001 || kept.AttackerLosses > 1 || !near(kept.Roll[0].Chance, 55.0/216) {
		t.Errorf("1 against 10: %+v", kept)
	}
	if two := preview(tab, "red attack brazil north-africa 2").Battle; two.Triple != 0 || two.AtRisk != nil || !near(two.Roll[0].Chance, 295.0/1296) {
		t.Errorf("with two dice: %+v", two)
	}
	refused(t, tab.Ask(api.Request{Preview: &api.Proposal{Move: "red blitz brazil peru"}}).Error, api.CodeIllegal, "(F7)")
}

func TestPreviewOfASalvoAndItsDoomsday(t *testing.T) {
	tab := newRig(t).gather(from(lastStand, "red:person blue:person green:recruit"))[0]
	want := &api.SalvoPreview{
		Doubled: true, ToKill: 1, ToKillOpposed: 5, MostKilled: 4, Interceptors: map[string]int{"japan": 4},
		Unopposed: wire.Impact{Killed: 2, Wasteland: true, Eliminates: true, Doomsday: 4},
		Opposed:   wire.Impact{Intercepted: 2, Stopped: 2, Survivors: 2},
	}
	if got := preview(tab, "red launch japan from brazil 2"); !reflect.DeepEqual(got.Salvo, want) || got.Warnings != nil {
		t.Errorf("got %+v, %+v", got.Salvo, got.Warnings)
	}
	tab.Play("red launch japan from brazil 2")
	outcomes := tab.Legal.Intercept.Outcomes
	if *tab.Legal.Intercept.Saves != 2 || outcomes[0] != want.Unopposed || outcomes[2] != want.Opposed || outcomes[1].Doomsday != 3 {
		t.Errorf("the interception offers %+v", tab.Legal.Intercept)
	}
	if tab.Play("blue intercept japan 1"); tab.Legal.Step != wire.StepDoomsday || tab.Legal.Launch.Sites["japan"] != 3 {
		t.Errorf("the forecast did not come true: %+v", tab.Legal)
	}
}

func TestSlipsAreWarnedOf(t *testing.T) {
	position := strings.Replace(standoff, "launched", "hand red alaska egypt", 1)
	r := newRig(t)
	combat := r.gather(from(position, "red:person blue:recruit green:recruit"))[0]
	start := r.gather(from(strings.Replace(position, " combat", "", 1), "red:person blue:recruit green:recruit"))[0]
	for move, want := range map[string]string{
		"launch alaska from brazil 1": "kills your own armies",
		"launch japan from brazil 5":  "other 4 would be wasted",
		"launch japan from brazil 1":  "",
		"move brazil peru 1":          "lone army",
		"move brazil peru 5":          "",
		"nuke alaska":                 "your own territory",
		"nuke egypt":                  "",
	} {
		tab := combat
		if strings.HasPrefix(move, "nuke") {
			tab = start
		}
		if got := preview(tab, move).Warnings; (got == nil) != (want == "") || got != nil && !strings.Contains(got[0].Text, want) {
			t.Errorf("%s warns %+v, want %q", move, got, want)
		}
	}
	if toll := preview(combat, "move brazil peru 5").Toll; toll != 3 {
		t.Errorf("the toll of five is %d", toll)
	}
	if strike := *preview(start, "nuke egypt").Strike; strike != (api.Strike{Owner: wire.Blue, Armies: 1, Weapons: 1}) {
		t.Errorf("the strike is %+v", strike)
	}
}
