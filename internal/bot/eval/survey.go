package eval

import (
	"nukerisk/internal/board"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// A Survey describes every player who is in, in the order in which they will move. It can be reused.
type Survey struct {
	Players  int
	Seats    [game.MaxPlayers]game.Seat
	Features [game.MaxPlayers]Features

	f       *field.Field
	forces  [game.MaxPlayers]force
	mean    float64 // potential
	scale   float64 // the map's size, as a multiple of the one on which a feature is near 1
	exposed board.Set
	pass    Pass
	pieces  [board.Slots]piece
	chases  [game.MaxPlayers][game.MaxPlayers]chase // by hunter and victim
	threat  [board.Slots]float64                    // the largest rival stack beside each territory on a front
}

// A force is what one player has.
type force struct {
	land, front       board.Set
	hostile           board.Set       // what other sides occupy
	base              board.Territory // of his largest stack on the front, if he has a front
	armies, potential float64
	stack             float64 // armies to spare in his largest stack on the front
	income            float64
	stock             float64 // his weapons, as the armies that they would kill
	cards             int
	setChance         float64
	power             float64 // what a weapon of his will kill in his next turn, if he may launch
}

// Take surveys a field on which next is about to begin his turn.
func (s *Survey) Take(f *field.Field, next game.Seat) {
	s.takeCore(f, next)
	s.describeTable()
	for i := range s.Players {
		s.describeStanding(i)
		if f.Rules().Weapons {
			s.describeExposure(i)
		}
	}
	if f.Rules().Goal != game.GoalConquest {
		s.describeGoals()
	}
	for i := range s.Players {
		s.Features[i].bound()
	}
}

// takeCore finds the features that the released weights know too.
func (s *Survey) takeCore(f *field.Field, next game.Seat) {
	const usualSize = 42
	s.f, s.Players, s.mean, s.exposed = f, 0, 0, f.Exposed()
	s.scale = float64(f.Rules().Board.All.Len()) / usualSize
	for seat, in := next, f.In|f.Allies; s.Players < in.Len(); seat = f.Rules().After(seat) {
		if in.Has(seat) {
			s.Seats[s.Players] = seat
			s.muster(s.Players, next)
			s.mean += s.forces[s.Players].potential
			s.Players++
		}
	}
	s.mean /= float64(s.Players)
	for i := range s.Players {
		s.Features[i] = Features{one: 1}
		s.describeGame(i)
		s.describeForces(i)
		s.describeFront(i)
		s.describeContinents(i)
		if f.Rules().Fallout {
			s.describeFallout(i)
		}
		if f.Rules().Weapons {
			s.describeArsenal(i)
		}
	}
	s.hunt()
}

func (s *Survey) muster(i int, next game.Seat) {
	f, seat := s.f, s.Seats[i]
	d := &s.forces[i]
	*d = force{
		land: f.Land(seat), income: float64(f.Income(seat)), stock: float64(f.Stock(seat) * f.Rules().Yield),
		hostile: f.Occupied.Minus(f.SideOwned(seat)), cards: f.Cards[seat], setChance: f.SetChance(seat),
	}
	if seat == f.Me && f.Earned {
		d.cards++
	}
	d.armies = f.Sum(d.land) + s.inCraters(seat)/2
	d.potential = 1 + d.armies + d.stock + d.income + f.CardsWorth(d.cards)
	if f.Rules().Weapons && s.roundOf(i) > f.Rules().Moratorium {
		d.power = float64(f.Rules().Ballistics(f.FirstStriker(next) == seat).Power)
	}
}

// roundOf returns the round of the i-th player's next turn.
func (s *Survey) roundOf(i int) int {
	v := s.f.View
	if v.Mover() == game.Nobody {
		return 1
	}
	if v.Mover() == s.Seats[i] && v.Mover() != s.f.Me {
		return v.Round()
	}
	for seat := v.Rules().After(v.Mover()); seat != v.Lead(); seat = v.Rules().After(seat) {
		if seat == s.Seats[i] {
			return v.Round()
		}
	}
	return v.Round() + 1
}

func (s *Survey) inCraters(seat game.Seat) float64 {
	if seat == s.f.Me {
		return s.f.Sum(s.f.HeldCraters)
	}
	return float64(s.f.InCraters[seat])
}

// rivals reports whether the i-th and the j-th player are on different sides.
func (s *Survey) rivals(i, j int) bool { return !s.f.Rules().Side(s.Seats[i]).Has(s.Seats[j]) }

// share writes a force in means.
func (s *Survey) share(force float64) float32 { return float32(force / s.mean) }

func (s *Survey) describeGame(i int) {
	x, value := &s.Features[i], float64(s.f.SetValue())
	x[setValue], x[setWeight] = log(min(value, 100)/10), min(3, s.share(value))
	x[duel], x[threeLeft], x[crowd] = flag(s.Players == 2), flag(s.Players == 3), flag(s.Players > 4)
	x[fixedCards] = flag(s.f.Rules().FixedCards)
	x[wait], x[movesNext] = float32(i)/float32(s.Players), flag(i == 0)
}

func (s *Survey) describeForces(i int) {
	x, d, rival := &s.Features[i], &s.forces[i], 1.0
	for j := range s.Players {
		if s.rivals(i, j) && s.forces[j].potential > rival {
			rival = s.forces[j].potential
		}
	}
	x[potential], x[armies], x[income] = log(d.potential/s.mean), log((1+d.armies)/s.mean), log((1+d.income)/(6*s.scale))
	x[might], x[lead] = s.share(d.armies+d.stock), log(d.potential/rival)
	x[lands] = float32(s.f.Owned[s.Seats[i]].Len()*4) / float32(s.f.Rules().Board.All.Len())
	x[cards], x[cardsWorth] = float32(d.cards)/3, s.share(s.f.CardsWorth(d.cards))
	x[setWorth] = s.share(d.setChance * float64(s.f.SetValue()))
}

func (s *Survey) describeFront(i int) {
	f, x, d := s.f, &s.Features[i], &s.forces[i]
	others, players := d.hostile, d.hostile.Minus(f.Owned[game.Neutral])
	var second, behind, weaker, ease, free float64
	for t := range d.land.All() {
		near, spare := f.Links[t].And(others), f.Armies[t]-1
		if near.Empty() {
			behind += spare
			continue
		}
		d.front = d.front.With(t)
		threat, weakest := 0.0, float64(game.MaxPieces)
		for n := range near.All() {
			if f.Armies[n] > threat && players.Has(n) {
				threat = f.Armies[n]
			}
			if f.Armies[n] < weakest {
				weakest = f.Armies[n]
			}
		}
		s.threat[t] = threat
		weaker += float64(spare * field.Clamp((threat+d.income)/(1+spare)-0.7, 0, 1))
		if cheap := field.Clamp((spare+d.income)/(2+weakest), 0, 1.5) / (0.5 + weakest); cheap > ease {
			ease = cheap
		}
		if out := 4 * spare / (3 + weakest); out > free {
			free = out
		}
		switch {
		case spare >= d.stack:
			d.base, d.stack, second = t, spare, d.stack
		case spare > second:
			second = spare
		}
	}
	x[stack], x[secondStack], x[idle], x[outgunned] = s.share(d.stack), s.share(second), s.share(behind), s.share(weaker)
	x[front], x[easyCard], x[walled] = float32(d.front.Len())/float32(7*s.scale), float32(ease), flag(d.front.Empty())
	x[freeStack] = s.share(free)
	touched := 0
	for _, seat := range s.Seats[:s.Players] {
		if !d.front.Empty() && f.Links[d.base].And(players).Meets(f.Owned[seat]) {
			touched++
		}
	}
	x[contacts] = float32(touched) / float32(max(1, s.Players-1))
}

func (s *Survey) describeContinents(i int) {
	f, x, d := s.f, &s.Features[i], &s.forces[i]
	var held, safe, compact, best, all float64
	continents := f.Rules().Board.Continents
	for c := range continents {
		ground, worth := f.Ground(&continents[c]), float64(continents[c].Bonus)
		missing := ground.Minus(f.Owned[s.Seats[i]])
		switch {
		case missing == ground:
		case missing.Empty():
			held += worth
			compact += worth / float64(1+ground.And(d.front).Len())
			safe += float64(worth * s.holds(ground.And(d.front), i))
		default:
			mine := ground.And(d.land)
			means := f.Sum(mine) - float64(mine.Len()) + d.income
			ease := means / (means + f.Sum(missing) + float64(missing.Len()))
			hope := prospectOf(ease, worth, ground.Len())
			if all += hope; hope > best {
				best = hope
			}
		}
	}
	x[bonus], x[safeBonus], x[compactBonus] = float32(held/(3*s.scale)), float32(safe/(3*s.scale)), float32(compact/s.scale)
	x[prospect], x[prospects] = float32(best/(3*s.scale)), float32(all/(3*s.scale))
}

// prospectOf is what a continent's bonus is worth to one who has so large a part
// of the force in it. It rises steeply with that, and is less for a large continent.
func prospectOf(ease, bonus float64, territories int) float64 {
	const scale = 16
	return scale * ease * ease * ease * bonus / float64(territories+2)
}

// holds guesses the chance that nobody breaks through some borders of the i-th player's.
func (s *Survey) holds(borders board.Set, i int) float64 {
	const newArmies = 4
	chance, exposure := 1.0, float64(i+1)/float64(s.Players)
	for t := range borders.All() {
		if s.threat[t] > 0 {
			attack, defence := s.threat[t]+newArmies, s.f.Armies[t]+1
			attack, defence = float64(attack*attack), float64(2*defence*defence)
			chance *= 1 - exposure*attack/(attack+defence)
		}
	}
	return chance
}

func (s *Survey) describeFallout(i int) {
	f, x, d := s.f, &s.Features[i], &s.forces[i]
	heap := 0.0
	for t := range d.land.And(s.exposed).All() {
		heap += float64(f.Armies[t] * f.Armies[t])
	}
	x[withFallout], x[piled], x[marooned] = 1, float32(heap/(d.potential*d.potential)), s.share(s.inCraters(s.Seats[i]))
	if s.Seats[i] != f.Me {
		x[marked] = float32(f.Most(d.land.And(f.Hand.Territories)) / d.potential)
	}
}

func (s *Survey) describeArsenal(i int) {
	f, x, d, seat := s.f, &s.Features[i], &s.forces[i], s.Seats[i]
	waiting, doomed := max(0, f.Rules().Moratorium+1-s.roundOf(i)), 0.0
	for t := range d.front.All() {
		if f.Weapons[t] > 0 {
			doomed += float64(float64(f.Weapons[t]) * field.Clamp((s.threat[t]+4)/(1+f.Armies[t])-0.5, 0, 1))
		}
	}
	x[stock], x[overrun], x[moratorium] = s.share(d.stock), s.share(doomed*float64(f.Rules().Yield)), float32(min(waiting, 4))/3
	if f.FirstStriker(s.Seats[0]) == seat && waiting <= 4 {
		x[firstStrike], x[strikeForce] = 1, s.share(d.stock+d.income)
	}
	if !f.Wastelands.Empty() {
		x[wasted] = float32(f.Wastelands.And(f.Owned[seat]).Len()) / 3
		x[wasteland] = flag(f.Links.Around(f.Wastelands).Meets(d.land))
	}
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
