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

// A hint is a move, and the position for which it was given.
type hint struct {
	positionKey
	truce   field.Truce
	move    game.Move
	reason  string
	plan    []game.Move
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

// Advise returns a move for the viewer, who is awaited, and the reason for it in words.
// To ask again in the same position brings the same answer.
func (a *Adviser) Advise(v *game.View, pacts pact.Standing, nameOf func(game.Seat) string) (game.Move, string) {
	p := a.general
	p.Brief(pacts)
	e := explanation{plan: &p.chosen, nameOf: nameOf}
	e.f.Load(v)
	now := hint{positionKey: keyOf(&e.f), truce: p.Truce(&e.f)}
	if now.positionKey == a.last.positionKey && now.truce == a.last.truce && v.Check(a.last.move) == nil && a.last.reason != "" {
		return a.last.move, a.last.reason + defiance(v, a.last.blow, pacts, nameOf)
	}
	if v.AtTurnStart() || !a.last.leadsTo(&now, e.f.Mine()) {
		p.forget()
		p.search.midway = !v.AtTurnStart()
	}
	e.move = a.general.Move(v)
	if ends := e.move.Kind == game.MoveEnd || e.move.Kind == game.MoveStrategic; ends && v.Step() == game.StepCombat && v.MayDouble() && !v.Launched() {
		if salvo, ok := p.firstStrike(v); ok {
			e.move = salvo
		}
	}
	if len(e.plan.orders) == 0 {
		e.plan = &line{f: e.f}
	}
	now.move, now.reason, now.blow = e.move, e.reason()+".", e.blow()
	now.plan = p.Plan(e.move)
	now.touches = touchedBy(v, e.move)
	now.move.Volleys = slices.Clone(now.move.Volleys)
	now.blow.Volleys = slices.Clone(now.blow.Volleys)
	a.last = now
	return now.move, now.reason + defiance(v, now.blow, pacts, nameOf)
}

// Plan returns the whole plan behind the last hint, as [Player.Plan] does.
func (a *Adviser) Plan() []game.Move { return a.last.plan }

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
