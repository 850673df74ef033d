// Package general searches its own turn: trades, builds, chains of attacks with
// their exact odds, salvos and the strategic move. It plays the line whose
// outcomes, failures included, [eval] likes best, and settles a close call by
// the rivals' replies. Swaps and neutral's armies it leaves to a veteran.
package general

import (
	"slices"

	"nukerisk/internal/bot/diplomacy"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Budget limits a search by work and not by time, so that a game repeats on any machine.
type Budget struct {
	Width    int     // lines kept at each depth
	Patience int     // depths that may bring nothing better
	Doubt    float64 // the least chance of failure that is judged, and not guessed
	LongShot float64 // the least chance of success for which a single attack is tried
	Posts    int     // places on the front where builds are tried
	Routes   int     // ways to an elimination that are tried
	Work     int     // positions judged in a turn, after which only its first ideas are tried
	// Arsenals is how many different shares of the builds are tried as weapons, under rules in which a
	// weapon kills more armies than it costs.
	Arsenals  int
	Finalists int  // the best lines that are weighed again, with a strategic move
	Deploys   int  // starting armies that are placed, on the world, before it thinks again
	Thorough  bool // every attack on a territory is tried and not only the strongest, and more ways of moving in
	// Replies is how much may be spent in a turn, on the world, on the rivals' replies to the best lines.
	// It is counted as Work is.
	Replies int
}

// Standard is the budget of `general`.
var Standard = func() Budget {
	b := OwnTurn
	b.Replies = 6000
	return b
}()

// OwnTurn is [Standard] with no look at the replies, which against veterans makes it about four times as quick.
var OwnTurn = Budget{Width: 3, Patience: 2, Doubt: 0.03, LongShot: 0.4, Posts: 24, Routes: 12, Work: 6000, Arsenals: 2, Finalists: 8, Deploys: 4, Thorough: true}

// A Player plays one seat.
type Player struct {
	*diplomacy.Negotiator // shared with veteran
	veteran               *veteran.Player
	search                search

	memory   field.Memory
	unseen   board.Set // what fog hid when the plan was made
	root     line
	chosen   line
	plan     []field.Order // what is left of chosen
	tempted  temptations   // what the search for chosen passed over
	isFresh  bool          // chosen was found for the last move, so its odds still hold
	taken    field.Order   // the order that the last move came from
	odds     float64       // of the plan's first attack, when it was last thought about
	round    int
	betrayal bool // it has chosen to break its pacts in this turn
	volleys  []game.Volley
}

// New makes a player. Only its diplomacy depends on the seed.
func New(judge eval.Evaluator, budget Budget, seed uint64) *Player {
	v := veteran.New(veteran.Sound, seed)
	return &Player{Negotiator: &v.Negotiator, veteran: v, search: search{evaluation: judge, budget: budget}}
}

// Move returns the viewer's move.
func (p *Player) Move(v *game.View) game.Move {
	p.look(v)
	switch step := v.Step(); {
	case step == game.StepClaim:
		return p.claim()
	case step == game.StepDeploy && v.Deploying() == v.Viewer:
		return p.deploy()
	case step == game.StepCapital:
		return p.capital()
	case step == game.StepBuild:
		return p.build()
	case step == game.StepCombat:
		return p.combat()
	case step == game.StepOccupy:
		return p.occupy()
	case step == game.StepIntercept:
		return p.intercept()
	case step == game.StepDoomsday:
		return p.doomsday()
	}
	return p.veteran.Move(v)
}

// Forecast returns the field as it stands if the turn's plan succeeds, and the chance of that. It is good until the next move.
func (p *Player) Forecast() (*field.Field, float64) { return &p.chosen.f, p.chosen.reach }

// forget drops the turn's plan.
func (p *Player) forget() {
	p.plan, p.chosen.orders, p.betrayal, p.search.work = p.plan[:0], p.chosen.orders[:0], false, 0
	p.search.effort.turn, p.search.replies.spent = 0, 0
	clear(p.search.rejectedAttacks[:])
}

func (p *Player) look(v *game.View) {
	f := &p.root.f
	p.search.effort.measure(v.Rules().Board)
	p.search.effort.beginSearch()
	p.memory.Note(v)
	p.memory.Load(f, v)
	if v.Round() != p.round || v.AtTurnStart() {
		p.forget()
		p.round = v.Round()
		p.search.evaluation.EstimateSkills(&p.search.extractor, f)
	}
	if f.Truce = p.AlwaysSpared(f); !p.betrayal {
		f.Truce = p.Truce(f)
	}
	p.root.reach, p.isFresh = 1, false
	p.search.traitors = p.Traitors(f.Me)
}

// think makes the plan the best line that a search finds. It keeps its pacts,
// unless breaking them adds much to its chance of winning.
func (p *Player) think(explore func(*line)) {
	const temptation = 0.15
	s, f := &p.search, &p.root.f
	s.begin()
	s.replies.areWanted = s.wantsReplies(f)
	explore(&p.root)
	s.pickFinalist()
	honest := s.best.value
	s.pickByReplies(f, &p.memory)
	p.chosen.copy(&s.best)
	p.tempted = s.tempted
	if truce := f.Truce; truce != p.AlwaysSpared(f) {
		f.Truce = p.AlwaysSpared(f)
		s.begin()
		explore(&p.root)
		s.pickFinalist()
		if p.betrayal = s.best.value > honest+temptation; p.betrayal {
			p.chosen.copy(&s.best)
		} else {
			f.Truce = truce
		}
	}
	p.adopt()
}

// adopt makes the chosen line the plan.
func (p *Player) adopt() {
	empty := func(o field.Order) bool { return o.Kind == field.Place && o.N == 0 }
	p.plan, p.odds = slices.DeleteFunc(append(p.plan[:0], p.chosen.orders...), empty), 0
	p.unseen, p.isFresh = p.root.f.View.Hidden(), true
}

// next takes the plan's first order, which stays while it is under way.
func (p *Player) next() game.Move {
	o, f := p.plan[0], &p.root.f
	if p.taken = o; !o.Lasts() {
		p.plan = slices.Delete(p.plan, 0, 1)
	} else if o.Kind == field.Attack && p.odds == 0 {
		p.odds = f.Outlook(o.From, o.To).Win
	}
	return f.Move(o, p.volleys)
}

func (p *Player) build() game.Move {
	f := &p.root.f
	if preparations(p.plan) == 0 || !f.Possible(p.plan[0]) {
		p.think(p.planBuild)
	}
	return p.next()
}

func (p *Player) combat() game.Move {
	f := &p.root.f
	for len(p.plan) > 0 && f.IsDone(p.plan[0]) {
		p.plan, p.odds = slices.Delete(p.plan, 0, 1), 0
	}
	if !p.canFollowPlan() {
		p.think(p.planCombat)
	}
	if len(p.plan) > 0 {
		return p.next()
	}
	march, marches := p.planMarch()
	if o, ok := f.StrandedAttack(); ok && !(marches && march.From == o.From) {
		p.plan, p.chosen.orders = append(p.plan, o), append(p.chosen.orders, o)
		return p.next()
	}
	if marches {
		return f.Move(march, nil)
	}
	return f.Me.End()
}

// canFollowPlan reports whether the next order can be carried out without a new search. That is so
// for an attack that is all but certain, or is going no worse than expected, as long as fog has
// revealed nothing new.
func (p *Player) canFollowPlan() bool {
	const certain, setback = 0.95, 0.1
	f := &p.root.f
	if len(p.plan) == 0 || preparations(p.plan) > 0 || !f.Possible(p.plan[0]) || f.View.Hidden() != p.unseen {
		return false
	}
	if o := p.plan[0]; o.Kind == field.Attack {
		win := f.Outlook(o.From, o.To).Win
		return f.Spare(o.From) >= 1 && (win >= certain || p.odds > 0 && win > p.odds-setback)
	}
	return true
}

// planCombat weighs stopping, the rest of the plan, and whatever else there is.
func (p *Player) planCombat(root *line) {
	s := &p.search
	stop := s.branch(root)
	s.weigh(stop)
	p.resume(root, p.plan)
	s.campaign(root)
	s.extend(stop, root.f.Mine().Or(root.f.HeldCraters))
	s.drop(stop)
	s.deepen()
	if root.f.View.MayNuke() {
		s.strikes(root)
	}
}

// resume offers the attacks and salvos that are left of a plan, as far as its next elimination.
func (p *Player) resume(l *line, plan []field.Order) {
	if end := slices.IndexFunc(plan, field.Order.Prepares); end >= 0 {
		plan = plan[:end]
	}
	if len(plan) > 0 {
		next := p.search.branch(l)
		p.search.follow(next, plan...)
		p.search.offerAndChain(next, l.f.In)
	}
}

// occupy weighs a few ways of dividing the armies, each with what could follow.
func (p *Player) occupy() game.Move {
	s, f := &p.search, &p.root.f
	if c := f.View.Conquest(); !f.Links[c.From].Meets(f.Hostile()) && f.Links[c.To].Meets(f.Hostile()) {
		return f.MoveIn(1)
	}
	shares := []float64{1, 0, 0.5}
	if s.budget.Thorough {
		shares = append(shares, 0.8, 0.25)
	}
	var rest []field.Order
	if len(p.plan) > 0 {
		shares, rest = append(shares, p.plan[0].Share), p.plan[1:]
	}
	s.begin()
	var best game.Move
	var tried []int
	for _, share := range shares {
		move, before := f.MoveIn(share), s.best.value
		if slices.Contains(tried, move.N) {
			continue
		}
		tried = append(tried, move.N)
		if p.weighMovingIn(move.N, rest); s.best.value > before {
			best = move
		}
	}
	return best
}

// weighMovingIn offers the lines that could follow once so many armies have moved in. If cards must
// be traded (B17), that is the next elimination. Otherwise it is the rest of the plan, or one more
// attack.
func (p *Player) weighMovingIn(armies int, rest []field.Order) {
	s, v := &p.search, p.root.f.View
	c, l := v.Conquest(), s.branch(&p.root)
	l.f.Do(field.Order{Kind: field.March, From: c.From, To: c.To, N: armies - c.Least})
	for v.TradingDown() && l.f.MustTrade() {
		l.f.Do(field.Order{Kind: field.Trade})
	}
	if l.f.Builds > 0 {
		s.tryEliminations(l)
		rest = nil
	} else if p.chosen.hunting {
		for victim := range l.f.Rivals {
			s.tryHunt(l, victim)
		}
	}
	s.weigh(l)
	switch {
	case len(rest) > 0:
		p.resume(l, rest)
	case armies == c.Least || armies == c.Most:
		s.extend(l, board.SetOf(c.From, c.To))
	}
	s.drop(l)
}
