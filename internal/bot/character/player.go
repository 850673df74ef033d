package character

import (
	"nukerisk/internal/bot"
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A BaseBot is a bot that a character can wrap. It must cope with moves being made in its place,
// and with the move that ends its turn being postponed.
type BaseBot interface {
	bot.Bot
	Diplomacy() *diplomacy.Negotiator
}

// A Player is a base bot with a character.
type Player struct {
	*diplomacy.Negotiator // shared with the base bot
	base                  BaseBot
	character             *Character
	intensity             Intensity

	f       field.Field
	volleys []game.Volley
	// built counts the build tactics that have been tried in this round.
	built, round int
}

// Intensity is how much of its strength a player spends on acting in character.
type Intensity float64

// At reduced intensity a player builds fewer weapons, and leaves attacks and eliminations to its
// base bot.
const (
	FullIntensity    Intensity = 1
	ReducedIntensity Intensity = 0.3
)

// atFullIntensity limits a costly tactic to players at full intensity. In rules without weapons
// every player uses it, since the character would not show otherwise.
func atFullIntensity(try tactic) tactic {
	return func(p *Player) (field.Order, bool) {
		if p.intensity < FullIntensity && !p.unarmed() {
			return field.Order{}, false
		}
		return try(p)
	}
}

// scaled multiplies a number of weapons, or a share of the builds, by the player's intensity.
func (p *Player) scaled(x float64) float64 { return float64(x * float64(p.intensity)) }

// Play wraps a bot in the character.
func (c *Character) Play(base BaseBot, intensity Intensity) *Player {
	personality := c.personality
	if intensity < FullIntensity {
		personality.Restraint = min(personality.Restraint, diplomacy.Aggressors)
	}
	base.Diplomacy().SetPersonality(personality)
	return &Player{Negotiator: base.Diplomacy(), base: base, character: c, intensity: intensity}
}

// Move returns the viewer's move.
func (p *Player) Move(v *game.View) game.Move {
	if p.character == Plain && !p.hasDuties(v) {
		return p.base.Move(v)
	}
	f, d := &p.f, &p.character.doctrine
	f.Load(v)
	f.Truce = p.Promised(f)
	switch v.Step() {
	case game.StepDeploy:
		if d.deployment.Shares != nil && v.Deploying() == f.Me {
			return f.Me.Place(d.deployment.Next(v), 1)
		}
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
			return f.Me.Intercept(f.TakeWeapons(f.InterceptorSites(v.Salvo().Target), d.intercept(v), p.volleys)...)
		}
	}
	return p.base.Move(v)
}

// build tries each build tactic once in a turn, the duties first.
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

// spendable returns the builds that a tactic may spend. With a set in hand it leaves one, since
// spending the last build would end the base bot's chance to trade (B7).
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
	move := p.base.Move(f.View)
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

// StopWhen passes that on to a base bot that searches.
func (p *Player) StopWhen(done <-chan struct{}) {
	if searcher, ok := p.base.(bot.Searcher); ok {
		searcher.StopWhen(done)
	}
}
