package autoplay

import (
	"context"
	"fmt"
	"maps"
	"time"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/table/journal"
)

// A table's bots hand in what they have done, and let other tables' bots think,
// after so long or so many moves.
const (
	sliceTime  = 20 * time.Millisecond
	sliceMoves = 100
)

// A Proposal is terms that a bot puts, with what it says.
type Proposal struct {
	Terms  pact.Terms
	Reason string
}

// A Lookahead is bots playing ahead on a copy of a match, outside the table's lock.
// The copy throws the table's dice, so a run of moves can be handed in, and saved,
// at once. Each bot still sees only its View.
type Lookahead struct {
	situation Situation
	// bots are a copy of lender, which is the table's until that is restarted or read again.
	bots, lender *Bots
	// position and agreements are the table's as the copy was made.
	position, agreements int

	moves []game.Move
	// proposal is what the awaited bot proposes after the moves, if anything.
	proposal *Proposal
	faults   []error
}

// LookAhead copies the match, and hands the bots the events that they have not seen.
func (b *Bots) LookAhead(s Situation) *Lookahead {
	for _, seat := range s.Seats {
		if !seat.IsPerson() {
			b.playerAt(seat)
		}
	}
	lent := *b
	lent.players, b.unseen = maps.Clone(b.players), map[journal.Colour][]game.Event{}
	s.Match = s.Match.Clone()
	return &Lookahead{situation: s, bots: &lent, lender: b, position: s.Match.Position(), agreements: b.agreements}
}

// HandIn gives play the moves of a lookahead if, like a person's, they answer the position
// as it stands. It stops where a person has taken his seat back meanwhile, so it asks for
// the situation anew before each. It returns what a bot proposes after them, or nil.
func (b *Bots) HandIn(l *Lookahead, situation func() Situation, play func(game.Move) error) (*Proposal, error) {
	current := l.lender == b && l.position == situation().Match.Position() && l.agreements == b.agreements
	for _, move := range l.moves {
		if current = current && situation().BotIsAwaited(); !current {
			break
		}
		if err := play(move); err != nil {
			return nil, err
		}
	}
	// The bots have seen these moves already. If those were not made, they have seen what never happened.
	clear(b.unseen)
	if !current {
		clear(b.players)
		return nil, nil
	}
	b.players, b.askedAt = l.bots.players, l.bots.askedAt
	return l.proposal, nil
}

// PlaySlice plays until a person is awaited, a bot proposes a pact, or the slice is used up. When
// ctx ends, the bot that is thinking is cut short, and the moves are of no more use.
func (l *Lookahead) PlaySlice(ctx context.Context) error {
	defer l.showEvents()
	for began := time.Now(); l.situation.BotIsAwaited() && len(l.moves) < sliceMoves; {
		l.showEvents()
		if l.askForProposal(); l.proposal != nil {
			break
		}
		if err := l.playMove(ctx); err != nil || time.Since(began) >= sliceTime {
			return err
		}
	}
	return nil
}

// PlaySetUp plays as much of the set-up as nobody wants a say in, and returns the moves.
func (l *Lookahead) PlaySetUp(ctx context.Context) ([]game.Move, error) {
	for l.situation.Match.Round() == 0 && l.situation.BotIsAwaited() {
		l.showEvents()
		if err := l.playMove(ctx); err != nil {
			return nil, err
		}
	}
	return l.moves, nil
}

func (l *Lookahead) showEvents() {
	for c, events := range l.bots.unseen {
		l.noteFault(l.bots.players[c].watch(events))
	}
	clear(l.bots.unseen)
}

// askForProposal lets a bot open its turn with one. One that the table would refuse, such as a repeat, is not made.
func (l *Lookahead) askForProposal() {
	m, seat := l.situation.Match, l.situation.awaitedSeat()
	if seat.IsPerson() || m.Attempt().DirectsRivals() || !m.AtTurnStart() || l.bots.askedAt == m.Position() {
		return
	}
	l.bots.askedAt = m.Position()
	proposal, err := l.bots.playerAt(*seat).propose(m.View(m.Awaited()), l.situation.standingOf(m.Awaited()))
	if l.noteFault(err); proposal != nil && m.CheckProposal(proposal.Terms) == nil {
		l.proposal = proposal
	}
}

func (l *Lookahead) playMove(ctx context.Context) error {
	move := l.choose(ctx, *l.situation.awaitedSeat())
	if err := ctx.Err(); err != nil {
		return err
	}
	l.moves = append(l.moves, move)
	_, err := l.bots.Play(l.situation, move)
	return err
}

// choose returns the awaited seat's move, from a scenario, a person's spread of his starting armies, or a bot.
func (l *Lookahead) choose(ctx context.Context, seat journal.Seat) game.Move {
	m := l.situation.Match
	if !seat.IsPerson() {
		if move, ok := m.ScenarioMove(ctx); ok {
			return move
		}
	}
	view := m.View(m.Awaited())
	if move, ok := placeFor(seat, view); ok {
		return move
	}
	move, err := l.bots.playerAt(seat).move(ctx, view, m.Standing(view.Viewer))
	if err != nil {
		// A fault in a strong bot must not freeze the game.
		l.noteFault(err)
		l.bots.Forget(seat.Colour)
		move = FromRoster("recruit").Move(m.View(view.Viewer))
	}
	return move
}

func (l *Lookahead) noteFault(fault error) {
	if fault != nil {
		l.faults = append(l.faults, fmt.Errorf("at position %d: %w", l.situation.Match.Position(), fault))
	}
}

// Faults returns those of the bots, each of which has been got round.
func (l *Lookahead) Faults() []error { return l.faults }
