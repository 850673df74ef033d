package game

import "nukerisk/internal/rules/board"

// A State is a whole game: the position, and the secrets.
type State struct {
	Position
	hands    [Owners]Cards
	missions [Owners]Mission
	pile     drawPile
}

// New starts a game at set-up, and appends to events what the deal brought about.
func New(rules *Rules, chance Chance, events []Event) (*State, []Event) {
	g := play{newState(rules), chance, events}
	g.beginSetup()
	return g.State, g.events
}

func newState(rules *Rules) *State {
	s := &State{Position: Position{rules: rules, lead: rules.Players[0], in: rules.seated}}
	for t := range rules.Board.Territories {
		s.owner[t] = Nobody
	}
	s.owned[Nobody] = rules.Board.All
	s.turn.mover, s.arsenal.firstStriker = Nobody, Nobody
	return s
}

// Hand returns a seat's cards.
func (s *State) Hand(seat Seat) Cards { return s.hands[seat] }

// Check returns the [Refusal] that Apply would, or nil if the move is legal.
func (s *State) Check(m Move) error { return s.check(&m, &s.hands[s.awaited]) }

// Apply is the one door through which a game changes. It makes the move and
// appends what happened to events. An illegal move returns a [Refusal],
// changes nothing and uses no chance.
func (s *State) Apply(m Move, chance Chance, events []Event) ([]Event, error) {
	if err := s.check(&m, &s.hands[s.awaited]); err != nil {
		return events, err
	}
	g := play{s, chance, events}
	g.make(&m)
	return g.events, nil
}

// check needs no secret but the awaited seat's hand, and nothing that fog hides
// from him. So his [View] can ask it too, and gets the same words.
func (p *Position) check(m *Move, hand *Cards) error {
	if err := p.checkTurn(m); err != nil {
		return err
	}
	if all := p.rules.Board.All; !all.Has(m.From) || !all.Has(m.To) {
		return refuse(steps[p.step].rule, "That territory is not on the board")
	}
	switch m.Kind {
	case MoveClaim:
		return p.checkClaim(m)
	case MoveOffer:
		return p.checkOffer(m)
	case MoveCapital:
		return p.checkCapital(m)
	case MovePlace:
		if p.step == StepDeploy {
			return p.checkDeploy(m)
		}
		return p.checkPlace(m)
	case MoveTrade:
		return p.checkTrade(m, *hand)
	case MoveArm:
		return p.checkArm(m)
	case MoveNuke:
		return p.checkNuke(m, *hand)
	case MoveAttack:
		return p.checkAttack(m)
	case MoveBlitz:
		return p.checkBlitz(m)
	case MoveOccupy:
		return p.checkOccupy(m)
	case MoveLaunch:
		return p.checkLaunch(m)
	case MoveIntercept:
		return p.checkIntercept(m)
	case MoveStrategic:
		return p.checkStrategic(m)
	}
	return nil // pass, accept, decline and end need only their step
}

// A play is a game while one legal move takes effect.
type play struct {
	*State
	chance Chance
	events []Event
}

func (g *play) emit(e Event) { g.events = append(g.events, e) }

// emitAt is emit for the commonest events. To write one in place is quicker than to copy it.
func (g *play) emitAt(kind EventKind, seat, other Seat, from, to board.Territory) *Event {
	g.events = append(g.events, Event{})
	e := &g.events[len(g.events)-1]
	e.Kind, e.Seat, e.Other, e.From, e.To = kind, seat, other, from, to
	return e
}

func (g *play) make(m *Move) {
	g.turn.acted = true
	switch m.Kind {
	case MoveClaim:
		g.claim(m.Seat, m.To)
	case MoveOffer:
		g.offer(m.From, m.To)
	case MovePass:
		g.pass(m.Seat)
	case MoveAccept, MoveDecline:
		g.answer(m.Kind == MoveAccept)
	case MoveCapital:
		g.nameCapital(m.Seat, m.To)
	case MovePlace:
		if g.step == StepDeploy {
			g.deploy(m.To)
		} else {
			g.place(m.To, m.N)
		}
	case MoveTrade:
		g.trade(m.Cards)
	case MoveArm:
		g.arm(m.Site, m.Weapons)
	case MoveNuke:
		g.playCard(board.Territory(m.Cards[0]))
	case MoveAttack:
		g.attack(m.From, m.To, m.N)
	case MoveBlitz:
		g.blitz(m.From, m.To, g.keep(m))
	case MoveOccupy:
		g.occupy(m.N)
	case MoveLaunch:
		g.launch(m)
	case MoveIntercept:
		g.intercept(m)
	case MoveStrategic:
		g.strategicMove(m)
	case MoveEnd:
		if g.step == StepDoomsday {
			g.endDoomsday()
		} else {
			g.endTurn()
		}
	}
}
