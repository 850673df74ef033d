package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
)

// deeds are what has happened in one turn, by which a turning point is named.
type deeds struct {
	mover       game.Seat
	continents  []game.Seat // their holders as it began
	out         []game.Seat
	lost        [game.Owners]int // armies
	taken       int              // territories
	traded      int              // builds
	fired       int
	firstStrike bool
	doomsday    game.Seat
	// crater is the one that killed most.
	crater game.Event
}

// largeSet is the least trade, in builds, that is worth telling.
const largeSet = 15

func beginDeeds(p *game.Position) deeds {
	return deeds{mover: p.Mover(), continents: holders(p), doomsday: game.Nobody}
}

func holders(p *game.Position) (seats []game.Seat) {
	continents := p.Rules().Board.Continents
	for i := range continents {
		holder := game.Nobody
		for _, seat := range p.Rules().Players {
			if p.OwnsContinent(seat, &continents[i]) {
				holder = seat
			}
		}
		seats = append(seats, holder)
	}
	return seats
}

// follow takes in a move's events, as far as the next turn.
func (d *deeds) follow(events []game.Event) {
	for _, e := range events {
		switch e.Kind {
		case game.TurnBegan:
			return
		case game.Rolled:
			d.lost[e.Seat] += int(e.Roll.AttackerLoss)
			d.lost[e.Other] += int(e.Roll.DefenderLoss)
		case game.Struck:
			d.lost[e.Other] += int(e.N)
		case game.Nuked:
			if e.N > d.crater.N {
				d.crater = e
			}
		case game.Conquered, game.WastelandEntered:
			d.taken++
		case game.Traded:
			d.traded += int(e.N)
		case game.Launched:
			if e.Seat == d.mover {
				d.fired += int(e.Weapons)
			}
		case game.FirstStrike:
			d.firstStrike = true
		case game.DoomsdayBegan:
			d.doomsday = e.Seat
		case game.Eliminated:
			d.out = append(d.out, e.Seat)
		}
	}
}

// tell names the turn's chief deeds, given the position after it, and then what became of a seat's chance.
func (d *deeds) tell(teller narrate.Teller, after *game.Position, seat game.Seat, from, to float64) string {
	const mostTold = 3
	name := teller.Name
	done := slices.Concat(d.blows(teller.Board, name), d.continentsChanged(after, name))
	unexplained := len(done) == 0 || len(done) == 1 && d.traded >= largeSet // a trade alone does not say what came of it
	done = append(done[:min(len(done), mostTold)], d.fighting(after, name, unexplained)...)
	text := name(d.mover) + " " + strings.Join(done[:len(done)-1], ", ")
	if len(done) > 1 {
		text += " and "
	}
	text += done[len(done)-1]
	if d.doomsday != game.Nobody {
		text += ", setting off " + name(d.doomsday) + "'s doomsday"
	}
	change := "rises"
	if to < from {
		change = "falls"
	}
	return fmt.Sprintf("%s. %s's chance %s from %.0f%% to %.0f%%", text, name(seat), change, 100*from, 100*to)
}

func (d *deeds) blows(b *board.Board, name func(game.Seat) string) (done []string) {
	const manyWeapons, manyArmies = 5, 5
	if d.traded >= largeSet {
		done = append(done, fmt.Sprintf("trades cards for %d builds", d.traded))
	}
	if d.firstStrike {
		done = append(done, "makes the first strike")
	} else if d.fired >= manyWeapons {
		done = append(done, fmt.Sprintf("fires %d weapons", d.fired))
	}
	if c := d.crater; c.N >= manyArmies {
		done = append(done, fmt.Sprintf("nukes %d of %s's armies in %s", c.N, name(c.Other), b.Name(c.To)))
	}
	var out []string
	for _, seat := range d.out {
		if seat != d.mover {
			out = append(out, name(seat))
		}
	}
	if len(out) > 0 {
		done = append(done[:min(len(done), 2)], "puts "+strings.Join(out, " and ")+" out")
	}
	return done
}

func (d *deeds) continentsChanged(after *game.Position, name func(game.Seat) string) (done []string) {
	for i, now := range holders(after) {
		switch was, continent := d.continents[i], after.Rules().Board.Continents[i].Name; {
		case now == was || len(d.out) > 0:
		case now == d.mover:
			done = append(done, "takes "+continent)
		case was != game.Nobody && was != d.mover:
			done = append(done, "breaks "+name(was)+"'s hold on "+continent)
		}
	}
	return done
}

// fighting says what the turn cost, if that was much, or else what it did if nothing more has been said.
func (d *deeds) fighting(after *game.Position, name func(game.Seat) string, needed bool) []string {
	const heavy = 10
	own := d.lost[d.mover]
	victim := slices.MaxFunc(after.Rules().Players, func(a, b game.Seat) int { return cmp.Compare(d.killed(a), d.killed(b)) })
	switch killed := d.killed(victim); {
	case !after.In(d.mover):
		return []string{"is wiped out"}
	case own >= heavy && len(d.out) == 0 && killed > 0:
		return []string{fmt.Sprintf("spends %d armies to kill %d of %s's", own, killed, name(victim))}
	case !needed:
		return nil
	case killed > 0:
		return []string{fmt.Sprintf("kills %d of %s's armies, losing %d", killed, name(victim), own)}
	case own > 0 && d.taken == 0:
		return []string{"attacks in vain"}
	case d.taken > 0:
		return []string{"gains ground"}
	case d.traded >= largeSet:
		return []string{"holds back"}
	}
	return []string{"builds up and waits"}
}

func (d *deeds) killed(seat game.Seat) int {
	if seat == d.mover {
		return 0
	}
	return d.lost[seat]
}
