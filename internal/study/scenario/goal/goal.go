// Package goal is what a scenario asks of its player: how that is written, how
// it is said, and whether a position meets it.
package goal

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// A Kind is a goal's first word.
type Kind string

// The kinds of goal.
const (
	Win           Kind = "win"
	Out           Kind = "out"            // Seat is out
	Take          Kind = "take"           // he occupies Places
	TakeContinent Kind = "take-continent" // he owns Continent
	Deny          Kind = "deny"           // Seat would get N builds at most
	Card          Kind = "card"           // he has earned a card
	Survive       Kind = "survive"
	Hold          Kind = "hold"           // as Take, when his time is up
	HoldContinent Kind = "hold-continent" // as TakeContinent, likewise
	Builds        Kind = "builds"         // he gets N builds at least, likewise
)

// Kinds lists them all.
var Kinds = []Kind{Win, Out, Take, TakeContinent, Deny, Card, Survive, Hold, HoldContinent, Builds}

// Lasting reports whether a goal is tested after the rivals have answered, and not as soon as it is met.
func (k Kind) Lasting() bool { return k == Survive || k == Hold || k == HoldContinent || k == Builds }

// A Goal is one thing to achieve. The fields that its kind does not use are zero.
type Goal struct {
	Kind      Kind
	Seat      game.Seat
	Places    board.Set
	Continent *board.Continent
	N         int
}

// Parse reads a goal, such as "out blue" or "hold peru brazil".
func Parse(rules *game.Rules, text string) (Goal, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 {
		return Goal{}, errors.New(`a goal says what to do, as in "out blue"`)
	}
	i, err := names.Find("goal", words[0], names.Of(Kinds, func(k Kind) string { return string(k) }))
	if err != nil {
		return Goal{}, err
	}
	g, b := Goal{Kind: Kinds[i]}, rules.Board
	shape := strings.Fields(g.Kind.shape())
	if g.Kind == Take || g.Kind == Hold {
		shape = slices.Repeat(shape, max(1, len(words)-1))
	}
	if len(words)-1 != len(shape) {
		return Goal{}, fmt.Errorf("this goal is written %q", strings.TrimSpace(words[0]+" "+g.Kind.shape()))
	}
	for at, word := range words[1:] {
		switch shape[at] {
		case "SEAT":
			i, err = names.Find("player", word, names.Of(rules.Players, game.Seat.String))
			g.Seat = rules.Players[i]
		case "TERRITORY":
			i, err = names.Find("territory", word, b.IDs(b.All))
			g.Places = g.Places.With(board.Territory(i))
		case "CONTINENT":
			i, err = names.Find("continent", word, names.Of(b.Continents, func(c board.Continent) string { return c.ID }))
			g.Continent = &b.Continents[i]
		case "N":
			if g.N, err = strconv.Atoi(word); err != nil || g.N < 0 {
				err = fmt.Errorf("expected a number of builds, in digits, not %s", names.Quote(word))
			}
		}
		if err != nil {
			return Goal{}, err
		}
	}
	return g, nil
}

// shape is what follows the kind in writing.
func (k Kind) shape() string {
	switch k {
	case Out:
		return "SEAT"
	case Take, Hold:
		return "TERRITORY"
	case TakeContinent, HoldContinent:
		return "CONTINENT"
	case Deny:
		return "SEAT N"
	case Builds:
		return "N"
	}
	return ""
}

// Format writes a goal as Parse reads it.
func (g Goal) Format(b *board.Board) string {
	words := []string{string(g.Kind)}
	for _, part := range strings.Fields(g.Kind.shape()) {
		switch part {
		case "SEAT":
			words = append(words, g.Seat.String())
		case "TERRITORY":
			words = append(words, b.IDs(g.Places)...)
		case "CONTINENT":
			words = append(words, g.Continent.ID)
		case "N":
			words = append(words, strconv.Itoa(g.N))
		}
	}
	return strings.Join(words, " ")
}

// Met reports whether a position meets the goal for a seat, who has earned a card or not.
func (g *Goal) Met(p *game.Position, seat game.Seat, earnedCard bool) bool {
	switch g.Kind {
	case Win:
		return p.Winners().Has(seat)
	case Out:
		return !p.In(g.Seat)
	case Take, Hold:
		return g.Places.Within(p.Occupied(seat))
	case TakeContinent, HoldContinent:
		return p.OwnsContinent(seat, g.Continent)
	case Deny:
		return p.Income(g.Seat).Total <= g.N
	case Card:
		return earnedCard
	case Builds:
		return p.Income(seat).Total >= g.N
	}
	return p.In(seat)
}

// Ground returns the territories that the goal names, if it names any.
func (g *Goal) Ground(p *game.Position) board.Set {
	if g.Continent != nil {
		return game.NeededForBonus(g.Continent, p.Craters())
	}
	return g.Places
}
