package game

// rollForLead picks the lead of the round now beginning, until the first launch (T22).
func (g *play) rollForLead() {
	if !g.rules.Initiative || g.InMoratorium() || g.arsenal.launched {
		return
	}
	contenders := g.in
	for contenders.Len() > 1 {
		contenders = g.best(contenders, func(seat Seat) int {
			die := g.chance.Roll()
			g.emit(Event{Kind: RolledForLead, Seat: seat, N: int32(die)})
			return int(die)
		})
	}
	g.lead = contenders.First()
}
