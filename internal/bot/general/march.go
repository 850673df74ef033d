package general

import (
	"nukerisk/internal/board"
	"nukerisk/internal/bot/field"
)

// planMarch returns the best strategic move, if any is better than none. The
// evaluation sees one turn ahead, so a longer march is taken on a veteran's word.
func (p *Player) planMarch() (best field.Order, ok bool) {
	const trust = 0.002
	s, f := &p.search, &p.root.f
	top := s.judge(f)
	try := func(o field.Order, bonus float64) {
		s.failed = *f
		s.failed.Do(o)
		if value := s.judge(&s.failed) + bonus; value > top {
			best, top, ok = o, value, true
		}
	}
	if o, found := p.veteran.March(f); found {
		if f.Craters.Has(o.To) || f.Craters.Has(o.From) {
			return o, true
		}
		if !f.Links[o.From].Meets(f.Hostile()) {
			try(o, trust)
		}
	}
	useful := f.Front(f.Hostile()).Or(f.Wastelands).Minus(f.Truce.Dice)
	for from := range f.Mine().All() {
		for to := range f.View.MoveTargets(f.Me, from).And(useful).All() {
			for _, n := range portions(f, from, to) {
				if n > 0 {
					try(field.Order{Kind: field.March, From: from, To: to, N: n}, 0)
				}
			}
			if weapons := int(f.Weapons[from]); weapons > 0 {
				try(field.Order{Kind: field.March, From: from, To: to, N: int(f.Spare(from)), Weapons: weapons}, 0)
			}
		}
	}
	return best, ok
}

// portions returns the numbers of armies worth trying; 0 is none.
func portions(f *field.Field, from, to board.Territory) [3]int {
	spare := int(f.Spare(from))
	list := [3]int{spare}
	if spare > 3 && f.Links[from].Meets(f.Hostile()) {
		list[1] = spare / 2
	}
	if spare > 1 && f.Wastelands.Has(to) {
		list[2] = 1
	}
	return list
}
