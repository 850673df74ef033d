package recruit

import (
	"testing"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

func TestRecruitUsesEveryKindOfMove(t *testing.T) {
	const head = "rules armageddon\nplayers red blue green\nrest green 9\nat japan blue 1\nround 5\nlaunched\n"
	const island = "crater siam\nat indonesia red 40\nat new-guinea red 1\nat western-australia red 1\nat eastern-australia red 1\ncrater madagascar\ncrater argentina\n"
	for _, c := range []struct{ name, position, want string }{
		{"trades", "at peru red 1\nhand red ural siberia ukraine\nturn red", "red trade ukraine ural siberia"},
		{"builds weapons", "at peru red 1\nturn red", "red arm peru 1"},
		{"strikes with a card", "at peru red 1\nat china green 30\nhand red china\nturn red", "red nuke china"},
		{"goes for its continent", "at venezuela red 9\nat argentina red 1\nat brazil red 1\nat peru green 3\nat central-america green 1\nturn red combat", "red blitz venezuela peru"},
		{"fires", "at peru red 1 weapons 2\nturn red combat", "red launch venezuela from peru 2"},
		{"intercepts", "at peru red 1 weapons 2\nat china green 1 weapons 1\nturn green combat\ngreen launch peru from china 1", "red intercept peru 1"},
		{"fires a doomsday", "at peru red 1 weapons 2\nat china blue 4 weapons 1\nturn blue combat\nblue launch peru from china 1\nred intercept none", "red launch china from peru 2"},
		{"enters a wasteland", "at peru red 4\nwasteland brazil green open\nturn red combat", "red move peru brazil 1"},
		{"crosses a crater", island + "at china green 2\nturn red combat", "red move indonesia siam 39"},
		{"attacks out of a crater", "crater siam red 6\nat india green 7\nturn red combat", "red blitz siam india"},
	} {
		record, err := notation.Read([]byte(head + c.position))
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		var v game.View
		record.State().View(game.Red, &v)
		if got := notation.FormatMove(v.Rules().Board, new(recruit).Move(&v)); got != c.want {
			t.Errorf("%s: played %q, want %q", c.name, got, c.want)
		}
	}
}
