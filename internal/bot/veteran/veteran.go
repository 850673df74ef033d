// Package veteran is the bot that plays by rules of thumb. It puts a price in armies on each thing
// worth doing: eliminating a player, taking a continent, breaking a rival's, earning a card. It
// plans a route to each, and follows the most profitable.
package veteran

import (
	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Style is what a player thinks things are worth, in armies.
type Style struct {
	Continent float64 // each point of a bonus that it takes
	Bold      float64 // how much more, when it has the only stack
	Break     float64 // each point of a bonus that it takes away
	Envy      float64 // how much more, from a player whose income is far ahead
	Card      float64 // the turn's card, as a multiple of a third of a set
	Loot      float64 // a victim's cards, likewise
	Rival     float64 // one rival fewer, as a share of its own strength
	Land      float64 // a territory
	Damage    float64 // a rival's army, among three rivals of like strength
	Lean      float64 // how much more the leader's is worth, and the weakest's less
	Caution   float64 // what a failure costs, as a share of the armies spent on it
	Guard     float64 // the garrison of a continent's border, as a share of the threat to it
	Hoard     float64 // it holds a set unless it is weaker than this share of the strongest
	Strike    float64 // how many turns' worth of armies a card strike must kill
	Arms      float64 // weapons to keep, as a share of its forces
	Stockpile float64 // the share of its builds that are weapons when the first strike will be its own
	Pile      float64 // the share of its armies that it lets stand where one nuke could land
}

// Sound is the style of `veteran`.
var Sound = Style{
	Continent: 1.45, Bold: 1.85, Break: 0.5, Envy: 0.65, Card: 0.82, Loot: 1, Rival: 0.02, Land: 0.01, Damage: 0.02, Lean: 0.57,
	Caution: 0.65, Guard: 0.65, Hoard: 0.48, Strike: 1.75, Arms: 0.01, Stockpile: 0.22, Pile: 0.72,
}

// A Player plays one seat in a style.
type Player struct {
	diplomacy.Negotiator
	style Style

	f      field.Field
	route  field.Route
	plan   []field.Order // what is left of orders
	orders []field.Order
	aim    aim // what the plan is for
	choice choice
	appraisal
	planned   int       // the round in which it was laid
	homeland  board.Set // the continent that it aims to take next
	wanted    board.Set // what the game's goal needs it to take
	gates     []int     // for each continent, its territories that can be attacked from outside
	volleys   []game.Volley
	killWorth [game.Owners]float64 // what it is worth to kill one of each owner's armies
}

// New makes a player. Only its diplomacy depends on the seed.
func New(style Style, seed uint64) *Player {
	return &Player{Negotiator: diplomacy.Negotiator{Seed: seed}, style: style, volleys: make([]game.Volley, 0, 8)}
}

// Move returns the viewer's move.
func (p *Player) Move(v *game.View) game.Move {
	p.look(v)
	switch v.Step() {
	case game.StepClaim:
		return p.claim()
	case game.StepOffer:
		return p.offer()
	case game.StepAnswer:
		return p.answer()
	case game.StepDeploy:
		return p.deploy()
	case game.StepCapital:
		return p.capital()
	case game.StepBuild:
		return p.build()
	case game.StepOccupy:
		return p.occupy()
	case game.StepIntercept:
		return p.intercept()
	case game.StepDoomsday:
		return p.doomsday()
	}
	return p.combat()
}

func (p *Player) look(v *game.View) {
	p.f.Load(v)
	p.f.Truce, p.choice.isKnown = p.Truce(&p.f), false
	if v.Round() != p.planned || v.AtTurnStart() {
		p.plan, p.planned = nil, v.Round()
	}
}

// next takes the plan's first order, which stays while it is an attack under way.
func (p *Player) next() game.Move {
	o := p.plan[0]
	if o.Kind != field.Attack {
		p.plan = p.plan[1:]
	}
	return p.f.Move(o, p.volleys)
}

func (p *Player) combat() game.Move {
	f := &p.f
	if m, ok := p.cardStrike(); ok {
		return m
	}
	for len(p.plan) > 0 && p.plan[0].Kind == field.Attack && f.Mine().Has(p.plan[0].To) {
		p.plan = p.plan[1:]
	}
	if !p.canFollowPlan() {
		p.choose()
	}
	if len(p.plan) > 0 {
		if o := p.plan[0]; o.Kind == field.Attack {
			if n := f.Support(o.From, o.To); n > 0 {
				return f.Move(field.Order{Kind: field.Launch, To: o.To, N: n}, p.volleys)
			}
		}
		return p.next()
	}
	if o, ok := f.StrandedAttack(); ok && f.Impatience() == 1 {
		return f.Move(o, nil)
	}
	if o, ok := p.bombard(); ok {
		return f.Move(o, p.volleys)
	}
	if o, ok := p.March(f); ok {
		return f.Move(o, nil)
	}
	return f.Me.End()
}

// canFollowPlan reports whether the next order can be carried out without thinking again.
func (p *Player) canFollowPlan() bool {
	const likely = 0.9
	if len(p.plan) == 0 || !p.f.Possible(p.plan[0]) {
		return false
	}
	o := p.plan[0]
	return o.Kind == field.Launch || o.Kind == field.Attack && p.f.Outlook(o.From, o.To).Win >= likely
}

// occupy sends on what the plan needs. At the end of a route, the armies go where they are of most use.
func (p *Player) occupy() game.Move {
	f, c := &p.f, p.f.View.Conquest()
	for i, o := range p.plan {
		if o.Kind == field.Attack && i > 0 && (o.From == c.From || o.From == c.To) {
			return f.MoveIn(p.plan[0].Share)
		}
	}
	behind, ahead := p.stackUsefulness(c.From), p.stackUsefulness(c.To)
	switch guarded := borders(f); {
	case behind == 0:
		return f.MoveIn(1)
	case guarded.Has(c.From) && guarded.Has(c.To):
		return f.MoveIn(ahead / (ahead + behind))
	case ahead > 0 && p.overfull(f, c.To, float64(c.Most)) && f.Exposed().Has(c.From):
		return f.MoveIn(0.5)
	case ahead >= behind:
		return f.MoveIn(1)
	}
	return f.MoveIn(0)
}
