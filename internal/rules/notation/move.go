package notation

import (
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

var verbs = []string{
	game.MoveClaim: "claim", game.MoveOffer: "offer", game.MovePass: "pass", game.MoveAccept: "accept",
	game.MoveDecline: "decline", game.MovePlace: "place", game.MoveTrade: "trade", game.MoveArm: "arm",
	game.MoveNuke: "nuke", game.MoveAttack: "attack", game.MoveBlitz: "blitz", game.MoveOccupy: "occupy",
	game.MoveLaunch: "launch", game.MoveIntercept: "intercept", game.MoveStrategic: "move", game.MoveEnd: "end",
	game.MoveCapital: "capital",
}

// ParseMove reads one move, such as "red attack peru brazil 3". A move that
// does not begin with its seat is the given seat's. It may still be illegal.
func ParseMove(b *board.Board, seat game.Seat, text string) (game.Move, error) {
	l := &line{board: b, rest: text}
	if _, named := game.ParseSeat(l.peek()); named {
		seat = l.seat()
	}
	m := l.move(seat)
	return m, l.done()
}

// move reads what follows a move's seat.
func (l *line) move(seat game.Seat) game.Move {
	verb := l.word("a move")
	kind := slices.Index(verbs, verb)
	if kind < 0 {
		l.fail(names.Unknown("move", verb, verbs))
		return game.Move{}
	}
	m := game.Move{Kind: game.MoveKind(kind), Seat: seat}
	switch m.Kind {
	case game.MoveClaim, game.MoveCapital:
		m.To = l.territory()
	case game.MoveOffer:
		m.From, m.To = l.territory(), l.territory()
	case game.MovePlace:
		m.To, m.N = l.territory(), l.armies()
	case game.MoveTrade:
		m.Cards = [3]game.Card{l.card(), l.card(), l.card()}
	case game.MoveArm:
		m.Site, m.Weapons = l.site(), l.weapons()
	case game.MoveNuke:
		m.Cards[0] = l.card()
	case game.MoveAttack:
		m.From, m.To, m.N = l.territory(), l.territory(), l.number("a number of dice")
	case game.MoveBlitz:
		m.From, m.To = l.territory(), l.territory()
		if m.Stated = l.optional("keep"); m.Stated {
			m.N = l.armies()
		}
	case game.MoveOccupy:
		m.N = l.armies()
	case game.MoveLaunch:
		m.To = l.territory()
		l.keyword("from")
		m.Volleys, m.Undoubled = l.volleys(), l.take("undoubled")
	case game.MoveIntercept:
		if !l.take("none") {
			m.Volleys = l.volleys()
		}
	case game.MoveStrategic:
		m.From, m.To, m.N = l.territory(), l.territory(), l.armies()
		m.Weapons, m.Stated = l.optionalWeapons()
	}
	return m
}

// volleys reads "SITE N [SITE N ...]".
func (l *line) volleys() []game.Volley {
	var volleys []game.Volley
	for {
		volleys = append(volleys, game.Volley{Site: l.site(), Weapons: l.weapons()})
		if !l.more() || l.peek() == "undoubled" {
			return volleys
		}
	}
}

// FormatMove writes a move with its seat, as ParseMove reads it.
func FormatMove(b *board.Board, m game.Move) string {
	words := []any{m.Seat, verbs[m.Kind]}
	add := func(more ...any) { words = append(words, more...) }
	switch m.Kind {
	case game.MoveClaim, game.MoveCapital:
		add(b.ID(m.To))
	case game.MoveOffer:
		add(b.ID(m.From), b.ID(m.To))
	case game.MovePlace:
		add(b.ID(m.To), m.N)
	case game.MoveTrade:
		add(CardID(b, m.Cards[0]), CardID(b, m.Cards[1]), CardID(b, m.Cards[2]))
	case game.MoveArm:
		add(m.Site.ID(b), m.Weapons)
	case game.MoveNuke:
		add(CardID(b, m.Cards[0]))
	case game.MoveAttack:
		add(b.ID(m.From), b.ID(m.To), m.N)
	case game.MoveBlitz:
		if add(b.ID(m.From), b.ID(m.To)); m.Stated {
			add("keep", m.N)
		}
	case game.MoveOccupy:
		add(m.N)
	case game.MoveLaunch:
		add(b.ID(m.To), "from")
	case game.MoveIntercept:
		if len(m.Volleys) == 0 {
			add("none")
		}
	case game.MoveStrategic:
		if add(b.ID(m.From), b.ID(m.To), m.N); m.Stated || m.Weapons != 0 {
			add("weapons", m.Weapons)
		}
	}
	for _, v := range m.Volleys {
		add(v.Site.ID(b), v.Weapons)
	}
	if m.Undoubled {
		add("undoubled")
	}
	return strings.TrimSuffix(fmt.Sprintln(words...), "\n")
}
