package game

import "nukerisk/internal/rules/board"

// A MoveKind is one of the moves of the notation.
type MoveKind uint8

// The kinds of move. Each has a function below that makes one.
const (
	MoveClaim MoveKind = iota
	MoveOffer
	MovePass
	MoveAccept
	MoveDecline
	MovePlace
	MoveTrade
	MoveArm
	MoveNuke
	MoveAttack
	MoveBlitz
	MoveOccupy
	MoveLaunch
	MoveIntercept
	MoveStrategic
	MoveEnd
	MoveCapital
)

// A Move is one decision of one seat. The fields that a kind does not use are zero.
type Move struct {
	Kind      MoveKind
	Seat      Seat
	From, To  board.Territory // a move that names one territory has it in To
	Site      Site            // arm
	Cards     [3]Card         // trade; nuke has its card first
	Undoubled bool            // launch
	Stated    bool            // the optional count is given: a blitz's keep, a strategic move's weapons
	N         int             // armies; an attack's dice; a blitz's keep
	Weapons   int             // arm, strategic move
	Volleys   []Volley        // launch, intercept
}

// A Volley is the weapons that one site gives to a salvo or an interception.
type Volley struct {
	Site    Site
	Weapons int
}

// FirstWeapons cuts a stock of weapons down to the first n of them, in place.
func FirstWeapons(n int, stock []Volley) []Volley {
	for i := range stock {
		if n <= 0 {
			return stock[:i]
		}
		stock[i].Weapons = min(n, stock[i].Weapons)
		n -= stock[i].Weapons
	}
	return stock
}

// Fired counts the weapons of a launch or an interception.
func (m *Move) Fired() int {
	total := 0
	for _, v := range m.Volleys {
		total += v.Weapons
	}
	return total
}

// Claim puts a first army on an empty territory (B2).
func (s Seat) Claim(t board.Territory) Move { return Move{Kind: MoveClaim, Seat: s, To: t} }

// Offer proposes a swap of territories (T23).
func (s Seat) Offer(mine, theirs board.Territory) Move {
	return Move{Kind: MoveOffer, Seat: s, From: mine, To: theirs}
}

// Pass offers no swap (T23).
func (s Seat) Pass() Move { return Move{Kind: MovePass, Seat: s} }

// Accept agrees to the swap on offer (T23).
func (s Seat) Accept() Move { return Move{Kind: MoveAccept, Seat: s} }

// Decline turns down the swap on offer (T23).
func (s Seat) Decline() Move { return Move{Kind: MoveDecline, Seat: s} }

// Place puts new armies on a territory (B2, B3, B6).
func (s Seat) Place(t board.Territory, armies int) Move {
	return Move{Kind: MovePlace, Seat: s, To: t, N: armies}
}

// Capital names a capital (G3).
func (s Seat) Capital(t board.Territory) Move { return Move{Kind: MoveCapital, Seat: s, To: t} }

// Trade turns a set of cards into builds (B7). Their order matters for B9.
func (s Seat) Trade(set [3]Card) Move { return Move{Kind: MoveTrade, Seat: s, Cards: set} }

// Arm spends builds on weapons (T2, T20).
func (s Seat) Arm(site Site, weapons int) Move {
	return Move{Kind: MoveArm, Seat: s, Site: site, Weapons: weapons}
}

// Nuke plays a card in place of the turn (F4).
func (s Seat) Nuke(card Card) Move { return Move{Kind: MoveNuke, Seat: s, Cards: [3]Card{card}} }

// Attack rolls once (B10).
func (s Seat) Attack(from, to board.Territory, dice int) Move {
	return Move{Kind: MoveAttack, Seat: s, From: from, To: to, N: dice}
}

// Blitz attacks for as long as any army can be spared (B14).
func (s Seat) Blitz(from, to board.Territory) Move {
	return Move{Kind: MoveBlitz, Seat: s, From: from, To: to}
}

// BlitzKeeping attacks until only keep armies are left (B14).
func (s Seat) BlitzKeeping(from, to board.Territory, keep int) Move {
	return Move{Kind: MoveBlitz, Seat: s, From: from, To: to, N: keep, Stated: true}
}

// Occupy says how many armies in all go into a conquered territory (B12).
func (s Seat) Occupy(armies int) Move { return Move{Kind: MoveOccupy, Seat: s, N: armies} }

// Launch fires a salvo (T5), doubled if it may be (T9).
func (s Seat) Launch(target board.Territory, from ...Volley) Move {
	return Move{Kind: MoveLaunch, Seat: s, To: target, Volleys: from}
}

// Intercept answers a salvo (T6); with no volleys it lets the salvo through.
func (s Seat) Intercept(from ...Volley) Move {
	return Move{Kind: MoveIntercept, Seat: s, Volleys: from}
}

// Move is the strategic move, which ends the turn (B15, T3).
func (s Seat) Move(from, to board.Territory, armies, weapons int) Move {
	return Move{Kind: MoveStrategic, Seat: s, From: from, To: to, N: armies, Weapons: weapons, Stated: weapons != 0}
}

// End ends the turn without a strategic move, or ends a doomsday early.
func (s Seat) End() Move { return Move{Kind: MoveEnd, Seat: s} }
