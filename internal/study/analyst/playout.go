package analyst

import (
	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/rules/game"
)

// mostMoves ends a play-out in which some turn would go on and on.
const mostMoves = 3000

// A playOut is one game that is played on from a decision, on the real engine.
type playOut struct {
	state  game.State
	dice   dice
	seat   game.Seat
	others bot.Bot // for every other seat, and for the seat's own answers to salvos
	view   game.View
	events []game.Event // of the last move
	moves  int
	turns  int // that have ended
	story  story
}

func (p *playOut) begin(d *decision, chance dice) {
	d.guess(chance, &p.state)
	p.dice, p.seat, p.moves, p.turns, p.story = chance, d.view.Viewer, 0, 0, story{}
	p.others = newVeteran()
}

func (p *playOut) goesOn() bool { return !p.state.Over() && p.moves < mostMoves }

func (p *playOut) look() *game.View {
	p.state.Glance(p.state.Awaited(), &p.view)
	return &p.view
}

func (p *playOut) play(m game.Move) {
	p.dice.Prepare(&p.state.Position, m)
	var refused error
	p.events, refused = p.state.Apply(m, p.dice, p.events[:0])
	if p.moves++; refused != nil {
		p.moves = mostMoves // bots move legally; should one not, the game is judged as it stands
	}
	for i := range p.events {
		if p.story.note(&p.events[i], p.seat, p.turns == 0, p.state.Rules()); endsTurn(p.events[i]) {
			p.turns++
		}
	}
}

// finishTurn plays the rest of the seat's turn. choose makes each of his choices.
func (p *playOut) finishTurn(choose func(*game.View)) {
	for p.goesOn() && p.turns == 0 {
		if v := p.look(); decides(v.Position) {
			choose(v)
		} else {
			p.play(p.others.Move(v))
		}
	}
}

// follow plays the rest of the seat's turn by a line, and by a new bot from where that no longer fits.
func (p *playOut) follow(l line, newRelief func() bot.Bot) {
	f := follower{rest: l}
	var relief bot.Bot
	p.finishTurn(func(v *game.View) {
		if relief == nil {
			if m, fits := f.next(v); fits {
				p.play(m)
				return
			}
			relief = newRelief()
		}
		p.play(relief.Move(v))
	})
}

// lineOf has a bot play the rest of the seat's turn, and returns what it did.
func (p *playOut) lineOf(player bot.Bot) (l line) {
	var after game.View
	p.finishTurn(func(v *game.View) {
		before, m := *v.Position, player.Move(v)
		p.play(m)
		p.state.Glance(p.seat, &after)
		l = l.with(&before, after.Position, m, p.events)
	})
	return l
}

// answer lets the others play, until it is the seat's turn again or, if he is out, would have been.
func (p *playOut) answer() {
	side := p.state.Rules().Side(p.seat)
	for p.goesOn() && p.state.Survivors()&side != 0 && p.state.Mover() != p.seat && p.turns < len(p.state.Rules().Players) {
		p.play(p.others.Move(p.look()))
	}
}

// chanceOf is the network's opinion of the chance that a seat's side wins.
func chanceOf(seat game.Seat, p *game.Position) float64 {
	side := p.Rules().Side(seat)
	switch {
	case p.Over() && p.Winners().Has(seat):
		return 1
	case p.Over() || p.Survivors()&side == 0:
		return 0
	}
	chances, chance := eval.Chances(eval.Learnt(), p), 0.0
	for member := range side.All() {
		chance += chances[member]
	}
	return chance
}
