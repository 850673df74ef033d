// Package random is the bot that makes any legal move.
package random

import (
	"math/rand/v2"
	"slices"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/recruit"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// random picks evenly among the kinds of move that are open, and then among
// their places and numbers. Every legal move has some chance. Left to that, it
// would build faster than it kills, so as a game drags on it more often plays
// as a recruit would.
type random struct {
	rng     *rand.Rand
	v       *game.View
	me      game.Seat
	recruit bot.Bot
	choices []game.Move // one of each kind
}

// New makes a player. The same seed gives the same play.
func New(seed uint64) bot.Bot {
	return &random{rng: rand.New(rand.NewPCG(seed, 0)), recruit: recruit.New()}
}

// impatient reports whether to play this move as a recruit: never up to round 60, and from round 120 all but one in a hundred.
func (r *random) impatient(round int) bool {
	const from, over = 60, 60
	return round > from && r.rng.Float64() < min(0.99, float64(round-from)/over)
}

func (r *random) Move(v *game.View) game.Move {
	if r.impatient(v.Round()) {
		return r.recruit.Move(v)
	}
	r.v, r.me, r.choices = v, v.Viewer, r.choices[:0]
	me := r.me
	switch v.Step() {
	case game.StepClaim:
		r.add(me.Claim(r.pick(v.Unclaimed())))
	case game.StepOffer:
		r.add(me.Pass(), me.Offer(r.pick(v.Occupied(me)), r.pick(v.SwapTargets(me))))
	case game.StepAnswer:
		r.add(me.Accept(), me.Decline())
	case game.StepDeploy:
		r.add(me.Place(r.pick(v.Occupied(v.Deploying())), 1))
	case game.StepCapital:
		r.add(me.Capital(r.pick(v.Occupied(me))))
	case game.StepBuild:
		r.addNuke()
		r.addTrade()
		r.addBuilds()
	case game.StepCombat:
		r.add(me.End())
		r.addNuke()
		r.addAttacks()
		r.addLaunch()
		r.addStrategic()
	case game.StepOccupy:
		r.add(me.Occupy(r.between(v.Conquest().Least, v.Conquest().Most)))
	case game.StepIntercept:
		r.add(me.Intercept())
		r.addIntercept()
	case game.StepDoomsday:
		r.add(me.End())
		r.addLaunch()
	}
	return r.choices[r.rng.IntN(len(r.choices))]
}

func (r *random) add(moves ...game.Move)           { r.choices = append(r.choices, moves...) }
func (r *random) pick(s board.Set) board.Territory { return s.Nth(r.rng.IntN(s.Len())) }
func (r *random) between(least, most int) int      { return least + r.rng.IntN(most-least+1) }
func (r *random) toss() bool                       { return r.rng.IntN(2) == 0 }

// pickRoute picks a source among places, and one of its targets.
func (r *random) pickRoute(places board.Set, targets func(board.Territory) board.Set) (from, to board.Territory, ok bool) {
	for !places.Empty() {
		from = r.pick(places)
		if open := targets(from); !open.Empty() {
			return from, r.pick(open), true
		}
		places = places.Without(from)
	}
	return 0, 0, false
}

func (r *random) addNuke() {
	if cards := r.v.NukeTargets(); !cards.Empty() {
		r.add(r.me.Nuke(game.Card(r.pick(cards))))
	}
}

func (r *random) addTrade() {
	if sets := slices.Collect(r.v.Sets(r.v.Hand)); r.v.MayTrade() && len(sets) > 0 {
		set := sets[r.rng.IntN(len(sets))]
		r.rng.Shuffle(len(set), func(i, j int) { set[i], set[j] = set[j], set[i] })
		r.add(r.me.Trade(set))
	}
}

func (r *random) addBuilds() {
	v := r.v
	if v.MustTrade() {
		return
	}
	t, n := r.pick(v.SideOccupied(r.me)), r.between(1, v.BuildsLeft())
	r.add(r.me.Place(t, n))
	if n = v.Rules().Affordable(n); !v.MayArm() || n == 0 {
		return
	}
	r.add(r.me.Arm(game.LandSite(t), n))
	for _, o := range r.rng.Perm(len(v.Rules().Board.Oceans)) {
		if room := v.RoomAtSea(r.me, board.Ocean(o)); room > 0 {
			r.add(r.me.Arm(game.SeaSite(board.Ocean(o)), min(n, r.between(1, room))))
			return
		}
	}
}

func (r *random) addAttacks() {
	v, me := r.v, r.me
	from, to, ok := r.pickRoute(v.Held(me), func(t board.Territory) board.Set { return v.AttackTargets(me, t) })
	if !ok {
		return
	}
	blitz := me.Blitz(from, to)
	if r.toss() {
		blitz = me.BlitzKeeping(from, to, r.between(v.Garrison(from), v.ArmiesOf(me, from)-1))
	}
	r.add(blitz, me.Attack(from, to, r.between(1, v.AttackDice(me, from))))
}

func (r *random) addStrategic() {
	v, me := r.v, r.me
	from, to, ok := r.pickRoute(v.Held(me).Or(v.Armed(me)), func(t board.Territory) board.Set {
		return v.MoveTargets(me, t).Or(v.WeaponTargets(me, t))
	})
	if !ok {
		return
	}
	armies, weapons, most := 0, 0, v.MostMoved(me, from, to)
	if !v.Craters().Has(to) {
		weapons = r.between(0, v.Weapons(from))
	}
	switch {
	case weapons > 0 && v.WeaponTargets(me, from).Has(to):
		armies = r.between(0, most)
	case most > 0:
		armies = r.between(1, most)
	default:
		weapons = 1
	}
	r.add(me.Move(from, to, armies, weapons))
}

func (r *random) addLaunch() {
	v := r.v
	var targets board.Set
	for site := range v.Arsenal(r.me) {
		targets = targets.Or(v.SalvoTargets(r.me, site))
	}
	if !v.MayLaunch() || targets.Empty() {
		return
	}
	target := r.pick(targets)
	launch := r.me.Launch(target, r.volleys(v.TotalWeapons(r.me), v.LaunchSites(r.me, target, nil))...)
	launch.Undoubled = v.MayDouble() && r.toss()
	r.add(launch)
}

func (r *random) addIntercept() {
	salvo := r.v.Salvo()
	r.add(r.me.Intercept(r.volleys(r.v.Ballistics(salvo).InterceptorsToStop(salvo.Weapons), r.v.InterceptorSites(salvo.Target, nil))...))
}

// volleys fires from one to most weapons, from some of the sites in stock.
func (r *random) volleys(most int, stock []game.Volley) (volleys []game.Volley) {
	for _, i := range r.rng.Perm(len(stock)) {
		n := r.between(1, min(most, stock[i].Weapons))
		volleys = append(volleys, game.Volley{Site: stock[i].Site, Weapons: n})
		if most -= n; most == 0 || r.toss() {
			break
		}
	}
	return volleys
}
