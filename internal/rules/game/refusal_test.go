package game_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

const crowdedPosition = `rules armageddon submarines=on
players red blue green
rest green 1
at brazil red 3 weapons 2
at north-africa red 1
at japan blue 2
crater peru blue 4
wasteland venezuela blue sealed blue
hand red ural japan siam
sea arctic red 1
`

func TestRefusalsSayWhy(t *testing.T) {
	const build, combat, early = "round 4\nturn red", "round 4\nturn red combat", "turn red combat"
	for _, c := range []struct{ turn, move, want string }{
		{build, "blue end", "It is Red's move: Red must spend all builds (B6)"},
		{build, "red place brazil 4", "Red has only 3 builds left (B6)"},
		{build, "red place peru 1", "Peru is a crater: builds cannot be spent there (F7)"},
		{build, "red place japan 1", "Japan is Blue's: builds go on one's own territories (B6)"},
		{build, "red arm arctic 3", "An ocean holds three weapons for each player, and Red has 1 in the Arctic (T20)"},
		{build, "red nuke china", "Red has no China card to play (F4)"},
		{build, "red trade ural japan siam", "Those cards are no set: a set is three of a symbol, one of each, or any three with a wild (B7)"},
		{combat, "red place brazil 1", "Building and trading are over: combat began with the last build (B6)"},
		{combat, "red nuke japan", "A card strike takes the whole turn, so it must be the turn's first move (F4)"},
		{combat, "red attack brazil peru 2", "Peru is a crater: armies there cannot be attacked (F7)"},
		{combat, "red attack brazil argentina 3", "With 3 armies in Brazil, Red may roll only 2 dice (B10)"},
		{combat, "red attack brazil japan 1", "Brazil does not border Japan (B10)"},
		{combat, "red blitz north-africa egypt", "North Africa has only one army, and it must stay there (B10)"},
		{combat, "red move brazil venezuela 1", "Venezuela is a sealed wasteland: nothing enters it until Blue's next turn (T13)"},
		{combat, "red move brazil peru 1 weapons 1", "Peru is a crater: no weapon can enter it (A3)"},
		{combat, "red launch japan from brazil 3", "Red has only 2 weapons in Brazil (T5)"},
		{combat, "red launch japan from arctic 1", "Japan has no coast on the Arctic, so weapons there cannot reach it (T21)"},
		{early, "red launch japan from brazil 1", "No weapon may be launched before round 4 (T4)"},
	} {
		record, err := notation.Read([]byte(crowdedPosition + c.turn))
		if err != nil {
			t.Fatal(err)
		}
		m, err := notation.ParseMove(board.World(), game.Nobody, c.move)
		if err == nil {
			_, err = record.Play(m)
		}
		if err == nil || err.Error() != c.want {
			t.Errorf("%s: got %v, want %s", c.move, err, c.want)
			continue
		}
		names := strings.NewReplacer("Red", "Ann", "Blue", "100%", "Green", "Cy")
		refusal, _ := errors.AsType[*game.Refusal](err)
		if got := refusal.Naming(func(s game.Seat) string { return names.Replace(s.Name()) }); got != names.Replace(c.want) {
			t.Errorf("%s: with names it is %s", c.move, got)
		}
	}
}

// A seat that was turned into its colour too early could not be called by its player's name.
func TestNoRefusalNamesAColourItself(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(file, "_test.go") && strings.Contains(string(source), ".Name()") {
			t.Errorf("%s calls Seat.Name: give refuse the seat itself", file)
		}
	}
}
