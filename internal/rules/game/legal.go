package game

import (
	"cmp"
	"slices"

	"nukerisk/internal/rules/board"
)

// Legal is every move open to the awaited seat, as sources, targets and ranges.
// A field is zero when there is no such move. It leaves MaxPieces to Check.
type Legal struct {
	Claim      board.Set
	Offer, Ask board.Set // any of the one for any of the other; pass is then legal too
	Answer     bool      // accept and decline
	Capital    board.Set
	Place      board.Set
	MostPlaced int
	Arm        []Volley // the most weapons for each site
	Trades     []Trade  // the best first
	MustTrade  bool
	Nuke       board.Set
	Attacks    []Front
	Occupy     Conquest
	Launch     []Battery
	Doubled    bool     // a salvo is, unless it says otherwise
	Intercept  []Volley // the weapons in range; to let the salvo through is then legal too
	MostSpent  int      // the most of them that may be spent
	Moves      []Route
	End        bool
}

// A Trade is a set in hand, in the order in which to name its cards.
type Trade struct {
	Set   [3]Card
	Value int
	Bonus board.Set // where two extra armies would land, if anywhere (B9)
}

// A Front allows attacks with up to so many dice, and blitzes that keep from LeastKeep to MostKeep.
type Front struct {
	From                      board.Territory
	To                        board.Set
	Dice, LeastKeep, MostKeep int
}

// A Battery is the weapons at one site, and what they reach.
type Battery struct {
	Volley
	Targets board.Set
}

// A Route allows a strategic move of at least one piece, and up to Armies and Weapons.
type Route struct {
	From            board.Territory
	To              board.Set
	Armies, Weapons int
	NoWeapons       board.Set // of To: craters (A3)
	NeedsArmy       board.Set // of To: wastelands (T14)
	KeepsArmy       board.Set // of To: teammates', to whom his last army cannot go (S3)
}

// Legal lists the viewer's moves. It is zero unless he is awaited.
func (v *View) Legal() (l Legal) {
	me := v.Viewer
	if v.Over() || v.awaited != me {
		return l
	}
	switch v.step {
	case StepClaim:
		l.Claim = v.Unclaimed()
	case StepOffer:
		l.Offer, l.Ask = v.owned[me], v.SwapTargets(me)
	case StepAnswer:
		l.Answer = true
	case StepDeploy:
		l.Place, l.MostPlaced = v.owned[v.Deploying()], 1
	case StepCapital:
		l.Capital = v.owned[me]
	case StepBuild:
		l.Trades, l.MustTrade = v.trades(), v.MustTrade()
		if !l.MustTrade {
			l.Place, l.MostPlaced, l.Arm = v.SideOccupied(me), v.turn.builds, v.armings()
		}
	case StepCombat:
		l.Attacks, l.Launch, l.Moves, l.End = v.fronts(), v.batteries(), v.strategicRoutes(), true
	case StepOccupy:
		l.Occupy = v.turn.conquest
	case StepIntercept:
		l.Intercept, l.MostSpent = v.InterceptorSites(v.turn.salvo.Target, nil), v.MostInterceptors(v.turn.salvo)
	case StepDoomsday:
		l.Launch, l.End = v.batteries(), true
	}
	l.Nuke, l.Doubled = v.NukeTargets(), len(l.Launch) > 0 && v.MayDouble()
	return l
}

// NukeTargets returns the territories whose cards the viewer may play now (F4, S2).
func (v *View) NukeTargets() board.Set {
	if !v.MayNuke() {
		return board.Set{}
	}
	return v.Hand.Territories.Minus(v.TeammatesOwn(v.Viewer))
}

func (v *View) armings() (sites []Volley) {
	most := v.rules.Affordable(v.turn.builds)
	if !v.MayArm() || most == 0 {
		return nil
	}
	for t := range v.SideOccupied(v.Viewer).All() {
		sites = append(sites, Volley{LandSite(t), most})
	}
	for o := range board.Ocean(len(v.rules.Board.Oceans)) {
		if room := min(most, v.RoomAtSea(v.Viewer, o)); room > 0 {
			sites = append(sites, Volley{SeaSite(o), room})
		}
	}
	return sites
}

// trades ranks the sets by worth, then by earning B9's armies, then by keeping wilds.
func (v *View) trades() (trades []Trade) {
	if !v.MayTrade() {
		return nil
	}
	for set := range v.Sets(v.Hand) {
		trade := Trade{Set: set, Value: v.SetValue(set)}
		if pictured := CardsOf(set[:]...).Territories.And(v.BonusTerritories()); !pictured.Empty() {
			trade.Bonus = board.SetOf(pictured.First())
		}
		trades = append(trades, trade)
	}
	slices.SortStableFunc(trades, func(a, b Trade) int {
		return cmp.Or(b.Value-a.Value, b.Bonus.Len()-a.Bonus.Len(), CardsOf(a.Set[:]...).Wilds-CardsOf(b.Set[:]...).Wilds)
	})
	return trades
}

func (v *View) fronts() (fronts []Front) {
	me := v.Viewer
	for from := range v.Held(me).All() {
		if targets := v.AttackTargets(me, from); !targets.Empty() {
			fronts = append(fronts, Front{from, targets, v.AttackDice(me, from), v.Garrison(from), v.ArmiesOf(me, from) - 1})
		}
	}
	return fronts
}

// batteries lists all the viewer's weapons, if any of them has a target.
func (v *View) batteries() (batteries []Battery) {
	var targets board.Set
	for site, n := range v.Arsenal(v.Viewer) {
		battery := Battery{Volley{site, n}, v.SalvoTargets(v.Viewer, site)}
		batteries, targets = append(batteries, battery), targets.Or(battery.Targets)
	}
	if !v.MayLaunch() || targets.Empty() {
		return nil
	}
	return batteries
}

func (v *View) strategicRoutes() (routes []Route) {
	me := v.Viewer
	for from := range v.Held(me).Or(v.Armed(me)).All() {
		to := v.MoveTargets(me, from).Or(v.WeaponTargets(me, from))
		if to.Empty() {
			continue
		}
		route := Route{From: from, To: to, Armies: v.Spare(me, from), Weapons: v.Weapons(from)}
		if route.Weapons > 0 {
			route.NoWeapons, route.NeedsArmy = to.And(v.fallout.craters), to.And(v.wastelands.all)
		}
		for t := range to.And(v.TeammatesOwn(me)).All() {
			if v.MostMoved(me, from, t) < route.Armies {
				route.KeepsArmy = route.KeepsArmy.With(t)
			}
		}
		routes = append(routes, route)
	}
	return routes
}
