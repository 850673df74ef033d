package eval

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/odds"
)

// A piece is a connected part of some land that is wanted, which one stack could sweep.
type piece struct {
	members []board.Territory
	armies  float64
	price   float64 // the armies that sweeping it uses up
	// For each player: whether he borders the piece, and his best attacking territory there other than
	// his largest stack.
	beside indexSet
	posts  [nobody + 1]post
}

type post struct {
	armies float32
	at     board.Territory
}

// divide splits some land into connected pieces, stores them in s.pieces with the most costly
// first, and returns the price of them all.
func (s *Extractor) divide(land board.Set) (price float64) {
	var listed [board.Slots]bool
	members := s.members[:0]
	s.pieces = s.pieces[:0]
	for first := range land.All() {
		if listed[first] {
			continue
		}
		s.pieces = append(s.pieces, piece{})
		p, start := &s.pieces[len(s.pieces)-1], len(members)
		members, listed[first] = append(members, first), true
		for next := start; next < len(members); next++ {
			t := members[next]
			p.armies, p.price = p.armies+s.territories[t].armies, p.price+s.territories[t].price
			for _, n := range s.adjacency.in[t] {
				if !land.Has(n) {
					s.notePost(p, n)
				} else if !listed[n] {
					members, listed[n] = append(members, n), true
				}
			}
		}
		p.members, price = members[start:], price+p.price
		for i := len(s.pieces) - 1; i > 0 && s.pieces[i].price > s.pieces[i-1].price; i-- {
			s.pieces[i], s.pieces[i-1] = s.pieces[i-1], s.pieces[i]
		}
	}
	return price
}

func (s *Extractor) notePost(p *piece, t board.Territory) {
	holder, armies := s.territories[t].holder, float32(s.territories[t].armies)
	if holder >= neutral {
		return
	}
	if p.beside |= 1 << holder; t != s.everybody[holder].base && armies > p.posts[holder].armies {
		p.posts[holder] = post{armies, t}
	}
}

// buildsToSweep returns the builds that the i-th player would need to conquer all of s.pieces. It
// is below 0 if he has armies to spare. Each piece is assigned to his largest stack, to another
// territory beside it or, if salvos is set, to weapons.
func (s *Extractor) buildsToSweep(i int, land board.Set, salvos bool) float64 {
	const thrift, fork = 0.3, 1.0 // what an army of the stack is worth beside a build; what it loses by dividing
	d := &s.forces[i]
	perKill, softening := float64(game.MaxPieces), 1.0
	if salvos && d.power > 0 {
		perKill = float64(s.f.Rules().WeaponCost) / d.power
		softening = lesser(1, perKill/odds.LossPerDefender)
	}
	var used board.Set // posts, and what the stack has crossed
	var short, over, carried float64
	stack := d.stack
	for k := range s.pieces {
		p := &s.pieces[k]
		post, local := p.posts[i], p.price
		switch {
		case post.armies > 0 && !used.Has(post.at):
			local -= float64(post.armies) - 1
		case !p.beside.has(uint8(i)) && local < float64(p.armies*perKill):
			local += s.wayIn(p, i)
		}
		if local <= 0 {
			used, over = used.With(post.at), over+lesser(-local, p.price/2)
			continue
		}
		local = lesser(float64(local*softening), float64((p.armies+float64(len(p.members))/4)*perKill))
		if door, ok := d.door(p); ok && stack > 0 {
			need := p.price + s.crossing(d, door, land.Or(used))
			if carried > 0 {
				need += fork
			}
			if taken := lesser(need, stack); float64((need-taken)*softening)+float64(thrift*taken) < local {
				for t := d.from[door]; t != d.base; t = d.from[t] {
					used = used.With(t)
				}
				stack, carried, short = stack-taken, carried+taken, short+float64((need-taken)*softening)
				continue
			}
		}
		if short += local; post.armies > 0 {
			used = used.With(post.at)
		}
	}
	return short - over/2 - lesser(stack, carried)/2
}

// door returns the territory at which a player's largest stack would enter a piece.
func (r *roads) door(p *piece) (door board.Territory, ok bool) {
	least := float32(noRoad)
	for _, t := range p.members {
		if r.toll[t] < least {
			door, least = t, r.toll[t]
		}
	}
	return door, least < noRoad
}

// crossing returns the price of the road to a door, leaving out the territories that are already
// paid for.
func (s *Extractor) crossing(d *playerInfo, door board.Territory, paid board.Set) (price float64) {
	for t := d.from[door]; t != d.base; t = d.from[t] {
		if !paid.Has(t) {
			price += s.territories[t].price
		}
	}
	return price
}

// wayIn returns the armies that it takes the i-th player to get beside a piece that he does not touch.
func (s *Extractor) wayIn(p *piece, i int) float64 {
	const farAway = 6
	cheapest := float64(1 << 24) // behind craters
	for _, t := range p.members {
		for _, n := range s.adjacency.in[t] {
			other := &s.territories[n]
			if other.holder == nobody || other.holder == s.territories[t].holder {
				continue
			}
			if other.beside.has(uint8(i)) {
				cheapest = lesser(cheapest, other.price)
			} else {
				cheapest = lesser(cheapest, other.price+farAway)
			}
		}
	}
	return cheapest
}
