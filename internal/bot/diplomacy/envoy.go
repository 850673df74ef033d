// Package diplomacy is how the bots treat pacts (T24): which to accept, propose
// and end, what they say of them, and what keeping them forbids.
package diplomacy

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A Temper is how a character deals with others. The zero Temper plays only to win.
type Temper struct {
	// Demand is what a peace must gain it, in armies.
	Demand float64
	// Eager has it propose in every turn, and raise coalitions against a slight lead.
	Eager bool
	// Stern has it warn every rival that could hurt it.
	Stern bool
	// Fearless has it heed no warning, and renounce no weapon.
	Fearless bool
	// Restraint is whom its bot may nuke.
	Restraint Restraint
}

// A Restraint limits a bot's salvos and card strikes.
type Restraint uint8

// The restraints.
const (
	Anybody    Restraint = iota
	TheLeader            // its strongest rival, and traitors
	Aggressors           // those who have nuked it
	Nobody               // it is left to its doctrine to answer them
)

// An Envoy speaks for one seat. All that it remembers is in the standing that it
// was last given, so the same question on the same board gets the same answer.
type Envoy struct {
	Seed     uint64
	temper   Temper
	standing pact.Standing
}

// Diplomacy returns the envoy of a bot that embeds one.
func (e *Envoy) Diplomacy() *Envoy { return e }

// Adopt gives the envoy a temper.
func (e *Envoy) Adopt(t Temper) { e.temper = t }

// Brief tells the envoy what its seat knows of pacts and blows.
func (e *Envoy) Brief(s pact.Standing) { e.standing = s }

// Standing returns what it was last told.
func (e *Envoy) Standing() *pact.Standing { return &e.standing }

// Taboo returns what the viewer leaves alone even when it breaks its pacts.
func (e *Envoy) Taboo(f *field.Field) (taboo field.Truce) {
	var free game.Seats
	switch e.temper.Restraint {
	case Anybody:
		return taboo
	case TheLeader:
		free = e.Traitors(f.Me).With(Leader(f))
	case Aggressors:
		for _, blow := range e.standing.Blows {
			if blow.On == f.Me && blow.Harm != pact.Conquest {
				free = free.With(blow.By)
			}
		}
	}
	taboo.Nukes = f.Hostile()
	for seat := range free.All() {
		taboo.Nukes = taboo.Nukes.Minus(f.Owned[seat])
	}
	return taboo
}

// Leader returns Me's strongest rival, in a game that is not over.
func Leader(f *field.Field) game.Seat {
	leader := f.Me
	for rival := range f.Rivals {
		if leader == f.Me || f.Strength(rival) > f.Strength(leader) {
			leader = rival
		}
	}
	return leader
}

// Truce returns all that the viewer leaves alone.
func (e *Envoy) Truce(f *field.Field) field.Truce {
	truce := e.Promised(f)
	truce.Nukes = truce.Nukes.Or(e.Taboo(f).Nukes)
	return truce
}

// Promised returns what the viewer's pacts forbid, and the warnings that it heeds.
func (e *Envoy) Promised(f *field.Field) (truce field.Truce) {
	for _, p := range e.standing.Active {
		if !p.Binds(f.Me) || p.Lapsed(f.View.Position) {
			continue
		}
		theirs := f.Owned[p.Partner(f.Me)]
		dice, nukes := theirs, theirs
		switch {
		case p.Kind == pact.Border:
			dice = theirs.And(board.SetOf(p.Border[:]...))
			nukes = dice
		case p.Kind == pact.NoFirstUse:
			dice = board.Set{}
		case p.Kind == pact.Warning && p.To == f.Me && e.heeds(f, p.From):
			dice = theirs.And(p.Ground(f.Rules().Board))
		case !p.Kind.IsPeace():
			continue
		}
		truce.Dice, truce.Nukes = truce.Dice.Or(dice), truce.Nukes.Or(nukes)
	}
	return truce
}

// heeds reports whether a warning has enough behind it, from one who can be left alone.
func (e *Envoy) heeds(f *field.Field, warner game.Seat) bool {
	const least, share = 4, 0.12
	if e.temper.Fearless || e.Traitors(f.Me).Has(warner) {
		return false
	}
	b := balanceWith(f, warner)
	return b.third > 0 && !b.theyLead(runaway) && menace(f, warner, f.Me) >= max(least, share*f.Sum(f.Mine()))
}

// menace is the armies that one player's reprisal could cost another.
func menace(f *field.Field, by, on game.Seat) float64 {
	if f.Rules().Weapons {
		return float64(f.Rules().Ballistics(false).Kills(f.Stock(by), 0))
	}
	return f.Most(f.Inbound.Around(f.Land(on)).And(f.Land(by))) / 3
}

// Traitors returns the players whom seat prefers to hurt: those who have broken
// a pact with it or defied its warning unpunished, and the enemies of its coalitions.
func (e *Envoy) Traitors(seat game.Seat) game.Seats {
	traitors := betrayersOf(&e.standing, seat) | e.Enemies(seat)
	for _, warning := range e.standing.Defied {
		if e.unpunished(warning, seat) {
			traitors = traitors.With(warning.To)
		}
	}
	return traitors
}

// Enemies returns the players against whom seat is in a coalition.
func (e *Envoy) Enemies(seat game.Seat) (enemies game.Seats) {
	for _, p := range e.standing.Active {
		if p.Kind == pact.Coalition && p.Binds(seat) {
			enemies = enemies.With(p.Against)
		}
	}
	return enemies
}

// Reprisals returns the players to whom the viewer owes what its warning promised.
func (e *Envoy) Reprisals(v *game.View) (owed game.Seats) {
	for _, warning := range e.standing.Defied {
		if !warning.Lapsed(v.Position) && e.unpunished(warning, v.Viewer) {
			owed = owed.With(warning.To)
		}
	}
	return owed
}

func (e *Envoy) unpunished(warning pact.Pact, seat game.Seat) bool {
	_, owed := e.standing.Blows.Unanswered(warning.To, seat, pact.Conquest, pact.Salvo, pact.Strike)
	return warning.From == seat && owed
}

// Asked returns the territories that the viewer has agreed to attack, or to hold.
func (e *Envoy) Asked(v *game.View, kind pact.Kind) (land board.Set) {
	for _, p := range e.standing.Active {
		if p.Kind == kind && p.To == v.Viewer && !p.Lapsed(v.Position) {
			land = land.Or(p.Ground(v.Rules().Board))
		}
	}
	return land
}

// atPeace reports whether two players are known to have renounced every hostile move.
func (e *Envoy) atPeace(a, b game.Seat) bool {
	for _, p := range e.standing.Active {
		if isFullPeace(p.Kind) && p.Binds(a) && p.Binds(b) {
			return true
		}
	}
	return false
}

func isFullPeace(k pact.Kind) bool {
	return k == pact.Alliance || k == pact.NonAggression || k == pact.Coalition
}

func betrayersOf(s *pact.Standing, seat game.Seat) (traitors game.Seats) {
	for _, b := range s.Betrayals {
		if b.Binds(seat) && b.Traitor != seat {
			traitors = traitors.With(b.Traitor)
		}
	}
	return traitors
}
