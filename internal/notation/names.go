package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

const wild = "wild"

// CardID returns a card's name as the notation writes it.
func CardID(b *board.Board, card game.Card) string {
	if card == game.Wild {
		return wild
	}
	return b.ID(board.Territory(card))
}

// cardsLine writes a line's first words, and then cards.
func cardsLine(b *board.Board, start string, cards []game.Card) string {
	words := []string{start}
	for _, card := range cards {
		words = append(words, CardID(b, card))
	}
	return strings.Join(words, " ")
}

func ids[T any](items []T, id func(T) string) []string {
	list := make([]string, len(items))
	for i, item := range items {
		list[i] = id(item)
	}
	return list
}

// seatIDs lists the seats before end.
func seatIDs(end game.Seat) []string { return ids(game.FirstSeats(int(end)), game.Seat.String) }

func territoryIDs(b *board.Board) []string {
	return ids(b.Territories, func(t board.TerritoryInfo) string { return t.ID })
}

func oceanIDs(b *board.Board) []string {
	return ids(b.Oceans, func(o board.OceanInfo) string { return o.ID })
}

// clip keeps a user's word short enough for a message.
func clip(word string) string {
	if short := fmt.Sprintf("%.40s", word); short != word {
		return short + "…"
	}
	return word
}

func quote(word string) string { return fmt.Sprintf("%q", clip(word)) }

// unknown reports a name that is none of the known ones, with the nearest that is.
func unknown(kind, word string, known []string) error {
	short := clip(word)
	distance := func(name string) int {
		if strings.HasPrefix(name, short+"-") { // "north africa", typed with a space
			return 0
		}
		return levenshtein.ComputeDistance(short, name)
	}
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	return fmt.Errorf("unknown %s %s; did you mean %q?", kind, quote(word), nearest)
}
