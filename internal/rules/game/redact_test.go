package game_test

import (
	"strings"
	"testing"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/rules/notation"
)

// Red is in Brazil and Blue in North Africa. Yellow, in Argentina, sees only the
// first; Purple, in Egypt, only the second; and Orange, in Japan, neither.
const warInFog = `rules armageddon fog=on moratorium=0 submarines=on
players red blue green yellow purple orange
rest green 1
at brazil red 9 weapons 3
sea atlantic red 1
at north-africa blue 3 weapons 1
at argentina yellow 1
at egypt purple 1
at japan orange 1
deck wild siam
`

func TestWhatEachViewerIsTold(t *testing.T) {
	const blitz = "turn red combat\ndice 6 5 4 / 6 6\ndice 6 6 5 / 1 1\ndice 6 6 5 / 1\nred blitz brazil north-africa"
	const salvo = "turn red combat\nred launch north-africa from brazil 1 atlantic 1\nblue intercept north-africa 1"
	const triple = "turn red combat\ndice 2 2 2 / 1 1\nred attack brazil north-africa 3"
	const first = "Red strikes first, and may double every salvo this turn|"
	for _, c := range []struct {
		play   string
		viewer game.Seat
		want   string
	}{
		{"turn red\nred place brazil 2\nred arm atlantic 1", game.Red, "Red's turn|Red gets 3 builds|Red places 2 armies on Brazil|Red builds 1 weapon in the Atlantic"},
		{"turn red\nred place brazil 2\nred arm atlantic 1", game.Yellow, "Red's turn|Red places 2 armies on Brazil"},
		{"turn red\nred place brazil 2\nred arm atlantic 1", game.Nobody, "Red's turn"},
		{blitz + "\nred occupy 5", game.Yellow, "Red has 5 armies fewer in Brazil|Blue is out|Red has 2 armies fewer in Brazil"},
		{blitz + "\nred occupy 5", game.Purple, "Blue has 3 armies fewer in North Africa|Red takes North Africa from Blue, out of the fog, destroying 1 weapon|" +
			"Blue is out|Red has 2 armies more in North Africa, out of the fog"},
		{blitz + "\nred occupy 5", game.Orange, "Blue is out"},
		{salvo, game.Blue, first + "(brazil)|Red launches 2 weapons at North Africa, doubled|(north-africa)|Blue shoots down 1 weapon|The salvo hits North Africa: Blue loses 2 armies"},
		{salvo, game.Yellow, first + "(brazil)|Red launches 2 weapons at North Africa|Blue shoots down 1 weapon"},
		{salvo, game.Orange, first + "Red launches 2 weapons at North Africa|Blue shoots down 1 weapon"},
		{triple, game.Blue, "Red attacks North Africa from Brazil, 2 2 2 against 1 1: a triple, which counts for neither side|" +
			"A wild card turns up, and goes under the pile|Siam is nuked into a crater"},
		{triple, game.Yellow, "Siam is nuked into a crater"},
	} {
		var told []string
		var before game.Sight
		_, err := notation.Walk([]byte(warInFog+c.play), func(m notation.Moment) {
			b, after := m.State.Rules().Board, m.State.SightOf(c.viewer)
			if m.Move == nil {
				before = after
			}
			for _, e := range game.Redact(nil, m.Events, before, after) {
				if sentence, _ := (narrate.Teller{Board: b}).Tell(e); sentence != "" {
					told = append(told, sentence)
				} else if e.Kind == game.Fired {
					told = append(told, "("+e.Site.ID(b)+")")
				}
			}
			before = after
		})
		if got := strings.Join(told, "|"); err != nil || got != c.want {
			t.Errorf("%s\n%s is told %q (%v)\nwant %q", c.play, c.viewer, got, err, c.want)
		}
	}
}
