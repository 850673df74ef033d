package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// A line is read word by word. After the first mistake it has no more words
// and yields zero values, so that a parser need only ask done at its end.
type line struct {
	board   *board.Board
	players []game.Seat
	rest    string
	err     error
}

// isSpace includes the invisible marks that editors and web pages leave between words.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

// fold makes a word plain: lower case, with hyphens for a word processor's dashes.
func fold(r rune) rune {
	if unicode.Is(unicode.Dash, r) {
		return '-'
	}
	return unicode.ToLower(r)
}

func (l *line) failf(format string, args ...any) { l.fail(fmt.Errorf(format, args...)) }

func (l *line) fail(err error) {
	if l.err == nil && err != nil {
		l.err, l.rest = err, ""
	}
}

// split returns the next word, or "" at a comment or the line's end, and what follows it.
func (l *line) split() (word, rest string) {
	rest = strings.TrimLeftFunc(l.rest, isSpace)
	end := strings.IndexFunc(rest, func(r rune) bool { return r == '#' || isSpace(r) })
	if end < 0 {
		end = len(rest)
	}
	return strings.Map(fold, rest[:end]), rest[end:]
}

func (l *line) peek() string {
	word, _ := l.split()
	return word
}

func (l *line) more() bool { return l.peek() != "" }

// word takes the next word, which must be there.
func (l *line) word(what string) string {
	word, rest := l.split()
	l.rest = rest
	if word == "" {
		l.failf("the line ends where %s should come", what)
	}
	return word
}

// take skips the next word if it is keyword, and reports whether it did.
func (l *line) take(keyword string) bool {
	word, rest := l.split()
	if word == keyword {
		l.rest = rest
	}
	return word == keyword
}

// keyword takes the next word, which must be one of those given.
func (l *line) keyword(allowed ...string) string {
	what := strings.Join(allowed, " or ")
	word := l.word(what)
	if !slices.Contains(allowed, word) {
		l.failf("expected %s, not %s", what, names.Quote(word))
	}
	return word
}

// optional reports whether the line goes on, which it may only do with keyword.
func (l *line) optional(keyword string) bool { return l.more() && l.keyword(keyword) == keyword }

// text takes the rest of the line as a TEXT.
func (l *line) text() string {
	text := strings.TrimLeftFunc(l.rest, isSpace)
	l.rest = ""
	return textUnescapes.Replace(text)
}

// done returns the line's first mistake; a word left over is one.
func (l *line) done() error {
	if l.more() {
		l.failf("the line should end before %s", names.Quote(l.peek()))
	}
	return l.err
}

// maxNumber is above every count that a game can reach, and far below overflow.
const maxNumber = 1_000_000_000

func (l *line) number(what string) int {
	word := l.word(what)
	n, err := strconv.ParseUint(word, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		l.failf("expected %s, in digits, not %s", what, names.Quote(word))
	case n > maxNumber:
		l.failf("%s is past the limit of %d for a number", names.Quote(word), maxNumber)
	default:
		return int(n)
	}
	return 0
}

func (l *line) armies() int  { return l.number("a number of armies") }
func (l *line) weapons() int { return l.number("a number of weapons") }

// optionalWeapons reads "[weapons N]".
func (l *line) optionalWeapons() (n int, stated bool) {
	if !l.optional("weapons") {
		return 0, false
	}
	return l.weapons(), true
}

func (l *line) seat() game.Seat {
	word := l.word("a seat")
	seat, ok := game.ParseSeat(word)
	if !ok {
		l.fail(names.Unknown("seat", word, seatIDs(game.Nobody+1)))
		return game.Nobody
	}
	return seat
}

// seats reads seats to the end of the line.
func (l *line) seats() (seats []game.Seat) {
	for l.more() {
		seats = append(seats, l.seat())
	}
	return seats
}

func (l *line) mission(what string) game.Mission {
	missions := game.Missions(l.board, l.players)
	i, err := names.Find("mission", l.word(what), names.Of(missions, func(m game.Mission) string { return m.ID(l.board) }))
	l.fail(err)
	return missions[i]
}

// territories reads territories to the end of the line.
func (l *line) territories() (territories []board.Territory) {
	for l.more() {
		territories = append(territories, l.territory())
	}
	return territories
}

func (l *line) territory() board.Territory { return l.territoryOr("territory", nil) }

// territoryOr reads a territory, in a place where the other names are known too.
func (l *line) territoryOr(kind string, others []string) board.Territory {
	word := l.word("a " + kind)
	t, ok := l.board.Territory(word)
	if !ok {
		l.fail(names.Unknown(kind, word, append(l.board.IDs(l.board.All), others...)))
		return 0
	}
	return t
}

func (l *line) ocean() board.Ocean {
	word := l.word("an ocean")
	o, ok := l.board.Ocean(word)
	if !ok {
		l.fail(names.Unknown("ocean", word, oceanIDs(l.board)))
		return 0
	}
	return o
}

func (l *line) site() game.Site {
	if _, ok := l.board.Ocean(l.peek()); ok {
		return game.SeaSite(l.ocean())
	}
	return game.LandSite(l.territoryOr("territory or ocean", oceanIDs(l.board)))
}

func (l *line) card() game.Card {
	if l.take(wild) {
		return game.Wild
	}
	return game.Card(l.territoryOr("card", []string{wild}))
}

// cards reads cards to the end of the line.
func (l *line) cards() []game.Card {
	var cards []game.Card
	for l.more() {
		cards = append(cards, l.card())
	}
	return cards
}
