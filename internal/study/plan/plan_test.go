package plan_test

import (
	"encoding/json"
	"strings"
	"testing"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/plan"
)

func TestMovesBecomeAPlan(t *testing.T) {
	for moves, want := range map[string]string{
		"end": `{}`,
		"trade peru ural wild; place peru 2; red place peru 3; arm pacific 2": `{"trades":1,"armies":{"peru":5},"weapons":{"pacific":2}}`,
		"attack peru brazil 3; blitz peru brazil; occupy 4; attack brazil venezuela 1": `{"steps":[` +
			`{"kind":"attack","from":["peru"],"to":"brazil","armies":4},{"kind":"attack","from":["brazil"],"to":"venezuela"}]}`,
		"attack peru brazil 3; launch brazil from peru 1 pacific 2; blue intercept brazil 1; attack peru brazil 3": `{"steps":[` +
			`{"kind":"attack","from":["peru"],"to":"brazil"},{"kind":"salvo","from":["peru","pacific"],"to":"brazil","weapons":3},` +
			`{"kind":"attack","from":["peru"],"to":"brazil"}]}`,
		"launch ural from peru 1 undoubled": `{"steps":[{"kind":"salvo","from":["peru"],"to":"ural","weapons":1,"undoubled":true}]}`,
		"nuke ural":                         `{"steps":[{"kind":"strike","to":"ural"}]}`,
		"intercept peru 2":                  `{"steps":[{"kind":"intercept","from":["peru"],"weapons":2}]}`,
		"move peru brazil 3 weapons 1":      `{"steps":[{"kind":"move","from":["peru"],"to":"brazil","armies":3,"weapons":1}]}`,
	} {
		p, err := plan.Read(board.World(), game.Red, strings.Split(moves, "; "))
		if got, _ := json.Marshal(p); err != nil || string(got) != want {
			t.Errorf("%s: got %s, %v", moves, got, err)
		}
	}
}

func TestAMoveThatCannotBeReadIsNamed(t *testing.T) {
	_, err := plan.Read(board.World(), game.Red, []string{"place peru 1", "place atlantis 1"})
	if err == nil || !strings.Contains(err.Error(), "move 2") || !strings.Contains(err.Error(), "atlantis") {
		t.Errorf("got %v", err)
	}
}
