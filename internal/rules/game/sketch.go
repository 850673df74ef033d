package game

import "nukerisk/internal/rules/board"

// A Sketch is a view as another program tells it, at any step of a game. Unlike
// a [Layout] it is taken on trust, and it makes no game that can be played on.
type Sketch struct {
	Viewer    Seat
	Hand      Cards
	Teammates []ShownHand
	Mission   Mission

	Step                 Step
	Awaited, Mover, Lead Seat
	Round                int
	Places               []PlaceSketch // in board order
	Players              [Owners]PlayerSketch

	Sets, DrawPileSize int
	Builds             int
	EarnedCard         bool
	History            History

	Deploying      Seat            // at StepDeploy
	Offered, Asked board.Territory // at StepAnswer
	Conquest       Conquest        // at StepOccupy
	Salvo          Salvo           // at StepIntercept
}

// A PlaceSketch is what stands on a territory.
type PlaceSketch struct {
	Owner, SealedUntil                         Seat
	Armies, Weapons                            int
	Crater, Wasteland, Sealed, Capital, Hidden bool
	Occupants                                  [MaxPlayers]int // of a crater
}

// A PlayerSketch is what a player has off the land.
type PlayerSketch struct {
	In             bool
	Cards, Reserve int
	Sea            [board.MaxOceans]int
}

// View returns the view that the sketch describes. Call it once for each report, since it brings the history up to date.
func (k *Sketch) View(rules *Rules) *View {
	p := &newState(rules).Position
	p.step, p.awaited, p.lead, p.round, p.in = k.Step, k.Awaited, k.Lead, k.Round, 0
	p.sets = k.Sets
	for t := range k.Places {
		k.Places[t].draw(p, board.Territory(t))
	}
	for seat := range Nobody {
		k.Players[seat].draw(p, seat)
	}
	p.setup.swaps.mine, p.setup.swaps.theirs = k.Offered, k.Asked
	p.turn = turn{mover: k.Mover, builds: k.Builds, earnedCard: k.EarnedCard, conquest: k.Conquest, salvo: k.Salvo}
	k.History.draw(p, k.DrawPileSize)
	k.drawPlacer(p)
	k.drawDoomsday(p)
	if p.Foggy() {
		p.sight.foggy, p.sight.side = true, rules.Side(k.Viewer)
	}
	v := &View{Position: p, Viewer: k.Viewer, Hand: k.Hand, Teammates: k.Teammates}
	v.Missions[k.Viewer] = k.Mission
	return v
}

// drawPlacer finds a slot of the set-up in which the right army is placed.
func (k *Sketch) drawPlacer(p *Position) {
	for k.Step == StepDeploy && p.Deploying() != k.Deploying && p.setup.slot < MaxPlayers {
		p.setup.slot++
	}
}

// drawDoomsday queues a player who fires though he has no army left (T18).
func (k *Sketch) drawDoomsday(p *Position) {
	switch {
	case k.Step == StepDoomsday:
		p.turn.doomsday = doomsday{queue: [MaxPlayers]Seat{k.Awaited}, waiting: 1, begun: true}
	case k.Step == StepIntercept && (k.Salvo.Launcher != k.Mover || p.Held(k.Mover).Empty() && !p.Foggy()):
		p.turn.doomsday = doomsday{queue: [MaxPlayers]Seat{k.Salvo.Launcher}, waiting: 1, begun: true}
	}
}

func (k *PlaceSketch) draw(p *Position, t board.Territory) {
	p.setOwner(t, k.Owner)
	if k.Capital {
		p.capitals = p.capitals.With(t)
	}
	if k.Hidden {
		p.sight.hidden = p.sight.hidden.With(t)
	}
	p.armies[t] = int32(k.Armies)
	p.arsenal.add(k.Owner, LandSite(t), k.Weapons)
	switch {
	case k.Crater:
		p.fallout.craters = p.fallout.craters.With(t)
		for seat, n := range k.Occupants {
			p.fallout.add(Seat(seat), t, n)
		}
	case k.Sealed && k.SealedUntil < Neutral:
		p.wastelands.seal(t, k.SealedUntil)
	case k.Sealed:
		p.wastelands.all, p.wastelands.sealed = p.wastelands.all.With(t), p.wastelands.sealed.With(t)
	case k.Wasteland:
		p.wastelands.all = p.wastelands.all.With(t)
	}
}

func (k *PlayerSketch) draw(p *Position, seat Seat) {
	if k.In {
		p.in = p.in.With(seat)
	}
	p.handSize[seat], p.setup.reserve[seat] = k.Cards, k.Reserve
	for o, n := range k.Sea {
		p.arsenal.add(seat, SeaSite(board.Ocean(o)), n)
	}
}
