package table

import (
	"fmt"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
)

// A deputy is a standing order or a bot, about to move for a person.
type deputy struct {
	seat colour
	// who is "a standing order" or "a bot".
	who string
	// before is the game as the seat sees it.
	before *game.View
	turn   turnID
}

// deputyNow returns the deputy of the awaited seat, or nil if that is no person's or the game is being set up.
func (l *ledger) deputyNow() *deputy {
	s := l.awaitedSeat()
	if !s.isPerson() || l.round() == 0 {
		return nil
	}
	d := &deputy{seat: s.Colour, who: "a bot", before: l.match.view(s.Colour.inGame()), turn: l.match.turn()}
	if l.orderIsDue() {
		d.who = "a standing order"
	}
	return d
}

// report tells a person what his deputy has done: each answer, and each turn once it has ended.
func (t *Table) report(d *deputy, done applied) {
	var text string
	switch step := d.before.Step(); {
	case step == game.StepIntercept:
		salvo := d.before.Salvo()
		launch, _ := t.teller().Tell(game.Event{Kind: game.Launched, Seat: salvo.Launcher, To: salvo.Target, Weapons: int32(salvo.Weapons), Doubled: salvo.Doubled})
		text = fmt.Sprintf("%s, and %s answers.%s", launch, d.who, d.outcome(t.teller(), done))
	case step == game.StepDoomsday && done.moment.Move.Kind == game.MoveEnd:
		text = fmt.Sprintf("Doomsday: %s holds the fire of %s's last weapons.", d.who, t.seat(d.seat).Name)
	case step == game.StepDoomsday:
		text = fmt.Sprintf("Doomsday, by %s.%s", d.who, d.outcome(t.teller(), done))
	case t.match.turn() != d.turn:
		text = fmt.Sprintf("A bot played %s's turn in round %d.", t.seat(d.seat).Name, d.before.Round())
	default:
		return
	}
	t.say(line{Kind: lineDeputy, From: d.seat, Private: true, Text: text})
}

// outcome tells as much of a salvo as the seat saw.
func (d *deputy) outcome(teller narrate.Teller, done applied) string {
	var text strings.Builder
	seat := d.seat.inGame()
	for _, e := range game.Redact(nil, done.moment.Events, d.before.SightOf(seat), done.moment.State.SightOf(seat)) {
		switch e.Kind {
		case game.Launched, game.Intercepted, game.Struck, game.Wasted, game.Conquered:
			sentence, _ := teller.Tell(e)
			text.WriteString(" " + sentence + ".")
		}
	}
	return text.String()
}
