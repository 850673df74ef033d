package narrate

import (
	"strings"
	"testing"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

func TestEveryEventHasItsRule(t *testing.T) {
	teller := Teller{Board: board.World(), Names: map[game.Seat]string{game.Red: "100%s"}}
	for kind := range game.GameEnded + 1 {
		sentence, rule := teller.Tell(game.Event{Kind: kind, Other: game.Blue, N: 2, Weapons: 1})
		silent := kind == game.TurnEnded || kind == game.Fired
		if rule == "" || (sentence == "") != silent || strings.Contains(sentence, "%!") || strings.Contains(sentence, "Red") {
			t.Errorf("kind %d is told as %q (%s)", kind, sentence, rule)
		}
	}
}

func TestReplay(t *testing.T) {
	const src = "rules armageddon moratorium=0\nplayers red blue\nnote title \x1b[2JCold war\n" + `rest neutral 1
at brazil red 2
at peru blue 1 weapons 1
deck japan
turn red
red arm brazil 1
red place brazil 2
dice 4 4 4 / 6
red attack brazil peru 3
red launch peru from brazil 1
blue intercept none
blue launch brazil from peru 1
`
	const want = `Rules: armageddon moratorium=0
Players: Red, Blue

  Red's turn
    Red gets 3 builds.
    Red builds 1 weapon in Brazil.
    Red places 2 armies on Brazil.
    Red attacks Peru from Brazil, 4 4 4 against 6: a triple, which counts for neither side.
    Japan is nuked into a crater: Neutral loses 1 army.
    Red strikes first, and may double every salvo this turn.
    Red launches 1 weapon at Peru, doubled.
    Blue does not intercept.
    The salvo hits Peru: Blue loses 1 army.
    Peru is a wasteland, sealed until Red's next turn.
    Doomsday! Blue is wiped out, with 1 weapon left to fire.
    Blue launches 1 weapon at Brazil.
    The salvo hits Brazil: Red loses 1 army.
    Blue's doomsday is over.
    Blue is out.

Red wins.
Note (title):  [2JCold war
`
	var got strings.Builder
	if err := Replay(&got, []byte(src)); err != nil || got.String() != want {
		t.Errorf("%v\n%s", err, &got)
	}
}
