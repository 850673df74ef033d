package wire

import (
	"cmp"
	"slices"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

// LegalOf lists the viewer's moves, or returns nil if he is not awaited.
func LegalOf(v *game.View) *Legal {
	if v.Over() || v.Awaited() != v.Viewer {
		return nil
	}
	b := v.Rules().Board
	legal := &Legal{Seat: SeatOf(v.Viewer), Step: Step(v.Step().String())}
	switch v.Step() {
	case game.StepClaim:
		legal.Claim = b.IDs(v.Unclaimed())
	case game.StepOffer:
		legal.Offer = &Swaps{Mine: b.IDs(v.Owned(v.Viewer)), Theirs: b.IDs(v.SwapTargets(v.Viewer))}
	case game.StepDeploy:
		legal.Place = &Placing{Territories: b.IDs(v.Owned(v.Deploying())), Max: 1}
	case game.StepBuild:
		legal.Trades, legal.MustTrade = tradesOf(v), v.MustTrade()
		if !legal.MustTrade {
			legal.Place, legal.Arm = &Placing{Territories: b.IDs(v.Occupied(v.Viewer)), Max: v.BuildsLeft()}, armingOf(v)
		}
	case game.StepCombat:
		legal.Attacks, legal.Launch, legal.Moves, legal.End = frontsOf(v), launchingOf(v), routesOf(v), true
	case game.StepOccupy:
		c := v.Conquest()
		legal.Occupy = &Occupation{From: b.ID(c.From), To: b.ID(c.To), Min: c.Least, Max: c.Most}
	case game.StepIntercept:
		legal.Intercept = interceptionOf(v.Position)
	case game.StepDoomsday:
		legal.Launch, legal.End = launchingOf(v), true
	}
	if v.MayNuke() {
		legal.Nuke = b.IDs(v.Hand.Territories)
	}
	return legal
}

func armingOf(v *game.View) (sites map[string]int) {
	if !v.MayArm() {
		return nil
	}
	b := v.Rules().Board
	for t := range v.Occupied(v.Viewer).All() {
		put(&sites, b.ID(t), v.BuildsLeft())
	}
	for o, ocean := range b.Oceans {
		if room := min(v.BuildsLeft(), v.RoomAtSea(v.Viewer, board.Ocean(o))); room > 0 {
			put(&sites, ocean.ID, room)
		}
	}
	return sites
}

// tradesOf ranks the sets by worth, then by earning B9's armies, then by
// keeping wilds.
func tradesOf(v *game.View) (trades []Trade) {
	if !v.MayTrade() {
		return nil
	}
	b := v.Rules().Board
	paysBonus := func(card game.Card) bool { return card != game.Wild && v.BonusTerritories().Has(board.Territory(card)) }
	merit := func(set [3]game.Card) int {
		merit := 8*v.SetValue(set) - game.CardsOf(set[:]...).Wilds
		if slices.ContainsFunc(set[:], paysBonus) {
			merit += 4
		}
		return merit
	}
	sets := slices.SortedStableFunc(v.Sets(v.Hand), func(x, y [3]game.Card) int { return cmp.Compare(merit(y), merit(x)) })
	for i, set := range sets {
		trade := Trade{Cards: cardIDs(b, set[:]), Value: v.SetValue(set), Best: i == 0}
		if first := slices.IndexFunc(set[:], paysBonus); first >= 0 {
			trade.Bonus = trade.Cards[first]
		}
		trades = append(trades, trade)
	}
	return trades
}

func frontsOf(v *game.View) (fronts []Front) {
	b := v.Rules().Board
	for from := range v.Held(v.Viewer).All() {
		if targets := v.AttackTargets(v.Viewer, from); !targets.Empty() {
			fronts = append(fronts, Front{
				From: b.ID(from), To: b.IDs(targets), Dice: v.AttackDice(v.Viewer, from),
				MinKeep: v.Garrison(from), MaxKeep: v.ArmiesOf(v.Viewer, from) - 1,
			})
		}
	}
	return fronts
}

func launchingOf(v *game.View) *Launching {
	if !v.MayLaunch() {
		return nil
	}
	b := v.Rules().Board
	launching := Launching{Doubled: v.MayDouble()}
	var targets board.Set
	for site, n := range v.Arsenal(v.Viewer) {
		put(&launching.Sites, site.ID(b), n)
		targets = targets.Or(v.SalvoTargets(site))
		if site.AtSea() {
			put(&launching.Reach, site.ID(b), b.IDs(v.SalvoTargets(site)))
		}
	}
	if targets.Empty() {
		return nil
	}
	launching.Targets = b.IDs(targets)
	return &launching
}

func routesOf(v *game.View) (routes []Route) {
	b := v.Rules().Board
	for from := range v.Held(v.Viewer).Or(v.Armed(v.Viewer)).All() {
		to := v.MoveTargets(v.Viewer, from).Or(v.WeaponTargets(v.Viewer, from))
		if to.Empty() {
			continue
		}
		route := Route{From: b.ID(from), To: b.IDs(to), Armies: v.Spare(v.Viewer, from), Weapons: v.Weapons(from)}
		if route.Weapons > 0 {
			route.NoWeapons, route.NeedsArmy = b.IDs(to.And(v.Craters())), b.IDs(to.And(v.Wastelands()))
		}
		routes = append(routes, route)
	}
	return routes
}
