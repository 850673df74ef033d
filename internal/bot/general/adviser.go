package general

import (
	"math"
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// An Adviser gives hints. It keeps to its plan for as long as they are followed.
type Adviser struct {
	general *Player
	last    hint
}

// Advice is a move, and why it is the one to make.
type Advice struct {
	Move   game.Move
	Reason string
	// Plan is the move and the rest of the turn, as [Player.Plan] gives it.
	Plan []game.Move
	// Alternative names a likely win or elimination that the plan passes over, if there is one, and says why.
	Alternative string
}

// A hint is advice, and the position for which it was given.
type hint struct {
	Advice
	positionKey
	truce   field.Truce
	blow    game.Move // the attack that the move is, or that its reason foretells
	touches board.Set // where it may change the viewer's armies
}

// A positionKey holds enough of a position to tell it from the next one.
type positionKey struct {
	seat, mover  game.Seat
	step         game.Step
	round        int
	builds, sets int
	salvo        game.Salvo
	hand         game.Cards
	owner        [board.Slots]game.Seat
	armies       [board.Slots]float64
	weapons      [board.Slots]int32
	sea          [game.Owners][board.MaxOceans]uint8
}

func keyOf(f *field.Field) positionKey {
	v := f.View
	return positionKey{f.Me, v.Mover(), v.Step(), v.Round(), f.Builds, f.Sets, v.Salvo(), f.Hand, f.Owner, f.Armies, f.Weapons, f.Sea}
}

// NewAdviser returns an adviser who suggests what a general would play.
func NewAdviser(general *Player) *Adviser { return &Adviser{general: general} }

// Advise returns advice for the viewer, who is awaited. To ask again in the same position brings the same answer.
func (a *Adviser) Advise(v *game.View, pacts pact.Standing, nameOf func(game.Seat) string) Advice {
	p := a.general
	p.Brief(pacts)
	var f field.Field
	f.Load(v)
	now := hint{positionKey: keyOf(&f), truce: p.Truce(&f)}
	if now.positionKey != a.last.positionKey || now.truce != a.last.truce || v.Check(a.last.Move) != nil || a.last.Reason == "" {
		if v.AtTurnStart() || !a.last.leadsTo(&now, f.Mine()) {
			p.forget()
			p.search.midway = !v.AtTurnStart()
		}
		now.fill(p, v, nameOf)
		a.last = now
	}
	advice := a.last.Advice
	advice.Reason += defiance(v, a.last.blow, pacts, nameOf)
	return advice
}

// fill has a general choose the move, and puts his plan into words.
func (h *hint) fill(p *Player, v *game.View, nameOf func(game.Seat) string) {
	move := p.Move(v)
	if p.isFresh {
		h.Alternative = p.alternative(nameOf)
	}
	if ends := move.Kind == game.MoveEnd || move.Kind == game.MoveStrategic; ends && v.Step() == game.StepCombat && v.MayDouble() && !v.Launched() {
		if salvo, ok := p.firstStrike(v); ok {
			move, h.Alternative = salvo, ""
		}
	}
	move.Volleys = slices.Clone(move.Volleys)
	e := explanation{move: move, nameOf: nameOf}
	if p.isFresh {
		e.fresh = &p.chosen
	}
	p.memory.Load(&e.f, v)
	h.Plan, e.after = p.foresee(move)
	e.moves = h.Plan
	h.Move, h.blow, h.touches = move, e.blow(), touchedBy(v, move)
	h.Reason = e.reason() + "."
	h.Reason += e.otherAims()
}

// leadsTo reports whether the hint may have been followed: the turn is the same,
// and the viewer's armies have changed only where the move said.
func (h *hint) leadsTo(next *hint, mine board.Set) bool {
	if h.seat != next.seat || h.mover != next.mover || h.round != next.round || h.positionKey == next.positionKey {
		return false
	}
	for t := range mine.Minus(h.touches).All() {
		if h.armies[t] != next.armies[t] {
			return false
		}
	}
	return true
}

func touchedBy(v *game.View, m game.Move) board.Set {
	switch m.Kind {
	case game.MovePlace:
		return board.SetOf(m.To)
	case game.MoveTrade:
		return game.CardsOf(m.Cards[:]...).Territories
	case game.MoveAttack, game.MoveBlitz:
		return board.SetOf(m.From, m.To)
	case game.MoveOccupy:
		return board.SetOf(v.Conquest().From, v.Conquest().To)
	case game.MoveLaunch:
		if from, conquers := v.SalvoConquest(m.To); conquers {
			return board.SetOf(from, m.To)
		}
	}
	return board.Set{}
}

// firstStrike returns the best salvo, if Me has one. Weapons that were built for the first strike
// should be fired now, or the next player would take the first strike himself.
func (p *Player) firstStrike(v *game.View) (salvo game.Move, ok bool) {
	p.look(v)
	s := &p.search
	s.begin()
	if s.bombard(&p.root); math.IsInf(s.best.value, -1) {
		return salvo, false
	}
	p.chosen.copy(&s.best)
	p.adopt()
	return p.next(), true
}
