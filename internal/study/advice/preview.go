// Package advice answers a player's questions: what a move would do, what to
// play, and what his standing order comes to. It is given his View, and so
// cannot tell him anything that he may not know.
package advice

import (
	"fmt"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// Preview foretells a legal move of the viewer's.
func Preview(v *game.View, m game.Move) *api.Preview {
	p := forecast{View: v}
	switch m.Kind {
	case game.MoveAttack, game.MoveBlitz:
		p.battle(m)
	case game.MoveLaunch:
		p.launch(m)
	case game.MoveIntercept:
		p.intercept(m)
	case game.MoveNuke:
		p.strike(board.Territory(m.Cards[0]))
	case game.MoveStrategic:
		p.enterCrater(m)
		p.enterWasteland(m)
	}
	return &p.preview
}

// A forecast is a preview being made.
type forecast struct {
	*game.View
	preview api.Preview
}

func (f *forecast) warn(rule, format string, args ...any) {
	f.preview.Warnings = append(f.preview.Warnings, api.Warning{Kind: api.WarningSlip, Rule: rule, Text: fmt.Sprintf(format, args...)})
}

func (f *forecast) name(t board.Territory) string { return f.Rules().Board.Name(t) }

func (f *forecast) battle(m game.Move) {
	attackers, defenders, triples := f.Spare(m.Seat, m.From), f.Armies(m.To), f.Rules().Fallout
	if m.Stated {
		attackers = f.ArmiesOf(m.Seat, m.From) - m.N
	}
	dice := min(game.MaxAttackDice, attackers)
	if m.Kind == game.MoveAttack {
		dice = m.N
	}
	battle := BattleOf(odds.Estimate(attackers, defenders, triples), odds.Roll(dice, min(game.MaxDefendDice, defenders), triples))
	if battle.Triple > 0 {
		battle.AtRisk = f.Rules().Board.IDs(f.atRisk())
	}
	f.preview.Battle = battle
}

// BattleOf gives a battle's outlook and its next roll as a client is told them.
func BattleOf(outlook odds.Battle, throw odds.Throw) *api.Battle {
	battle := &api.Battle{
		Win: outlook.Win, AttackerLosses: outlook.AttackerLosses, DefenderLosses: outlook.DefenderLosses,
		Approximate: outlook.Approximate, Triple: throw.Void,
	}
	for lost := range throw.Pairs + 1 {
		battle.Roll = append(battle.Roll, api.RollOutcome{Killed: throw.Pairs - lost, Lost: lost, Chance: throw.AttackerLoss[lost]})
	}
	return battle
}

// atRisk is the cards that a triple might turn over: those unseen and, unless
// the draw pile is sure to hold a territory card, the traded ones (F2).
func (f *forecast) atRisk() board.Set {
	unseen, traded := f.Unseen(), f.TradedPile().Territories
	switch size := f.DrawPileSize(); {
	case size == 0:
		return traded
	case size <= unseen.Wilds:
		return unseen.Territories.Or(traded)
	}
	return unseen.Territories
}

func (f *forecast) launch(m game.Move) {
	salvo, own, cover := f.SalvoOf(&m), f.Owner(m.To) == m.Seat, 0
	p := &api.SalvoPreview{Doubled: salvo.Doubled}
	if !own { // T6
		cover, p.Interceptors = f.Cover(m.To), wire.SitesOf(f.Rules().Board, f.InterceptorSites(m.To, nil))
	}
	b := f.Ballistics(salvo)
	p.ToKill, p.ToKillOpposed = b.WeaponsToKill(f.Armies(m.To), 0), b.WeaponsToKill(f.Armies(m.To), cover)
	p.Unopposed, p.Opposed = wire.ImpactOf(f.View, salvo, 0), wire.ImpactOf(f.View, salvo, f.MostInterceptors(salvo))
	p.MostKilled, p.Unseen = b.Kills(salvo.Weapons, 0), f.Rules().Board.IDs(f.unseenInterceptors(m.To))
	f.preview.Salvo = p
	switch {
	case own && p.Unopposed.Eliminates:
		f.warn("B16", "This salvo kills your own last armies, in %s, and puts you out of the game.", f.name(m.To))
	case own:
		f.warn("T5", "%s is yours: this salvo kills your own armies.", f.name(m.To))
	case salvo.Weapons > p.ToKillOpposed && f.Step() != game.StepDoomsday && f.Knows(f.Owner(m.To)):
		f.warn("T8", "A salvo of %d is sure to kill every army in %s. The other %d would be wasted.", p.ToKillOpposed, f.name(m.To), salvo.Weapons-p.ToKillOpposed)
	}
}

// unseenInterceptors returns the hidden territories whose weapons might defend a target that is in sight.
func (f *forecast) unseenInterceptors(target board.Territory) board.Set {
	if f.Hidden().Has(target) || f.Owner(target) == game.Neutral { // neutral never has weapons (B3)
		return board.Set{}
	}
	return f.Rules().InterceptionRange(target).And(f.Hidden()).Minus(f.Craters())
}

func (f *forecast) intercept(m game.Move) {
	f.preview.Impact = new(wire.ImpactOf(f.View, f.Salvo(), m.Fired()))
	if m.Fired() > 0 && f.preview.Impact.Survivors == 0 {
		f.warn("T6", "That is too few: %s loses every army all the same.", f.name(f.Salvo().Target))
	}
}

func (f *forecast) strike(target board.Territory) {
	owner := f.Owner(target)
	strike := &api.Strike{Owner: wire.SeatOf(owner), Armies: f.Armies(target), Weapons: f.Weapons(target)}
	strike.Eliminates, strike.Hidden = f.LastStand(target), f.Hidden().Has(target)
	f.preview.Strike = strike
	switch {
	case owner == f.Viewer && strike.Eliminates:
		f.warn("B16", "This nukes your own last armies, in %s, and puts you out of the game.", f.name(target))
	case owner == f.Viewer:
		f.warn("F4", "%s is yours: this nukes your own territory, and takes your whole turn.", f.name(target))
	}
}

func (f *forecast) enterCrater(m game.Move) {
	if !f.Craters().Has(m.To) {
		return
	}
	there := f.ArmiesOf(m.Seat, m.To) + m.N
	switch f.preview.Toll = f.Rules().Toll(there); {
	case f.preview.Toll < there:
	case there == 1:
		f.warn("F8", "A lone army in the crater of %s dies as your next turn begins.", f.name(m.To))
	default:
		f.warn("F8", "All %d armies in the crater of %s die as your next turn begins.", there, f.name(m.To))
	}
}

func (f *forecast) enterWasteland(m game.Move) {
	if lost := f.Weapons(m.To); lost > 0 && f.Wastelands().Has(m.To) && f.Rules().Teammates(m.Seat).Has(f.Owner(m.To)) {
		f.warn("T16", "%s is your teammate's wasteland: entering it destroys the weapons there, %d in all.", f.name(m.To), lost)
	}
}
