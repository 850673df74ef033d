package game

import "nukerisk/internal/rules/board"

// A Sight is how much of a game one viewer sees at one moment (V1, V2). The
// zero Sight sees all.
//
// Fog changes no rule. It meets the game only where a [View] is made, in [Redact],
// and in the words of a refusal.
type Sight struct {
	foggy  bool
	side   Seats
	hidden board.Set
}

// Sees reports whether the viewer sees a territory.
func (s Sight) Sees(t board.Territory) bool { return !s.hidden.Has(t) }

// knows reports whether the viewer knows what seat has, in all and at sea.
func (s Sight) knows(seat Seat) bool { return !s.foggy || s.side.Has(seat) }

// Foggy reports whether the fog has fallen, and not yet lifted (V1).
func (p *Position) Foggy() bool {
	switch {
	case !p.rules.Fog || p.step == StepOver:
		return false
	case p.round > 0:
		return true
	}
	return !p.rules.HasNeutral() && (p.step == StepDeploy || p.step == StepCapital)
}

// SightOf returns what viewer sees (V2). A View can say so only of its own viewer.
func (p *Position) SightOf(viewer Seat) Sight {
	if !p.Foggy() {
		return Sight{}
	}
	side := p.rules.Side(viewer) & p.rules.seated
	var eyes board.Set
	for seat := range side.All() {
		eyes = eyes.Or(p.owned[seat]).Or(p.fallout.held[seat])
	}
	return Sight{true, side, p.rules.Board.All.Minus(eyes).Minus(p.rules.Ways.Neighbours.Around(eyes))}
}

// Hidden returns the territories that fog hides in a View. Those that are no
// craters belong to Unknown, and seem to hold nothing.
func (p *Position) Hidden() board.Set { return p.sight.hidden }

// Knows reports whether a View has all of seat's land, armies and weapons. If
// not, his totals and his income count only what is in sight (V4).
func (p *Position) Knows(seat Seat) bool { return p.sight.knows(seat) }

// whose says, in a refusal of seat's move, that a territory is another's. It names the owner only if seat sees him.
func (p *Position) whose(seat Seat, t board.Territory) phrase {
	if !p.SightOf(seat).Sees(t) {
		return phrase{"not %s's", []any{seat}}
	}
	return phrase{"%s's", []any{p.owner[t]}}
}

// mask makes p what a sight shows of the whole position. It begins with nothing,
// and so a field that it does not name stays secret.
func (p *Position) mask(whole *Position, sight Sight) {
	*p = Position{
		rules: whole.rules, sight: sight,
		step: whole.step, awaited: whole.awaited, lead: whole.lead, in: whole.in, round: whole.round, setup: whole.setup,
		handSize: whole.handSize, traded: whole.traded, sets: whole.sets, capitals: whole.capitals,
		wastelands: wastelands{all: whole.wastelands.all, sealed: whole.wastelands.sealed},
		fallout:    fallout{craters: whole.fallout.craters},
		arsenal:    arsenal{launched: whole.arsenal.launched, firstStriker: whole.arsenal.firstStriker},
	}
	for t := range p.rules.Board.All.All() {
		owner := Unknown
		switch {
		case sight.Sees(t):
			owner, p.armies[t] = whole.owner[t], whole.armies[t]
			p.arsenal.add(owner, LandSite(t), whole.Weapons(t))
		case p.fallout.craters.Has(t):
			owner = Nobody
		}
		p.owner[t], p.owned[owner] = owner, p.owned[owner].With(t)
	}
	for _, seat := range p.rules.Players {
		p.wastelands.sealedBy[seat] = whole.wastelands.sealedBy[seat].Minus(sight.hidden)
		for t := range whole.fallout.held[seat].Minus(sight.hidden).All() {
			p.fallout.add(seat, t, whole.ArmiesOf(seat, t))
		}
		if sight.knows(seat) {
			p.arsenal.sea[seat] = whole.arsenal.sea[seat]
		}
	}
	p.turn.mask(&whole.turn, sight)
}

func (t *turn) mask(whole *turn, sight Sight) {
	*t = turn{mover: whole.mover, acted: whole.acted, tradingDown: whole.tradingDown, firstStrike: whole.firstStrike, ousted: whole.ousted, salvo: whole.salvo}
	if !sight.Sees(t.salvo.Target) && !sight.knows(t.salvo.Launcher) {
		t.salvo.Doubled = false
	}
	if d := &whole.doomsday; d.raging() { // who else has fallen shows only when he is awaited
		t.doomsday = doomsday{queue: [MaxPlayers]Seat{d.queue[0]}, waiting: 1, begun: d.begun}
	}
	if sight.knows(whole.mover) {
		t.builds, t.hadCardBonus, t.earnedCard, t.conquest, t.battles = whole.builds, whole.hadCardBonus, whole.earnedCard, whole.conquest, whole.battles
		return
	}
	// In another side's turn a sight only shrinks, so he saw the battles whose ends he still sees.
	t.battles.lostToDice = whole.battles.lostToDice & sight.side
	for target := range whole.battles.bloodied.Minus(sight.hidden).All() {
		if from := whole.battles.lastSource[target]; sight.Sees(from) {
			t.battles.bloodied, t.battles.lastSource[target] = t.battles.bloodied.With(target), from
		}
	}
}
