// Package diplomacy decides how the bots treat pacts (T24): which to accept, propose and end, what
// reasons to give, and which territories a pact forbids them to attack.
package diplomacy

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A Personality says how a character deals with other players. With the zero Personality a bot
// plays only to win.
type Personality struct {
	// Demand is how many armies a pact must be worth before the bot accepts it.
	Demand float64
	// Eager makes the bot propose in every turn, and raise coalitions against even a slight lead.
	Eager bool
	// Stern makes the bot warn every rival that could hurt it.
	Stern bool
	// Fearless makes the bot ignore warnings, and refuse to give up the use of weapons.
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

// A Negotiator makes and keeps the pacts of one seat. It remembers nothing but the standing that it
// was last given, so the same question on the same board gets the same answer.
type Negotiator struct {
	Seed uint64
	// Spare, if it is set, returns land that the bot leaves alone of its own accord.
	Spare       func(*field.Field) board.Set
	personality Personality
	standing    pact.Standing
}

// Diplomacy returns the negotiator of a bot that embeds one.
func (e *Negotiator) Diplomacy() *Negotiator { return e }

// SetPersonality sets the negotiator's personality.
func (e *Negotiator) SetPersonality(t Personality) { e.personality = t }

// Brief tells the negotiator which pacts and hostile moves its seat knows of.
func (e *Negotiator) Brief(s pact.Standing) { e.standing = s }

// Standing returns what it was last told.
func (e *Negotiator) Standing() *pact.Standing { return &e.standing }

// AlwaysSpared returns the territories that the viewer leaves alone even when it breaks its pacts.
func (e *Negotiator) AlwaysSpared(f *field.Field) (spared field.Truce) {
	spared = e.forbearance(f)
	var free game.Seats
	switch e.personality.Restraint {
	case Anybody:
		return spared
	case TheLeader:
		free = e.Traitors(f.Me).With(Leader(f))
	case Aggressors:
		for _, blow := range e.standing.Blows {
			if blow.On == f.Me && blow.Harm != pact.Conquest {
				free = free.With(blow.By)
			}
		}
	}
	restrained := f.Hostile()
	for seat := range free.All() {
		restrained = restrained.Minus(f.Owned[seat])
	}
	spared.Nukes = spared.Nukes.Or(restrained)
	return spared
}

func (e *Negotiator) forbearance(f *field.Field) field.Truce {
	if e.Spare == nil {
		return field.Truce{}
	}
	land := e.Spare(f)
	return field.Truce{Dice: land, Nukes: land}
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
func (e *Negotiator) Truce(f *field.Field) field.Truce {
	truce := e.Promised(f)
	truce.Nukes = truce.Nukes.Or(e.AlwaysSpared(f).Nukes)
	return truce
}

// Promised returns what the viewer's pacts forbid, the warnings that it heeds, and what it spares unasked.
func (e *Negotiator) Promised(f *field.Field) (truce field.Truce) {
	truce = e.forbearance(f)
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

// heeds reports whether Me should obey a warning: the warner can carry it out, and is not so far
// ahead that he has to be attacked anyway.
func (e *Negotiator) heeds(f *field.Field, warner game.Seat) bool {
	const least, share = 4, 0.12
	if e.personality.Fearless || e.Traitors(f.Me).Has(warner) {
		return false
	}
	b := balanceWith(f, warner)
	return b.third > 0 && !b.theyLead(runaway) && reprisalCost(f, warner, f.Me) >= max(least, share*f.Sum(f.Mine()))
}

// reprisalCost is the armies that one player's reprisal could cost another.
func reprisalCost(f *field.Field, by, on game.Seat) float64 {
	if f.Rules().Weapons {
		return float64(f.Rules().Ballistics(false).Kills(f.TotalWeapons(by), 0))
	}
	return f.Most(f.Inbound.Around(f.Land(on)).And(f.Land(by))) / 3
}

// Traitors returns the players whom seat prefers to hurt: those who have broken
// a pact with it or defied its warning unpunished, and the enemies of its coalitions.
func (e *Negotiator) Traitors(seat game.Seat) game.Seats {
	traitors := betrayersOf(&e.standing, seat) | e.Enemies(seat)
	for _, warning := range e.standing.Defied {
		if e.unpunished(warning, seat) {
			traitors = traitors.With(warning.To)
		}
	}
	return traitors
}

// Enemies returns the players against whom seat is in a coalition. A notice ends its war at once, though not its peace.
func (e *Negotiator) Enemies(seat game.Seat) (enemies game.Seats) {
	for _, p := range e.standing.Active {
		if p.Kind == pact.Coalition && p.Binds(seat) && p.Notice == 0 {
			enemies = enemies.With(p.Against)
		}
	}
	return enemies
}

// Reprisals returns the players to whom the viewer owes what its warning promised.
func (e *Negotiator) Reprisals(v *game.View) (owed game.Seats) {
	for _, warning := range e.standing.Defied {
		if !warning.Lapsed(v.Position) && e.unpunished(warning, v.Viewer) {
			owed = owed.With(warning.To)
		}
	}
	return owed
}

func (e *Negotiator) unpunished(warning pact.Pact, seat game.Seat) bool {
	_, owed := e.standing.Blows.Unanswered(warning.To, seat, pact.Conquest, pact.Salvo, pact.Strike)
	return warning.From == seat && owed
}

// Asked returns the territories that the viewer has agreed to attack, or to hold.
func (e *Negotiator) Asked(v *game.View, kind pact.Kind) (land board.Set) {
	for _, p := range e.standing.Active {
		if p.Kind == kind && p.To == v.Viewer && !p.Lapsed(v.Position) {
			land = land.Or(p.Ground(v.Rules().Board))
		}
	}
	return land
}

// atPeace reports whether two players are known to have renounced every hostile move.
func (e *Negotiator) atPeace(a, b game.Seat) bool {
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
