package character

import (
	"nukerisk/internal/bot"
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A Mind is a bot that can take a character. It must think again when moves
// are made for it, and bear one that would end its turn being put off.
type Mind interface {
	bot.Bot
	Diplomacy() *diplomacy.Envoy
}

// A Player is a mind with a character.
type Player struct {
	*diplomacy.Envoy // the mind's
	mind             Mind
	character        *Character
	zeal             Zeal

	f       field.Field
	volleys []game.Volley
	// built counts the build tactics that have had their say in the round.
	built, round int
}

// Zeal is how much of its strength a player gives to its doctrine.
type Zeal float64

// A measured player builds fewer weapons, and leaves its mind to find the kills and the attacks.
const (
	Zealous  Zeal = 1
	Measured Zeal = 0.3
)

// ifZealous keeps a costly tactic from a measured player, unless the rules have no weapons to show its character by.
func ifZealous(try tactic) tactic {
	return func(p *Player) (field.Order, bool) {
		if p.zeal < Zealous && !p.unarmed() {
			return field.Order{}, false
		}
		return try(p)
	}
}

// scaled is a number of weapons, or a share of the builds, according to its zeal.
func (p *Player) scaled(x float64) float64 { return float64(x * float64(p.zeal)) }

// Play gives a mind the character.
func (c *Character) Play(mind Mind, zeal Zeal) *Player {
	temper := c.temper
	if zeal < Zealous {
		temper.Restraint = min(temper.Restraint, diplomacy.Aggressors)
	}
	mind.Diplomacy().Adopt(temper)
	return &Player{Envoy: mind.Diplomacy(), mind: mind, character: c, zeal: zeal}
}

// Move returns the viewer's move.
func (p *Player) Move(v *game.View) game.Move {
	if p.character == Plain && !p.hasDuties(v) {
		return p.mind.Move(v)
	}
	f, d := &p.f, &p.character.doctrine
	f.Load(v)
	f.Truce = p.Promised(f)
	switch v.Step() {
	case game.StepBuild:
		if o, ok := p.build(); ok {
			return f.Move(o, nil)
		}
	case game.StepCombat:
		return p.combat()
	case game.StepOccupy:
		if p.Asked(v, pact.Hold).Has(v.Conquest().From) {
			return f.MoveIn(0)
		}
	case game.StepIntercept:
		if d.intercept != nil {
			return f.Me.Intercept(f.Draw(f.Shelter(v.Salvo().Target), d.intercept(v), p.volleys)...)
		}
	}
	return p.mind.Move(v)
}

// build gives each tactic one say in a turn, duties first.
func (p *Player) build() (field.Order, bool) {
	f, own := &p.f, p.character.doctrine.builds
	if p.round != f.View.Round() {
		p.round, p.built = f.View.Round(), 0
	}
	for !f.MustTrade() && !f.View.TradingDown() && p.built < len(duties.builds)+len(own) {
		next, list := p.built, duties.builds
		if next >= len(list) {
			next, list = next-len(list), own
		}
		p.built++
		if o, ok := list[next](p); ok && f.Possible(o) {
			return o, true
		}
	}
	return field.Order{}, false
}

// spendable is the builds that a tactic may spend. With a set in hand it leaves
// one, since the last build would end the mind's chance to trade (B7).
func (p *Player) spendable() int {
	if p.f.HasSet {
		return p.f.Builds - 1
	}
	return p.f.Builds
}

func (p *Player) combat() game.Move {
	f, d := &p.f, &p.character.doctrine
	if o, ok := p.first(duties.opening, d.opening); ok {
		return p.carryOut(o)
	}
	move := p.mind.Move(f.View)
	if move.Kind != game.MoveEnd && move.Kind != game.MoveStrategic {
		return move
	}
	if o, ok := p.first(duties.closing, d.closing); ok {
		return p.carryOut(o)
	}
	if move.Kind == game.MoveStrategic && p.Asked(f.View, pact.Hold).Has(move.From) {
		return f.Me.End()
	}
	return move
}

func (p *Player) carryOut(o field.Order) game.Move {
	if o.Kind == field.Attack && o.N > 0 {
		return p.f.Me.Attack(o.From, o.To, o.N)
	}
	return p.f.Move(o, p.volleys)
}

func (p *Player) first(lists ...[]tactic) (field.Order, bool) {
	for _, list := range lists {
		for _, try := range list {
			if o, ok := try(p); ok {
				return o, true
			}
		}
	}
	return field.Order{}, false
}
