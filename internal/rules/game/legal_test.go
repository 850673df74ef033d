package game_test

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// legalAgreesWithCheck holds the list of legal moves to the one door, at the ends of each
// range and just past them. It takes one territory at a time, a different one at each step.
func (g *trial) legalAgreesWithCheck() {
	s, b := g.record.State(), g.rules.Board
	me := s.Awaited()
	l := g.view(me).Legal()
	offers := func(offered bool, m game.Move) {
		if err := s.Check(m); offered != (err == nil) {
			g.Fatalf("%s\n%s: offered is %t, but the engine says %v", g.record.Text(), notation.FormatMove(b, m), offered, err)
		}
	}
	places := s.Held(me).Or(s.Owned(me)).Or(board.SetOf(0))
	from, anywhere := places.Nth(len(g.states)%places.Len()), b.All.Nth(len(g.states)%b.All.Len())
	offers(l.End, me.End())
	offers(l.Answer, me.Accept())
	offers(!l.Offer.Empty(), me.Pass())
	offers(l.Intercept != nil, me.Intercept())
	for _, n := range []int{l.Occupy.Least - 1, l.Occupy.Least, l.Occupy.Most, l.Occupy.Most + 1} {
		offers(n > 0 && n >= l.Occupy.Least && n <= l.Occupy.Most, me.Occupy(n))
	}
	for _, trade := range l.Trades {
		offers(true, me.Trade(trade.Set))
	}
	front := find(l.Attacks, func(f game.Front) bool { return f.From == from })
	route := find(l.Moves, func(r game.Route) bool { return r.From == from })
	battery := find(l.Launch, func(b game.Battery) bool { return b.Site == game.LandSite(from) })
	for t := range g.rules.Ways.Neighbours[from].With(from).With(anywhere).All() {
		offers(l.Claim.Has(t), me.Claim(t))
		offers(l.Capital.Has(t), me.Capital(t))
		offers(l.Offer.Has(from) && l.Ask.Has(t), me.Offer(from, t))
		offers(l.Nuke.Has(t), me.Nuke(game.Card(t)))
		offers(l.Place.Has(t), me.Place(t, max(1, l.MostPlaced)))
		offers(false, me.Place(t, l.MostPlaced+1))
		atSite := func(v game.Volley) bool { return v.Site == game.LandSite(t) }
		arm, inRange := find(l.Arm, atSite).Weapons, min(l.MostSpent, find(l.Intercept, atSite).Weapons)
		offers(arm > 0, me.Arm(game.LandSite(t), max(1, arm)))
		offers(false, me.Arm(game.LandSite(t), arm+1))
		offers(inRange > 0, me.Intercept(game.Volley{Site: game.LandSite(t), Weapons: max(1, inRange)}))
		offers(false, me.Intercept(game.Volley{Site: game.LandSite(t), Weapons: inRange + 1}))
		offers(battery.Targets.Has(t), me.Launch(t, game.Volley{Site: game.LandSite(from), Weapons: max(1, battery.Weapons)}))
		offers(front.To.Has(t), me.Attack(from, t, max(1, front.Dice)))
		offers(front.To.Has(t), me.BlitzKeeping(from, t, front.MostKeep))
		offers(false, me.BlitzKeeping(from, t, front.MostKeep+1))
		most, carries := route.Armies, route.To.Has(t) && route.Weapons > 0 && !route.NoWeapons.Has(t)
		if route.KeepsArmy.Has(t) {
			most--
		}
		offers(route.To.Has(t) && most > 0, me.Move(from, t, max(1, most), 0))
		offers(carries && most > 0, me.Move(from, t, 1, 1))
		offers(carries && !route.NeedsArmy.Has(t), me.Move(from, t, 0, 1))
		if route.To.Has(t) {
			offers(false, me.Move(from, t, most+1, 0))
		}
	}
}

// impactComesTrue holds the forecast of a salvo that has just landed to its events.
func (g *trial) impactComesTrue(before *game.State, m game.Move, events []game.Event) {
	salvo, interceptors := before.Salvo(), m.Fired()
	if m.Kind == game.MoveLaunch {
		salvo, interceptors = before.SalvoOf(&m), 0
	}
	if m.Kind != game.MoveIntercept && (m.Kind != game.MoveLaunch || g.record.State().Step() == game.StepIntercept) {
		return
	}
	of := func(kind game.EventKind) game.Event {
		return find(events, func(e game.Event) bool { return e.Kind == kind })
	}
	got := before.Impact(salvo, interceptors)
	if got.Killed != int(of(game.Struck).N) || got.Stopped != int(of(game.Intercepted).Weapons) ||
		got.Wasteland != (of(game.Wasted).Kind == game.Wasted) || got.Conquest != (of(game.Conquered).Kind == game.Conquered) {
		g.Fatalf("foretold %+v, but %+v", got, events)
	}
}

// guessFitsTheView shows that a guess is a game that the awaited seat would see as he sees the real one.
func (g *trial) guessFitsTheView() {
	var guess game.State
	view, again := g.view(g.record.State().Awaited()), new(game.View)
	view.Guess(game.Seeded("guess"), &guess)
	if guess.View(view.Viewer, again); !again.Same(view) {
		g.Fatalf("%s\n%s can tell the guess from the game", g.record.Text(), view.Viewer)
	}
	for seat := range guess.Survivors().All() {
		if guess.Held(seat).Empty() != g.record.State().Held(seat).Empty() && guess.Step() < game.StepIntercept {
			g.Fatalf("in the guess, %s holds %d places", seat, guess.Held(seat).Len())
		}
	}
}

// forkStandsAlike plays on from the start of a turn, through a written position.
func (g *trial) forkStandsAlike() {
	s := g.record.State()
	if !s.AtTurnStart() || s.Round()%4 != 0 {
		return
	}
	fork, err := notation.Fork(s, "again")
	if err != nil {
		g.Fatalf("%s\n%v", g.record.Text(), err)
	}
	for _, seat := range g.rules.Players {
		f := fork.State()
		if f.TotalArmies(seat) != s.TotalArmies(seat) || f.Owned(seat) != s.Owned(seat) || f.Hand(seat) != s.Hand(seat) ||
			f.Capitals() != s.Capitals() || s.In(seat) && f.Mission(seat) != s.Mission(seat) || f.BuildsLeft() != s.BuildsLeft() {
			g.Fatalf("%s stands otherwise in\n%s", seat, fork.Text())
		}
	}
}

func find[T any](list []T, match func(T) bool) (found T) {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i]
	}
	return found
}
