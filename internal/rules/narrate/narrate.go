// Package narrate tells a game's events in words.
package narrate

import (
	"fmt"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Teller puts events into sentences.
type Teller struct {
	Board *board.Board
	// Names are what the players are called. A seat without one goes by its colour.
	Names map[game.Seat]string
	// Resigned are the seats that their players have left to bots.
	Resigned game.Seats
}

// Tell returns an event's sentence, without a full stop, and the id of the
// rule behind it. The sentence is empty for an event that says nothing new.
func (t Teller) Tell(e game.Event) (sentence, rule string) {
	s := subjects{Event: e, seat: t.Name(e.Seat), other: t.Name(e.Other), from: t.Board.Name(e.From), to: t.Board.Name(e.To), teller: t}
	for _, tell := range []func() (string, string){s.setup, s.turn, s.build, s.combat, s.fallout, s.thermonuclear, s.goals, s.fog} {
		if sentence, rule = tell(); rule != "" {
			break
		}
	}
	return sentence, rule
}

// Name returns what a seat is called.
func (t Teller) Name(seat game.Seat) string {
	if name := t.Names[seat]; name != "" {
		return name
	}
	return seat.Name()
}

// subjects is an event with its names looked up. Each of its methods tells one group of events.
type subjects struct {
	game.Event
	seat, other, from, to string
	teller                Teller
}

var say = fmt.Sprintf

func (s subjects) setup() (string, string) {
	switch s.Kind {
	case game.Dealt:
		return say("%s is dealt %s", s.seat, s.to), "B2"
	case game.Claimed:
		return say("%s claims %s", s.seat, s.to), "B2"
	case game.Offered:
		return say("%s offers %s for %s's %s", s.seat, s.from, s.other, s.to), "T23"
	case game.Passed:
		return say("%s offers no swap", s.seat), "T23"
	case game.Swapped:
		return say("%s accepts, and gives %s %s for %s", s.other, s.seat, s.to, s.from), "T23"
	case game.Declined:
		return say("%s declines, and keeps %s", s.other, s.to), "T23"
	case game.Deployed:
		if s.Other == game.Neutral {
			return say("%s places a neutral army on %s", s.seat, s.to), "B3"
		}
		return say("%s places an army on %s", s.seat, s.to), "B2"
	}
	return "", ""
}

func (s subjects) turn() (string, string) {
	switch s.Kind {
	case game.RoundBegan:
		return say("Round %d", s.N), "B5"
	case game.RolledForLead:
		return say("%s rolls %d for the lead", s.seat, s.N), "T22"
	case game.TurnBegan:
		return say("%s's turn", s.seat), "B5"
	case game.Income:
		return say("%s gets %s", s.seat, count(s.N, "build")), "B5"
	case game.TurnEnded:
		return "", "B5"
	case game.Eliminated:
		return say("%s is out", s.seat), "B16"
	case game.GameEnded:
		return s.teller.Result(s.Winners, game.Ending(s.N)), game.Ending(s.N).Rule()
	}
	return "", ""
}

func (s subjects) build() (string, string) {
	switch s.Kind {
	case game.Placed:
		return say("%s places %s on %s%s", s.seat, armies(s.N), s.to, s.forTeammate()), "B6"
	case game.Armed:
		return say("%s builds %s in %s%s", s.seat, weapons(s.Weapons), s.Site.Name(s.teller.Board), s.forTeammate()), "T2"
	case game.Traded:
		card := func(i int) string { return game.CardName(s.teller.Board, s.Cards[i]) }
		return say("%s trades %s, %s and %s for %s", s.seat, card(0), card(1), card(2), count(s.N, "build")), "B7"
	case game.CardBonus:
		return say("The %s card lands %s there", s.to, count(s.N, "extra army")), "B9"
	case game.CardDrawn:
		return say("%s draws a card", s.seat), "B13"
	case game.Reshuffled:
		return say("A new draw pile of %s is shuffled", count(s.N, "card")), "B13"
	case game.CardsWon:
		return say("%s takes %s from %s", s.seat, count(s.N, "card"), s.other), "B16"
	case game.CardsForfeit:
		return say("The traded pile takes %s from %s", count(s.N, "card"), s.seat), "B16"
	}
	return "", ""
}

// forTeammate says who gets the pieces, if not the mover (S3).
func (s subjects) forTeammate() string {
	if s.Other == s.Seat {
		return ""
	}
	return ", for " + s.other
}

func (s subjects) combat() (string, string) {
	switch s.Kind {
	case game.Rolled:
		return s.roll()
	case game.Conquered:
		return say("%s takes %s from %s%s", s.seat, s.to, s.other, destroying(s.Weapons)), "B12"
	case game.MovedIn:
		if s.N == 0 {
			return "", "B12"
		}
		return say("%s moves %s into %s", s.seat, count(s.N, "more army"), s.to), "B12"
	case game.Moved:
		return say("%s moves %s from %s to %s%s", s.seat, pieces(s.N, s.Weapons), s.from, s.to, s.forTeammate()), "B15"
	}
	return "", ""
}

func (s subjects) roll() (string, string) {
	r := s.Roll
	attack := say("%s attacks %s from %s, %s against %s", s.seat, s.to, s.from, faces(r.AttackDice()), faces(r.DefendDice()))
	switch {
	case r.Void:
		return attack + ": a triple, which counts for neither side", "F1"
	case r.DefenderLoss == 0:
		return say("%s: %s loses %d", attack, s.seat, r.AttackerLoss), "B11"
	case r.AttackerLoss == 0:
		return say("%s: %s loses %d", attack, s.other, r.DefenderLoss), "B11"
	}
	return attack + ": each loses 1", "B11"
}

func (s subjects) fallout() (string, string) {
	switch s.Kind {
	case game.WildTurned:
		return "A wild card turns up, and goes under the pile", "F2"
	case game.NothingNuked:
		return "No territory card is left to turn, so nothing is nuked", "F2"
	case game.CardPlayed:
		return say("%s plays the %s card in place of a turn", s.seat, s.to), "F4"
	case game.Nuked:
		if s.N == 0 && s.Weapons == 0 {
			return say("%s is nuked into a crater", s.to), "F3"
		}
		return say("%s is nuked into a crater: %s loses %s", s.to, s.other, pieces(s.N, s.Weapons)), "F3"
	case game.CraterToll:
		return say("%s loses %s to the fallout in %s", s.seat, armies(s.N), s.to), "F8"
	}
	return "", ""
}

func (s subjects) thermonuclear() (string, string) {
	switch s.Kind {
	case game.FirstStrike:
		return say("%s strikes first, and may double every salvo this turn", s.seat), "T9"
	case game.Fired:
		return "", "T5"
	case game.Launched:
		launch := say("%s launches %s at %s", s.seat, weapons(s.Weapons), s.to)
		if s.Doubled {
			return launch + ", doubled", "T9"
		}
		return launch, "T5"
	case game.Intercepted:
		if s.Weapons == 0 {
			return say("%s does not intercept", s.seat), "T6"
		}
		if s.N < s.Weapons {
			return say("%s shoots down %s with %d", s.seat, weapons(s.Weapons), s.N), "H5"
		}
		return say("%s shoots down %s", s.seat, weapons(s.Weapons)), "T6"
	case game.Struck:
		return say("The salvo hits %s: %s loses %s", s.to, s.other, armies(s.N)), "T8"
	case game.Wasted:
		return say("%s is a wasteland, sealed until %s's next turn", s.to, s.seat), "T11"
	case game.WastelandOpened:
		return say("The wasteland of %s opens", s.to), "T13"
	case game.WastelandEntered:
		return say("%s takes the wasteland of %s%s", s.seat, s.to, destroying(s.Weapons)), "T14"
	case game.DoomsdayBegan:
		if s.Weapons == 0 { // in fog
			return say("Doomsday! %s is wiped out, with weapons left to fire", s.seat), "T18"
		}
		return say("Doomsday! %s is wiped out, with %s left to fire", s.seat, weapons(s.Weapons)), "T18"
	case game.DoomsdayEnded:
		return say("%s's doomsday is over", s.seat), "T18"
	}
	return "", ""
}

func count(n int32, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	if stem, ok := strings.CutSuffix(noun, "y"); ok {
		return say("%d %sies", n, stem)
	}
	return say("%d %ss", n, noun)
}

func armies(n int32) string  { return count(n, "army") }
func weapons(n int32) string { return count(n, "weapon") }

func pieces(a, w int32) string {
	switch {
	case w == 0:
		return armies(a)
	case a == 0:
		return weapons(w)
	}
	return armies(a) + " and " + weapons(w)
}

func destroying(n int32) string {
	if n == 0 {
		return ""
	}
	return ", destroying " + weapons(n)
}

// faces writes dice as "6 4 1".
func faces(dice []game.Die) string { return strings.Trim(fmt.Sprint(dice), "[]") }
