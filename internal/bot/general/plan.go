package general

import (
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
)

// Plan returns the move that [Player.Move] has just returned, and after it the rest of the turn as it
// will go if every attack succeeds. It is for showing, and not for playing: a whole battle is one
// blitz, the salvos at one target are one, and it leaves out how many armies move in, and the trades that an elimination forces.
func (p *Player) Plan(move game.Move) []game.Move {
	moves, _ := p.foresee(move)
	return moves
}

// foresee returns the plan, and the field as it leaves it before any strategic move.
func (p *Player) foresee(move game.Move) (moves []game.Move, f field.Field) {
	move.Volleys = slices.Clone(move.Volleys)
	p.memory.Load(&f, p.root.f.View) // afresh, since making a salvo has spent its weapons
	f.Truce = p.root.f.Truce
	moves = []game.Move{move}
	switch move.Kind {
	case game.MoveTrade, game.MovePlace, game.MoveArm, game.MoveLaunch:
		if f.View.Round() == 0 || f.View.Step() == game.StepDoomsday {
			return moves, f
		}
		if p.taken.Kind == field.Raze {
			moves[0] = outline(f, p.taken)
		}
		f.Do(p.taken)
	case game.MoveAttack, game.MoveBlitz:
	case game.MoveOccupy:
		c := f.View.Conquest()
		f.Do(field.Order{Kind: field.March, From: c.From, To: c.To, N: move.N - c.Least})
	case game.MoveNuke:
		f.Do(p.taken)
		return moves, f
	default:
		return moves, f
	}
	for i, o := range p.plan {
		// An attack is shown even if average dice would leave no armies for it, since the plan counts on better.
		isOpen := o.Kind == field.Attack && f.Targets().Has(o.To) && f.Mine().Or(f.HeldCraters).Has(o.From)
		if !isOpen && !f.Possible(o) {
			continue
		}
		if underWay := i == 0 && (move.Kind == game.MoveAttack || move.Kind == game.MoveBlitz); !underWay {
			moves = append(moves, outline(f, o))
		}
		f.Do(o)
	}
	if !f.Won() && !f.Mine().Empty() {
		if o, gain := p.search.bestMarch(&f, marchers(&f), f.MarchTargets); gain > 0 {
			moves = append(moves, outline(f, o))
		}
	}
	return moves, f
}

// outline returns the one move that stands for an order. It takes a copy of the field, because making a salvo spends its weapons.
func outline(f field.Field, o field.Order) game.Move {
	if o.Kind == field.Attack {
		return f.Me.Blitz(o.From, o.To)
	}
	if o.Kind == field.Raze {
		weapons := f.WeaponsToKill(f.Defenders(o.To)-o.N, 0) + f.Cover(o.To)
		o = field.Order{Kind: field.Launch, To: o.To, N: weapons}
	}
	return f.Move(o, nil)
}
