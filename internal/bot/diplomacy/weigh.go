package diplomacy

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A side leads, or is running away with the game, when it has so many times the strength of the
// next side.
const leading, runaway = 1.05, 1.3

// A pact is long if it has more rounds than this to go.
const usualRounds = 3

// These reasons reveal nothing. They replace one that depends on a secret pact, and one that
// depends on what fog hides.
const (
	noGain = "It gains me nothing."
	inFog  = "From what I can see, it does not suit me."
)

// A balance is the strength of Me's side, of a partner's, and of the strongest other if there is one.
type balance struct{ mine, theirs, third float64 }

func balanceWith(f *field.Field, partner game.Seat) balance {
	b := balance{mine: power(f, f.Me), theirs: power(f, partner)}
	for rival := range f.Rivals {
		if !f.Rules().Side(partner).Has(rival) {
			b.third = max(b.third, power(f, rival), 1)
		}
	}
	return b
}

func (b balance) theyLead(by float64) bool { return b.theirs > by*max(b.mine, b.third) }

func power(f *field.Field, seat game.Seat) (strength float64) {
	for member := range (f.Rules().Side(seat) & f.View.Survivors()).All() {
		strength += f.Strength(member)
	}
	return strength
}

// A verdict is what terms would gain, in armies, or else why they are refused.
type verdict struct {
	gain    float64
	refusal string
}

// Consider reports whether the viewer accepts terms that are offered to him.
func (e *Negotiator) Consider(v *game.View, terms pact.Terms) bool {
	var f field.Field
	f.Load(v)
	return e.weigh(&f, terms).refusal == ""
}

// Explain says why the viewer declines terms or, if they are his own, puts them.
func (e *Negotiator) Explain(v *game.View, terms pact.Terms) string {
	var f field.Field
	f.Load(v)
	switch {
	case terms.From != f.Me:
		return e.weigh(&f, terms).refusal
	case terms.Kind == pact.Notice:
		return e.groundsForNotice(&f, terms.To)
	case terms.Kind == pact.Coalition && !v.Foggy():
		return "Apart, we both lose to the leader."
	}
	return ""
}

// weigh decides on some terms. It checks the reasons that the partner already knows before those
// that he may not, so that a refusal tells him no secret.
func (e *Negotiator) weigh(f *field.Field, terms pact.Terms) verdict {
	if terms.Kind.IsRequest() {
		return verdict{refusal: e.objectToRequest(f, terms)}
	}
	const wariness = 3
	partner, demand := terms.Partner(f.Me), e.personality.Demand
	b := balanceWith(f, partner)
	switch attitude := AttitudeOf(f.Me, partner, &e.standing, f.View.Position); {
	case attitude.Mood == Hostile:
		return verdict{refusal: attitude.Reason}
	case terms.Kind == pact.NoFirstUse && e.personality.Fearless:
		return verdict{refusal: "I did not build them for show."}
	case attitude.Mood == Wary:
		demand += wariness
	}
	if objection := e.objectToPeace(f, terms, terms.Rounds == 0 || terms.Rounds > usualRounds); objection != "" {
		return verdict{refusal: objection}
	}
	gain, doubt := b.gain(f, terms)
	if terms.Kind == pact.Coalition {
		gain, doubt = e.coalitionGain(f, terms, b)
	}
	switch {
	case gain < demand:
		return verdict{refusal: unlessFog(f, doubt)}
	case e.conflicts(f, terms):
		return verdict{refusal: unlessFog(f, noGain)}
	}
	return verdict{gain: gain}
}

// unlessFog returns a reason that depends on the board or, in fog, one that reveals nothing.
func unlessFog(f *field.Field, reason string) string {
	if f.View.Foggy() {
		return inFog
	}
	return reason
}

// objectToPeace returns a reason to refuse peace, if there is one: the partner would win by it, or
// a long pact would be of no use.
func (e *Negotiator) objectToPeace(f *field.Field, terms pact.Terms, long bool) string {
	const prey = 0.4
	partner := terms.Partner(f.Me)
	switch b := balanceWith(f, partner); {
	case b.third == 0:
		return "Only we are left, and one of us has to win."
	case isFullPeace(terms.Kind) && terms.Kind != pact.Coalition && e.lastEnemy(f, partner, f.Me):
		return "You are at peace with everybody else. Somebody has to fight you."
	case b.theyLead(runaway):
		return unlessFog(f, "You are winning, and peace would hand you the game.")
	case nearGoal(f, partner):
		return unlessFog(f, "You are too near your goal.")
	case long && b.theyLead(leading):
		return unlessFog(f, "You are ahead, and a long peace would keep you there.")
	case long && isFullPeace(terms.Kind) && b.theirs < prey*b.mine:
		return unlessFog(f, "You are too weak for me to need a long peace.")
	case terms.Kind == pact.Coalition:
		return e.objectToCoalition(f, terms)
	}
	return ""
}

// lastEnemy reports whether seat is at peace with all his rivals but one, as far as Me knows.
func (e *Negotiator) lastEnemy(f *field.Field, seat, enemy game.Seat) bool {
	for other := range (f.View.Survivors() &^ f.Rules().Side(seat)).Without(enemy).All() {
		if !e.atPeace(seat, other) {
			return false
		}
	}
	return true
}

// nearGoal reports whether a side could meet a public goal in a turn or two (G2, G3).
func nearGoal(f *field.Field, seat game.Seat) bool {
	const near = 0.8
	v := f.View
	if capitals := v.Capitals(); capitals.Len() > 2 {
		return capitals.Minus(v.SideOwned(seat)).Len() <= 1
	}
	return f.Rules().Goal == game.GoalShare && float64(v.SideOwned(seat).Len()) >= near*float64(v.ShareNeeded())
}

// conflicts reports whether terms go against Me's other pacts, or would leave it nobody to fight.
func (e *Negotiator) conflicts(f *field.Field, terms pact.Terms) bool {
	partner := terms.Partner(f.Me)
	return e.Enemies(f.Me).Has(partner) || terms.Kind == pact.Coalition && e.atPeace(f.Me, terms.Against) ||
		isFullPeace(terms.Kind) && e.lastEnemy(f, f.Me, partner)
}

// gain returns the threat that the terms would lift from Me, less the opportunities that Me would
// give up. It also returns the reason to give if that is too little.
func (b balance) gain(f *field.Field, terms pact.Terms) (gain float64, doubt string) {
	const prey = 0.4
	partner := terms.Partner(f.Me)
	switch {
	case terms.Kind == pact.NoFirstUse:
		return float64(f.TotalWeapons(partner) - f.TotalWeapons(f.Me)), "Your weapons do not frighten me."
	case terms.Kind == pact.Border:
		sides := board.SetOf(terms.Border[:]...)
		return f.Sum(sides.And(f.Land(partner))) - f.Sum(sides.And(f.Mine()))/2, "That border does not worry me."
	case b.theirs < prey*b.mine:
		return -b.mine, "You are too weak to be worth a pact."
	case terms.Kind == pact.Alliance && b.mine > b.third:
		return -b.mine, "There is nobody against whom I need an ally."
	}
	return borderGain(f, partner) + max(0, b.third-b.mine)/4, noGain
}

// borderGain is what a partner's armies along the border threaten, less what Me's could win there.
func borderGain(f *field.Field, partner game.Seat) float64 {
	return f.Sum(f.Links.Around(f.Mine()).And(f.Land(partner))) - f.Sum(f.Front(f.Land(partner)))/2
}

// objectToRequest says why Me cannot do what a teammate asks. The two see the same land (V2).
func (e *Negotiator) objectToRequest(f *field.Field, terms pact.Terms) string {
	t := terms.Ground(f.Rules().Board).First()
	staging := f.Inbound[t].And(f.Mine())
	builds := float64(f.Income(f.Me) * min(terms.Rounds, usualRounds))
	switch {
	case f.Wastelands.Has(t):
		return "It is a wasteland."
	case f.Mine().Empty():
		return "I have no land, and so no builds."
	case terms.Kind == pact.Hold:
		return ""
	case staging.Empty():
		return "I have no territory beside it."
	case e.Truce(f).Dice.Has(t):
		return "That would go against my word, or a warning."
	case f.Most(staging)-1+builds+float64(f.TotalWeapons(f.Me)) < f.Armies[t]:
		return "It is held too strongly for me."
	}
	return ""
}
