package eval

func (s *Extractor) describeFallout(i int) {
	const usualToll = 50
	f, x, d, seat := s.f, s.Of(i), &s.forces[i], s.Seats[i]
	heap := 0.0
	for t := range f.Land(seat).And(s.exposed).All() {
		heap += float64(f.Armies[t] * f.Armies[t])
	}
	x[withFallout], x[tollRate], x[cratered] = 1, float32(f.Rules().TollRate-usualToll)/usualToll, float32(4*f.Craters.Len())/float32(len(s.adjacency.all))
	x[piled], x[marooned] = float32(heap/(d.potential*d.potential)), s.share(s.inCraters(seat))
	if seat != f.Me {
		x[marked] = float32(f.Most(f.Land(seat).And(f.Hand.Territories)) / d.potential)
	}
}

func (s *Extractor) describeArsenal(i int) {
	const farOff = 4 // rounds
	f, x, d, seat, rules := s.f, s.Of(i), &s.forces[i], s.Seats[i], s.f.Rules()
	waiting := max(0, rules.Moratorium+1-s.roundOf(i))
	x[armed], x[yield], x[cost], x[shield] = 1, log(float64(rules.Yield)), log(float64(rules.WeaponCost)), log(float64(rules.Shield))
	x[stock], x[moratorium], x[firepower] = s.share(d.stock), float32(min(waiting, farOff))/3, s.share(s.salvos(i)*d.power)
	if f.FirstStriker(s.Seats[0]) == seat && waiting <= farOff {
		x[firstStrike], x[strikeForce] = 1, s.share(d.stock+d.income)
	}
	if !f.Wastelands.Empty() {
		x[wasteland] = flag(f.Inbound.Around(f.Wastelands).Meets(f.Land(seat)))
	}
	for _, weapons := range f.Sea[seat] {
		if weapons > 0 {
			x[atSea] += s.share(float64(int(weapons) * rules.Yield))
		}
	}
}

// salvos counts the weapons that the i-th player could launch in his next turn.
func (s *Extractor) salvos(i int) float64 {
	rules := s.f.Rules()
	return s.forces[i].stock/float64(rules.Yield) + s.forces[i].builds/float64(rules.WeaponCost)
}

// describeExposure weighs what salvos could do to a player.
func (s *Extractor) describeExposure(i int) {
	f, x, d, rules := s.f, s.Of(i), &s.forces[i], s.f.Rules()
	stopped, striker := 0.0, f.FirstStriker(s.Seats[0])
	if d.front > 0 && d.stock > 0 {
		stopped = float64(f.Cover(d.base) * rules.Shield)
	}
	var worst, greatest float64
	for j, seat := range s.Seats {
		if !s.rivals(i, j) {
			continue
		}
		weapons, power := s.salvos(j), s.forces[j].power
		worst, greatest = greater(worst, (weapons-stopped)*power), greater(greatest, weapons*power)
		if seat == striker {
			x[struck] = s.share(lesser(greater(0, weapons-stopped)*float64(2*rules.Yield), d.armies))
		}
	}
	x[covered], x[deterrent] = s.share(stopped*float64(rules.Yield)), s.share(d.stock*float64(x[risk]))
	x[bombable] = float32(lesser(1, worst/(1+d.stack)))
	x[wipeable] = lesser(2, log((1+d.armies+float64(d.stock*float64(rules.Shield)))/(1+greatest)))
}
