package analyst

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// MaxTurns is how many of a seat's turns are kept for review: the last ones.
const MaxTurns = 40

// A Turn is one turn as its mover knew it. It holds no secret of another side.
type Turn struct {
	Seat  game.Seat
	Round int
	// Position counts the game's moves before it.
	Position int

	played line
	// decisions are its start, and the ends of battles and eliminations: where the mover had something new to go by.
	decisions []*decision
	end       *decision // nil if the record stops within the turn
	// story is what really befell its mover.
	story story
}

// Turns collects the turns of some seats from a game's moments.
type Turns struct {
	seats    game.Seats
	kept     []*Turn
	made     [game.MaxPlayers]int
	memory   [game.MaxPlayers]field.Memory
	position int
	// leaves has the position at which each person who resigned did so.
	leaves map[game.Seat]int

	open          *Turn
	hasNews       bool      // its mover has seen dice, or a victim's cards, since his last move
	before, after game.View // as the open turn's mover sees them
}

// TurnsOf returns a collector for some seats.
func TurnsOf(seats game.Seats) *Turns { return &Turns{seats: seats} }

// All returns the turns in which a move was made, in order.
func (c *Turns) All() []*Turn { return c.kept }

// Omitted counts the early turns that were dropped, because a seat had more than MaxTurns.
func (c *Turns) Omitted() (turns int) {
	for _, made := range c.made {
		turns += max(0, made-MaxTurns)
	}
	return turns
}

// Pending returns the rest of the turn in which the game stops, or nil if no choice of its mover's is awaited.
func (c *Turns) Pending() *Turn {
	if c.open == nil || !decides(c.before.Position) {
		return nil
	}
	return &Turn{Seat: c.open.Seat, Round: c.open.Round, Position: c.open.Position, decisions: []*decision{c.decisionAt(&c.before, 0)}}
}

// Follow takes in the next moment of the game.
func (c *Turns) Follow(m notation.Moment) {
	if m.Move != nil {
		if c.position++; c.open != nil {
			c.follow(m)
		}
	}
	for seat, position := range c.leaves {
		if c.position >= position {
			c.seats = c.seats.Without(seat)
		}
	}
	if c.open != nil && !c.seats.Has(c.open.Seat) {
		c.open = nil
	}
	// A position that is written in the middle of a turn begins that turn here.
	if s := m.State; c.open == nil && decides(&s.Position) && c.seats.Has(s.Mover()) {
		c.open = &Turn{Seat: s.Mover(), Round: s.Round(), Position: c.position}
		s.View(s.Mover(), &c.before)
		c.memory[s.Mover()].Note(&c.before)
	}
}

func (c *Turns) follow(m notation.Moment) {
	t := c.open
	m.State.View(t.Seat, &c.after)
	if decides(c.before.Position) {
		if len(t.played) == 0 {
			c.keep(t)
		}
		if len(t.played) == 0 || c.hasNews && !t.played.continues(*m.Move) {
			t.add(c.decisionAt(&c.before, len(t.played)))
		}
		t.played, c.hasNews = t.played.with(c.before.Position, c.after.Position, *m.Move, m.Events), false
	}
	c.hasNews = c.hasNews || isBattle(*m.Move) || c.before.Survivors() != c.after.Survivors()
	for i := range m.Events {
		t.story.note(&m.Events[i], t.Seat, true, m.State.Rules())
	}
	c.memory[t.Seat].Note(&c.after)
	c.before, c.after = c.after, c.before
	if m.State.Over() || slices.ContainsFunc(m.Events, endsTurn) {
		t.end, c.open = c.decisionAt(&c.before, len(t.played)), nil
	}
}

func endsTurn(e game.Event) bool { return e.Kind == game.TurnEnded }

func (c *Turns) keep(t *Turn) {
	if c.made[t.Seat]++; c.made[t.Seat] > MaxTurns {
		oldest := slices.IndexFunc(c.kept, func(old *Turn) bool { return old.Seat == t.Seat })
		c.kept = slices.Delete(c.kept, oldest, oldest+1)
	}
	c.kept = append(c.kept, t)
}

// add keeps a decision. In a long turn, one that lies closest between its neighbours makes room.
func (t *Turn) add(d *decision) {
	const mostDecisions = 7
	if t.decisions = append(t.decisions, d); len(t.decisions) <= mostDecisions {
		return
	}
	gap := func(i int) int { return t.decisions[i+1].step - t.decisions[i-1].step }
	closest := 1
	for i := 2; i < mostDecisions; i++ {
		if gap(i) < gap(closest) {
			closest = i
		}
	}
	t.decisions = slices.Delete(t.decisions, closest, closest+1)
}

func (c *Turns) decisionAt(v *game.View, step int) *decision {
	return newDecision(v, &c.memory[v.Viewer], step)
}
