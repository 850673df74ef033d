package notation

import (
	"fmt"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A fact is a line that describes part of a game. It can set that part in a
// position, or be expected of it in play.
type fact interface {
	// format writes the line in one way only, so that equal facts have equal text.
	format(b *board.Board) string
	// in returns the true fact about the same part of a game.
	in(s *game.State) fact
	lay(l *game.Layout) error
}

var factWords = []string{"at", "crater", "wasteland", "sea", "hand", "traded", "sets", "round", "capitals", "mission"}

// fact reads what follows one of factWords.
func (l *line) fact(word string) fact {
	switch word {
	case "at":
		f := occupied{place: place(l.territory()), owner: l.seat(), armies: l.armies()}
		f.weapons, _ = l.optionalWeapons()
		return f
	case "crater":
		f := crater{place: place(l.territory())}
		for l.more() {
			f.occupants = append(f.occupants, occupant{l.seat(), l.armies()})
		}
		return f
	case "wasteland":
		return l.wasteland()
	case "sea":
		return sea{l.ocean(), l.seat(), l.weapons()}
	case "hand":
		return hand{l.seat(), l.cards()}
	case "traded":
		return traded(l.cards())
	case "capitals":
		return capitals(l.territories())
	case "mission":
		return mission{l.seat(), l.mission("a mission")}
	case "sets":
		return sets(l.number("a number of sets"))
	}
	return round(l.number("a round's number"))
}

func (l *line) wasteland() fact {
	f := wasteland{place: place(l.territory()), owner: l.seat(), sealedUntil: game.Nobody}
	if l.keyword("sealed", "open") == "sealed" {
		if f.sealedUntil = l.seat(); f.sealedUntil == game.Nobody {
			l.failf("a wasteland is sealed until a player's turn, not nobody's")
		}
	}
	f.weapons, _ = l.optionalWeapons()
	return f
}

// A place is the territory that an occupied, crater or wasteland fact is about.
type place board.Territory

func (p place) territory() board.Territory { return board.Territory(p) }

func (p place) in(s *game.State) fact {
	switch t := p.territory(); {
	case s.Wastelands().Has(t):
		return wasteland{p, s.Owner(t), s.SealedUntil(t), s.Weapons(t)}
	case !s.Craters().Has(t):
		return occupied{p, s.Owner(t), s.Armies(t), s.Weapons(t)}
	}
	f := crater{place: p}
	for _, seat := range s.Rules().Players {
		if n := s.ArmiesOf(seat, p.territory()); n > 0 {
			f.occupants = append(f.occupants, occupant{seat, n})
		}
	}
	return f
}

func withWeapons(text string, weapons int) string {
	if weapons == 0 {
		return text
	}
	return fmt.Sprintf("%s weapons %d", text, weapons)
}

type occupied struct {
	place
	owner           game.Seat
	armies, weapons int
}

func (f occupied) format(b *board.Board) string {
	return withWeapons(fmt.Sprintf("at %s %s %d", b.ID(f.territory()), f.owner, f.armies), f.weapons)
}

func (f occupied) lay(l *game.Layout) error {
	return l.Occupy(f.territory(), f.owner, f.armies, f.weapons)
}

type crater struct {
	place
	occupants []occupant
}

type occupant struct {
	seat   game.Seat
	armies int
}

func (f crater) format(b *board.Board) string {
	text := []byte("crater " + b.ID(f.territory()))
	bySeat := func(a, b occupant) int { return int(a.seat) - int(b.seat) }
	for _, o := range slices.SortedFunc(slices.Values(f.occupants), bySeat) {
		text = fmt.Appendf(text, " %s %d", o.seat, o.armies)
	}
	return string(text)
}

func (f crater) lay(l *game.Layout) error {
	if err := l.Crater(f.territory()); err != nil {
		return err
	}
	for _, o := range f.occupants {
		if err := l.Shelter(f.territory(), o.seat, o.armies); err != nil {
			return err
		}
	}
	return nil
}

type wasteland struct {
	place
	owner, sealedUntil game.Seat
	weapons            int
}

func (f wasteland) format(b *board.Board) string {
	seal := "open"
	if f.sealedUntil != game.Nobody {
		seal = "sealed " + f.sealedUntil.String()
	}
	return withWeapons(fmt.Sprintf("wasteland %s %s %s", b.ID(f.territory()), f.owner, seal), f.weapons)
}

func (f wasteland) lay(l *game.Layout) error {
	return l.Wasteland(f.territory(), f.owner, f.sealedUntil, f.weapons)
}

type sea struct {
	ocean   board.Ocean
	seat    game.Seat
	weapons int
}

func (f sea) format(b *board.Board) string {
	return fmt.Sprintf("sea %s %s %d", b.Oceans[f.ocean].ID, f.seat, f.weapons)
}

func (f sea) in(s *game.State) fact {
	return sea{f.ocean, f.seat, s.WeaponsOf(f.seat, game.SeaSite(f.ocean))}
}

func (f sea) lay(l *game.Layout) error { return l.Sea(f.ocean, f.seat, f.weapons) }

type hand struct {
	seat  game.Seat
	cards []game.Card
}

func inBoardOrder(cards []game.Card) []game.Card { return slices.Sorted(slices.Values(cards)) }

func (f hand) format(b *board.Board) string {
	return cardsLine(b, "hand "+f.seat.String(), inBoardOrder(f.cards))
}
func (f hand) in(s *game.State) fact    { return hand{f.seat, s.Hand(f.seat).AppendTo(nil)} }
func (f hand) lay(l *game.Layout) error { return l.Hand(f.seat, f.cards) }

type traded []game.Card

func (f traded) format(b *board.Board) string { return cardsLine(b, "traded", inBoardOrder(f)) }
func (traded) in(s *game.State) fact          { return traded(s.TradedPile().AppendTo(nil)) }
func (f traded) lay(l *game.Layout) error     { return l.Traded(f) }

type sets int

func (f sets) format(*board.Board) string { return fmt.Sprintf("sets %d", f) }
func (sets) in(s *game.State) fact        { return sets(s.SetsTraded()) }
func (f sets) lay(l *game.Layout) error   { return l.Sets(int(f)) }

type round int

func (f round) format(*board.Board) string { return fmt.Sprintf("round %d", f) }
func (round) in(s *game.State) fact        { return round(s.Round()) }
func (f round) lay(l *game.Layout) error   { return l.Round(int(f)) }

type capitals []board.Territory

func (f capitals) format(b *board.Board) string { return territoriesLine(b, "capitals", f) }
func (capitals) in(s *game.State) fact          { return capitals(slices.Collect(s.Capitals().All())) }
func (f capitals) lay(l *game.Layout) error     { return l.Capitals(f) }

type mission struct {
	seat  game.Seat
	dealt game.Mission
}

func (f mission) format(b *board.Board) string {
	return fmt.Sprintf("mission %s %s", f.seat, f.dealt.ID(b))
}
func (f mission) in(s *game.State) fact    { return mission{f.seat, s.Mission(f.seat)} }
func (f mission) lay(l *game.Layout) error { return l.Mission(f.seat, f.dealt) }
