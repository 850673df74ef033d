package eval

// describeTable gives every player what is true of the whole game.
func (s *Extractor) describeTable() {
	const usualGlut = 5
	f, rules, players := s.f, s.f.Rules(), len(s.Seats)
	var pieces, builds, top float64
	var danger float32
	for i := range s.forces {
		d := &s.forces[i]
		pieces, builds, top, danger = pieces+d.armies+d.stock, builds+d.income, greater(top, d.potential), greater(danger, s.Of(i)[risk])
	}
	x := s.Of(0)
	x[setValue], x[setWeight] = log(lesser(s.set, 100)/10), lesser(3, s.share(s.set))
	x[setsRising], x[fixedCards] = flag(!rules.FixedCards && (rules.SetCap == 0 || int(s.set) < rules.SetCap)), flag(rules.FixedCards)
	x[duel], x[threeLeft], x[crowd], x[teamed] = flag(players == 2), flag(players == 3), flag(players > 4), flag(len(rules.Teams) > 0)
	x[mapSize], x[glut], x[topShare], x[tableRisk] = log(s.scale), log((1+pieces)/(usualGlut*(1+builds))), s.share(top)-1, danger
	x[pathMoves], x[lastRounds], x[fogged] = flag(rules.PathMoves), float32(f.Endgame()), float32(f.View.Hidden().Len())/float32(len(s.adjacency.all))
	for i := 1; i < players; i++ {
		copy(s.Of(i)[setValue:fogged+1], x[setValue:])
	}
}
