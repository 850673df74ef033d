package wire

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

const maxOutcomes = 100

// LegalOf describes the viewer's moves, or returns nil if he is not awaited.
func LegalOf(v *game.View) *Legal {
	if v.Over() || v.Awaited() != v.Viewer {
		return nil
	}
	b, l := v.Rules().Board, v.Legal()
	legal := &Legal{
		Seat: SeatOf(v.Viewer), Step: Step(v.Step().String()), Claim: b.IDs(l.Claim), Capital: b.IDs(l.Capital),
		Arm: SitesOf(b, l.Arm), MustTrade: l.MustTrade, Nuke: b.IDs(l.Nuke), Launch: launchingOf(b, &l), End: l.End,
	}
	if !l.Offer.Empty() {
		legal.Offer = &Swaps{Mine: b.IDs(l.Offer), Theirs: b.IDs(l.Ask)}
	}
	if l.MostPlaced > 0 {
		legal.Place = &Placing{Territories: b.IDs(l.Place), Max: l.MostPlaced}
	}
	if c := l.Occupy; c.Most > 0 {
		legal.Occupy = &Occupation{From: b.ID(c.From), To: b.ID(c.To), Min: c.Least, Max: c.Most}
	}
	if l.Intercept != nil {
		legal.Intercept = interceptionOf(v, &l)
	}
	for i, t := range l.Trades {
		trade := Trade{Cards: cardIDs(b, t.Set[:]), Value: t.Value, Best: i == 0}
		if !t.Bonus.Empty() {
			trade.Bonus = b.ID(t.Bonus.First())
		}
		legal.Trades = append(legal.Trades, trade)
	}
	for _, f := range l.Attacks {
		legal.Attacks = append(legal.Attacks, Front{From: b.ID(f.From), To: b.IDs(f.To), Dice: f.Dice, MinKeep: f.LeastKeep, MaxKeep: f.MostKeep})
	}
	for _, r := range l.Moves {
		legal.Moves = append(legal.Moves, Route{
			From: b.ID(r.From), To: b.IDs(r.To), Armies: r.Armies, Weapons: r.Weapons,
			NoWeapons: b.IDs(r.NoWeapons), NeedsArmy: b.IDs(r.NeedsArmy), KeepsArmy: b.IDs(r.KeepsArmy),
		})
	}
	return legal
}

// SitesOf counts weapons by the id of their site.
func SitesOf(b *board.Board, volleys []game.Volley) (sites map[string]int) {
	for _, v := range volleys {
		put(&sites, v.Site.ID(b), v.Weapons)
	}
	return sites
}

func launchingOf(b *board.Board, l *game.Legal) *Launching {
	if l.Launch == nil {
		return nil
	}
	launching := Launching{Doubled: l.Doubled}
	var targets board.Set
	for _, battery := range l.Launch {
		put(&launching.Sites, battery.Site.ID(b), battery.Weapons)
		targets = targets.Or(battery.Targets)
		if battery.Site.AtSea() {
			put(&launching.Reach, battery.Site.ID(b), b.IDs(battery.Targets))
		}
	}
	launching.Targets = b.IDs(targets)
	return &launching
}

func interceptionOf(v *game.View, l *game.Legal) *Interception {
	salvo := v.Salvo()
	interception := &Interception{Sites: SitesOf(v.Rules().Board, l.Intercept), Max: l.MostSpent}
	if saves := v.FewestToSave(salvo); saves <= interception.Max {
		interception.Saves = &saves
	}
	for n := range min(interception.Max, maxOutcomes) + 1 {
		interception.Outcomes = append(interception.Outcomes, ImpactOf(v, salvo, n))
	}
	return interception
}

// ImpactOf describes what a salvo, in the air or about to be launched, does if it meets so many interceptors.
func ImpactOf(v *game.View, salvo game.Salvo, interceptors int) Impact {
	i := v.Impact(salvo, interceptors)
	return Impact{
		Intercepted: interceptors, Stopped: i.Stopped, Killed: i.Killed, Survivors: i.Survivors, Hidden: v.Hidden().Has(salvo.Target),
		Wasteland: i.Wasteland, Conquest: i.Conquest, Eliminates: i.Eliminates, Doomsday: i.Doomsday,
	}
}
