package autoplay

import (
	"fmt"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/match"
)

// A Report tells a person what a standing order or a bot has done for him.
type Report struct {
	seat journal.Seat
	// who is "a standing order" or "a bot".
	who string
	// before is the game as the seat saw it.
	before *game.View
	turn   journal.TurnID
}

// BeginReport is called before a move that no person makes. It returns nil if the
// awaited seat is no person's, or the game is being set up.
func (s Situation) BeginReport() *Report {
	seat := s.awaitedSeat()
	if !seat.IsPerson() || s.Match.Round() == 0 {
		return nil
	}
	r := &Report{seat: *seat, who: "a bot", before: s.Match.View(s.Match.Awaited()), turn: s.Match.Turn()}
	if s.OrderIsDue() {
		r.who = "a standing order"
	}
	return r
}

// Write is called after that move. It tells of each answer, and of each turn once it has ended.
func (r *Report) Write(d *journal.Draft, s Situation, played match.Played) {
	var text string
	switch step, teller := r.before.Step(), s.Match.Teller(s.Seats); {
	case step == game.StepIntercept:
		salvo := r.before.Salvo()
		launch, _ := teller.Tell(game.Event{Kind: game.Launched, Seat: salvo.Launcher, To: salvo.Target, Weapons: int32(salvo.Weapons), Doubled: salvo.Doubled})
		text = fmt.Sprintf("%s, and %s answers.%s", launch, r.who, r.outcome(teller, played))
	case step == game.StepDoomsday && played.Moment.Move.Kind == game.MoveEnd:
		text = fmt.Sprintf("Doomsday: %s holds the fire of %s's last weapons.", r.who, r.seat.Name)
	case step == game.StepDoomsday:
		text = fmt.Sprintf("Doomsday, by %s.%s", r.who, r.outcome(teller, played))
	case s.Match.Turn() != r.turn:
		text = fmt.Sprintf("A bot played %s's turn in round %d.", r.seat.Name, r.before.Round())
	default:
		return
	}
	d.Say(journal.Line{Kind: journal.LineReport, From: r.seat.Colour, Private: true, Text: text})
}

// outcome tells as much of a salvo as the seat saw.
func (r *Report) outcome(teller narrate.Teller, played match.Played) string {
	var text strings.Builder
	seat := r.before.Viewer
	for _, e := range game.Redact(nil, played.Moment.Events, r.before.SightOf(seat), played.Moment.State.SightOf(seat)) {
		switch e.Kind {
		case game.Launched, game.Intercepted, game.Struck, game.Wasted, game.Conquered:
			sentence, _ := teller.Tell(e)
			text.WriteString(" " + sentence + ".")
		}
	}
	return text.String()
}
