package notation

import (
	"iter"
	"slices"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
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

// seatsLine writes a line's first word, and then seats.
func seatsLine(start string, seats iter.Seq[game.Seat]) string {
	for seat := range seats {
		start += " " + seat.String()
	}
	return start
}

// territoriesLine writes a line's first words, and then territories in board order.
func territoriesLine(b *board.Board, start string, territories []board.Territory) string {
	ids := names.Of(slices.Sorted(slices.Values(territories)), b.ID)
	return strings.Join(append([]string{start}, ids...), " ")
}

// seatIDs lists the seats before end.
func seatIDs(end game.Seat) []string { return names.Of(game.FirstSeats(int(end)), game.Seat.String) }

func oceanIDs(b *board.Board) []string {
	return names.Of(b.Oceans, func(o board.OceanInfo) string { return o.ID })
}
