package turning

import (
	"cmp"
	"fmt"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// These are the least that is worth telling: the builds of a trade, the weapons fired, and the armies lost.
const largeSet, manyWeapons, heavyLoss = 15, 5, 10

// deeds says what happened: first what the mover did, and then what befell.
func (s story) deeds() []string {
	done := s.blows()
	if s.out == 0 {
		done = append(done, s.continents()...)
	}
	done = append(done, s.fighting(len(done) == 0)...)
	if s.traded >= largeSet {
		done = slices.Insert(done, 0, fmt.Sprintf("trades cards for %d builds", s.traded))
	}
	if s.after.Winners().Has(s.mover) {
		done = append(done, "wins")
	}
	return append([]string{s.name(s.mover) + " " + names.List(done)}, s.accidents()...)
}

// blows are always told, however many there are.
func (s story) blows() (done []string) {
	if s.firstStrike {
		done = append(done, "makes the first strike with "+weapons(s.fired))
	} else if s.fired >= manyWeapons {
		done = append(done, fmt.Sprintf("fires %d weapons", s.fired))
	}
	for _, e := range s.cardStrike {
		done = append(done, "plays a card to nuke "+s.crater(e))
	}
	if rivals := s.out.Without(s.mover); rivals != 0 {
		done = append(done, "puts "+s.names(rivals)+" out")
	}
	return done
}

func (s story) crater(e game.Event) string {
	place := s.teller.Board.Name(e.To)
	if e.N == 0 {
		return place
	}
	return fmt.Sprintf("%d of %s's armies in %s", e.N, s.name(e.Other), place)
}

func (s story) continents() (done []string) {
	var taken []string
	var broken [game.MaxPlayers][]string
	for i := range s.teller.Board.Continents {
		c := &s.teller.Board.Continents[i]
		switch was, now := holder(&s.before, c), holder(s.after, c); {
		case now == was:
		case now == s.mover:
			taken = append(taken, c.Name)
		case was != game.Nobody && was != s.mover:
			broken[was] = append(broken[was], c.Name)
		}
	}
	if len(taken) > 0 {
		done = append(done, "takes "+someContinents(taken))
	}
	for seat, lost := range broken {
		if len(lost) > 0 {
			done = append(done, "breaks "+s.name(game.Seat(seat))+"'s hold on "+someContinents(lost))
		}
	}
	return done
}

func someContinents(all []string) string {
	if len(all) == 1 {
		return all[0]
	}
	return fmt.Sprint(len(all), " continents")
}

func holder(p *game.Position, c *board.Continent) game.Seat {
	for _, seat := range p.Rules().Players {
		if p.OwnsContinent(seat, c) {
			return seat
		}
	}
	return game.Nobody
}

// fighting says what the turn cost, if that was much, or else what it did if nothing more has been said.
func (s story) fighting(needed bool) []string {
	own := s.lost[s.mover]
	others := slices.DeleteFunc(slices.Clone(s.after.Rules().Players), func(seat game.Seat) bool { return seat == s.mover })
	victim := slices.MaxFunc(others, func(a, b game.Seat) int { return cmp.Compare(s.lost[a], s.lost[b]) })
	switch killed := s.lost[victim]; {
	case s.out.Has(s.mover):
		return []string{"is wiped out"}
	case killed > 0 && (needed || own >= heavyLoss && s.out == 0):
		return []string{fmt.Sprintf("kills %d of %s's armies at a cost of %d", killed, s.name(victim), own)}
	case !needed:
		return nil
	case s.taken > 0:
		return []string{"gains ground"}
	case s.fired > 0:
		return []string{"fires " + weapons(s.fired)}
	case own > 0 || len(s.triples) > 0:
		return []string{"attacks, but takes nothing"}
	case s.traded > 0:
		return []string{"holds back"}
	}
	return []string{"builds up and waits"}
}

func (s story) accidents() (told []string) {
	if len(s.triples) > 0 {
		worst := slices.MaxFunc(s.triples, func(a, b game.Event) int { return cmp.Compare(a.N, b.N) })
		which := "A triple"
		if len(s.triples) > 1 {
			which = fmt.Sprintf("The worst of %d triples", len(s.triples))
		}
		told = append(told, which+" nukes "+s.crater(worst))
	}
	for seat := range s.doomsdays.All() {
		told = append(told, s.name(seat)+" answers with a doomsday")
	}
	for seat := range s.perished.All() {
		told = append(told, s.name(seat)+"'s last armies die in the craters")
	}
	return told
}
