package field

import (
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Memory is what a seat last saw of each territory. With it a field guesses
// better at what fog hides than [Field.Load] does. The zero Memory has seen nothing.
type Memory struct {
	seen, inSight board.Set // ever, and last
	sightings     [board.Slots]sighting
	// harm counts the armies of each owner that the seat has killed, less those that he has probably
	// replaced since. Without it a victim would seem to recover as soon as fog hid him, and the bot
	// would not finish him off.
	harm   [game.Owners]float64
	round  int
	moving bool // the last view was of its own turn
}

type sighting struct {
	owner  game.Seat
	armies int
	round  int
}

// Note remembers what a view shows.
func (m *Memory) Note(v *game.View) {
	if !v.Rules().Fog {
		return
	}
	inSight := v.Rules().Board.All.Minus(v.Hidden())
	const unmended = 0.7 // after a round
	mine := v.Mover() == v.Viewer
	for ; m.round < v.Round(); m.round++ {
		for owner := range m.harm {
			m.harm[owner] *= unmended
		}
	}
	fought := m.moving && mine != v.AtTurnStart()
	for t := range inSight.All() {
		if was := m.sightings[t]; fought && m.inSight.Has(t) {
			m.harm[was.owner] += float64(max(0, was.armies-v.ArmiesOf(was.owner, t)))
		}
		m.sightings[t] = sighting{v.Owner(t), v.Armies(t), v.Round()}
	}
	m.seen, m.inSight, m.moving = m.seen.Or(inSight), inSight, mine && v.Round() > 0
}

// Load makes a field show a view.
func (m *Memory) Load(f *Field, v *game.View) {
	f.Load(v)
	hidden := v.Hidden().And(f.Occupied)
	if hidden.Empty() {
		return
	}
	m.guessOwners(f, hidden)
	usual := f.usualArmies()
	for rival := range f.In.Without(f.Me).All() {
		m.guessArmies(f, rival, f.Land(rival).And(hidden), usual-m.harm[rival]-float64(v.Reserve(rival)))
	}
}

// trust returns how likely it is, from 0 to 1, that seat still has a territory where he was last
// seen.
func (m *Memory) trust(v *game.View, t board.Territory, seat game.Seat) float64 {
	const halfLife = 3 // rounds
	if s := &m.sightings[t]; m.seen.Has(t) && s.owner == seat {
		return halfLife / float64(halfLife+v.Round()-s.round)
	}
	return 0
}

// guessOwners gives each hidden territory to the rival who was seen there, or is strong around it, unless he has too many.
func (m *Memory) guessOwners(f *Field, hidden board.Set) {
	const sighted, beside, homeland, crowding = 3, 0.7, 2, 0.12
	v, b, rivals := f.View, f.Rules().Board, f.In.Without(f.Me)
	for t := range hidden.All() {
		f.setOwner(t, game.Unknown)
	}
	for t := range hidden.All() {
		continent, likeliest, top := b.ContinentOf(t).Territories, game.Nobody, math.Inf(-1)
		for rival := range rivals.All() {
			presence := 0.0
			for other := range continent.All() {
				presence += float64(m.trust(v, other, rival) * min(3, math.Sqrt(float64(m.sightings[other].armies))))
			}
			odds := float64(sighted*m.trust(v, t, rival)) + float64(beside*float64(f.Rules().Ways.Neighbours[t].And(v.Owned(rival)).Len())) +
				homeland*presence/float64(continent.Len()) - float64(crowding*float64(f.Owned[rival].Len()))
			if odds > top {
				likeliest, top = rival, odds
			}
		}
		f.setOwner(t, likeliest)
		f.Armies[t] = 1
	}
	for rival := range rivals.All() {
		if f.InCraters[rival] > 0 || f.Land(rival).Meets(hidden) {
			continue
		}
		// He is in, and has to be somewhere. One who shows no stack has it somewhere too.
		if land := f.Land(rival); land.Empty() || 2*f.Sum(land) < f.usualArmies()-2*m.harm[rival] && hidden.Len() > rivals.Len() {
			m.placeHiddenRival(f, rival, hidden)
		}
	}
}

// placeHiddenRival gives a rival one of the hidden territories, taking it from whoever has most
// land.
func (m *Memory) placeHiddenRival(f *Field, rival game.Seat, hidden board.Set) {
	t := Best(hidden, func(t board.Territory) float64 {
		return float64(f.Land(f.Owner[t]).Len()) + float64(f.Rules().Ways.Neighbours[t].And(f.Owned[rival]).Len()*4)
	})
	if f.Land(f.Owner[t]).Len() > 1 {
		f.setOwner(t, rival)
	} else if f.Land(rival).Empty() {
		f.InCraters[rival] = 1
	}
}

// guessArmies adds armies to a rival's hidden territories until he has about total. It first
// restores the stacks that were last seen there, and then spreads the rest evenly. It never invents
// a stack: a territory comes into sight before it can be attacked, and most of them turn out to
// hold very few armies.
func (m *Memory) guessArmies(f *Field, rival game.Seat, hidden board.Set, total float64) {
	const fewest, most = 0.4, 0.8 // to spare in each
	missing := total - f.Sum(f.Land(rival))
	for t := range hidden.All() {
		seen := Clamp(m.trust(f.View, t, rival)*float64(m.sightings[t].armies-1), 0, max(0, missing))
		f.Armies[t], missing = f.Armies[t]+seen, missing-seen
	}
	for t := range hidden.All() {
		f.Armies[t] += Clamp(missing/float64(hidden.Len()), fewest, most)
	}
}

// usualArmies is what a player tends to have, by the cards that have been drawn and traded.
func (f *Field) usualArmies() float64 {
	const perCard, keptOfSets, mostSets = 0.4, 0.24, 100
	rules, players := f.Rules(), (f.In | f.Allies).Len()
	cards, traded := setSize*f.Sets, 0
	for _, held := range f.Cards {
		cards += held
	}
	for set := range min(f.Sets, mostSets) {
		traded += min(rules.EscalatingValue(set), f.SetValue())
	}
	return float64(rules.StartingArmies()) + (perCard*float64(cards)+float64(keptOfSets*float64(traded)))/float64(players)
}
