package eval

import (
	"math/bits"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A territoryInfo describes one territory and what stands around it.
type territoryInfo struct {
	owner, holder uint8    // a wasteland has an owner, but no holder
	foes          uint8    // neighbours that its holder could attack
	beside        indexSet // the holders of its neighbours
	armies        float64
	price         float64 // the armies that conquering it uses up
	threat        float64 // the largest rival stack beside it
	weakest       float64 // the armies in the weakest neighbour that it could attack
	pressure      float64 // the most that a rival's largest stack could bring up to it
}

// A frontage is how a player's armies face his foes.
type frontage struct {
	front         int             // how many of his territories border a foe
	base          board.Territory // of his largest stack there, if there are any
	stack, second float64         // armies to spare in that, and in the next
	idle          float64         // and in all the rest of his land
	free, ease    float64
}

// findFronts looks at the neighbours of each territory, and so finds each player's front.
func (s *Extractor) findFronts() {
	for i := range s.forces {
		s.forces[i].frontage = frontage{}
	}
	for _, t := range s.adjacency.all {
		p := &s.territories[t]
		var rivals, foes indexSet
		if p.holder < neutral {
			rivals, foes = s.everybody[p.holder].rivals, s.everybody[p.holder].foes
		}
		threat, weakest, count, beside := 0.0, float64(game.MaxPieces), uint8(0), indexSet(0)
		for _, n := range s.adjacency.out[t] {
			other := &s.territories[n]
			if beside |= 1 << (other.holder & nobody); foes.has(other.holder) {
				if count, weakest = count+1, lesser(weakest, other.armies); rivals.has(other.holder) {
					threat = greater(threat, other.armies)
				}
			}
		}
		p.threat, p.weakest, p.foes, p.beside = threat, weakest, count, beside
		if p.holder < neutral {
			s.everybody[p.holder].add(t, p)
		}
	}
}

// add counts one of a player's territories.
func (d *playerInfo) add(t board.Territory, p *territoryInfo) {
	spare := p.armies - 1
	if p.foes == 0 {
		d.idle += spare
		return
	}
	d.ease = greater(d.ease, field.Clamp((spare+d.income)/(2+p.weakest), 0, 1.5)/(0.5+p.weakest))
	d.free = greater(d.free, 4*spare/(3+p.weakest))
	switch {
	case spare >= d.stack || d.front == 0:
		d.base, d.stack, d.second = t, greater(0, spare), d.stack
	case spare > d.second:
		d.second = spare
	}
	d.front++
}

// roads are the cheapest ways from a player's largest stack, as far as it could go in a turn.
type roads struct {
	toll    [board.Slots]float32 // the armies used up in taking a territory, and those before it
	from    [board.Slots]board.Territory
	inRange int // territories that it could take without new armies
}

const noRoad = 1 << 30

// findRoads finds where the i-th player's largest stack could go, and how much it threatens the
// territories on the way.
func (s *Extractor) findRoads(i int) {
	d := &s.forces[i]
	for _, t := range s.adjacency.all {
		d.toll[t] = noRoad
	}
	if d.inRange = 0; d.front == 0 {
		return
	}
	var queue [board.Slots]board.Territory
	var waiting [board.Slots]bool
	furthest := float32(d.stack + d.builds)
	d.toll[d.base], queue[0] = 0, d.base
	for head, tail := uint8(0), uint8(1); head != tail; head++ {
		t := queue[head]
		waiting[t] = false
		for _, n := range s.adjacency.out[t] {
			p := &s.territories[n]
			toll := d.toll[t] + float32(p.price)
			if !d.foes.has(p.holder) || toll >= d.toll[n] {
				continue
			}
			if stack := float32(d.stack); toll <= stack && d.toll[n] > stack {
				d.inRange++
			}
			p.pressure = greater(p.pressure, d.stack+d.income-float64(d.toll[t]))
			if d.toll[n], d.from[n] = toll, t; toll < furthest && !waiting[n] {
				queue[tail], waiting[n], tail = n, true, tail+1
			}
		}
	}
}

func (s *Extractor) describeFront(i int) {
	const weak, enough = 2.5, 4
	x, d := s.Of(i), &s.forces[i]
	if x[idle], x[walled] = s.share(d.idle), flag(d.front == 0); d.front == 0 {
		return
	}
	base, cheap := &s.territories[d.base], 0
	for _, n := range s.adjacency.out[d.base] {
		if p := &s.territories[n]; d.foes.has(p.holder) && p.armies < weak {
			cheap++
		}
	}
	x[stack], x[secondStack], x[freeStack] = s.share(d.stack), s.share(d.second), s.share(d.free)
	x[stackLead], x[stackRange] = float32((d.stack-base.threat)/(4+d.stack+base.threat)), float32(2*d.inRange)/float32(len(s.adjacency.all))
	x[front], x[easyCard], x[cheapCards] = float32(d.front)/float32(7*s.scale), float32(d.ease), float32(min(cheap, enough))/enough
	x[contacts] = float32((base.beside & d.rivals).count()) / float32(max(1, len(s.Seats)-1))
}

func (p indexSet) count() int { return bits.OnesCount8(uint8(p)) }
