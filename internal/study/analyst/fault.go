package analyst

import (
	"fmt"
	"math"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// A FaultKind is one way for a decision to go wrong.
type FaultKind string

// The kinds of fault, the gravest first.
const (
	MissedWin   FaultKind = "missed-win"
	Exposure    FaultKind = "exposure"
	KillLeft    FaultKind = "kill-left"
	MissedKill  FaultKind = "missed-kill"
	FirstStrike FaultKind = "first-strike"
	Continent   FaultKind = "continent"
	NoCard      FaultKind = "no-card"
	Losses      FaultKind = "losses"
	Weaker      FaultKind = "weaker"
)

// A Fault is the chief way in which the play-outs of two lines differed.
type Fault struct {
	Kind FaultKind
	// Title is a few words, and Reason gives the figures.
	Title, Reason Words
}

// Words are a text that names players.
type Words struct {
	format string
	args   []any
}

func words(format string, args ...any) Words { return Words{format, args} }

// Naming returns the text.
func (w Words) Naming(nameOf func(game.Seat) string) string {
	var args []any
	for _, arg := range w.args {
		if seat, isSeat := arg.(game.Seat); isSeat {
			arg = nameOf(seat)
		}
		args = append(args, arg)
	}
	return fmt.Sprintf(w.format, args...)
}

// holdings are what there is as a play-out ends.
type holdings struct {
	forces int // the seat's armies and weapons
	owned  [game.MaxPlayers]board.Set
	ground board.Set // what is no crater
}

func holdingsIn(p *game.Position, seat game.Seat) holdings {
	h := holdings{forces: p.TotalArmies(seat) + p.TotalWeapons(seat), ground: p.Ground()}
	for player := range p.Survivors().All() {
		h.owned[player] = p.Owned(player)
	}
	return h
}

// share is the part of some play-outs in which a thing happened.
func share(outcomes []outcome, happened func(*story) bool) float64 {
	return average(outcomes, func(o *outcome) float64 { return oneIf(happened(&o.story)) })
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// A contrast is the play-outs of a line that was played and of a better one.
type contrast struct {
	*game.View
	played, better []outcome
}

// marked is how much more often a thing must happen after one line, to be given as a reason.
const marked = 0.2

func (c contrast) shares(happened func(*story) bool) (played, better float64) {
	return share(c.played, happened), share(c.better, happened)
}

func firstFound(finders ...func() (Fault, bool)) (Fault, bool) {
	for _, find := range finders {
		if fault, found := find(); found {
			return fault, true
		}
	}
	return Fault{}, false
}

// blow finds a fault that has to do with a win, an elimination or the first strike.
func (c contrast) blow() (Fault, bool) {
	return firstFound(c.missedWin, c.exposure, c.killLeft, c.missedKill, c.firstStrike)
}

func (c contrast) fault() Fault {
	if fault, found := firstFound(c.blow, c.continent, c.noCard, c.losses); found {
		return fault
	}
	return Fault{Weaker, words("A weaker position"), words("No one thing goes wrong, but the better line leaves the armies better placed for the next round.")}
}

func (c contrast) missedWin() (Fault, bool) {
	played, better := c.shares(func(s *story) bool { return s.won })
	return Fault{MissedWin, words("A win was on the board"),
		words("The better line wins the game in this turn %s of the time, against %s.", percent(better), percent(played))}, better-played >= marked
}

func (c contrast) exposure() (Fault, bool) {
	played, better := c.shares(func(s *story) bool { return s.fellTo[c.Viewer] != 0 })
	if played-better < marked {
		return Fault{}, false
	}
	fault := Fault{Exposure, words("Open to a knockout"),
		words("%s is wiped out within a round %s of the time. After the better line it is %s.", c.Viewer, percent(played), percent(better))}
	if hunter := c.hunterOf(c.Viewer); hunter != c.Viewer {
		fault.Title = words("Open to a knockout by %s", hunter)
	}
	return fault, true
}

// hunterOf returns who most often put a seat out, after the line that was played.
func (c contrast) hunterOf(victim game.Seat) (hunter game.Seat) {
	most := 0.0
	for seat := range c.Survivors().All() {
		if often := share(c.played, func(s *story) bool { return s.fellTo[victim].Has(seat) }); often > most {
			hunter, most = seat, often
		}
	}
	return hunter
}

func (c contrast) cardsOf(seat game.Seat) string {
	if c.HandSize(seat) == 0 {
		return ""
	}
	return ", and takes " + names.Count(c.HandSize(seat), "card", "cards") + ","
}

func (c contrast) killLeft() (Fault, bool) {
	side := c.Rules().Side(c.Viewer)
	for victim := range c.Survivors().Without(c.Viewer).All() {
		played, better := c.shares(func(s *story) bool { return s.fellTo[victim]&^side.With(victim) != 0 })
		if played-better < marked {
			continue
		}
		hunter, instead := c.hunterOf(victim), words("After the better line a rival does so %s of the time.", percent(better))
		if own := share(c.better, func(s *story) bool { return s.out.Has(victim) }); own >= marked {
			instead = words("The better line gets there first, %s of the time.", percent(own))
		}
		return Fault{KillLeft, words("%s was left for %s to finish", victim, hunter),
			words("Within a round a rival puts %s out%s %s of the time. "+instead.format, append([]any{victim, c.cardsOf(victim), percent(played)}, instead.args...)...)}, true
	}
	return Fault{}, false
}

func (c contrast) missedKill() (Fault, bool) {
	for victim := range c.Survivors().All() {
		if played, better := c.shares(func(s *story) bool { return s.out.Has(victim) }); better-played >= marked {
			return Fault{MissedKill, words("%s could have been put out", victim),
				words("The better line puts %s out%s %s of the time, against %s.", victim, c.cardsOf(victim), percent(better), percent(played))}, true
		}
	}
	return Fault{}, false
}

func (c contrast) firstStrike() (Fault, bool) {
	const few = 3 // armies
	if !c.Rules().Weapons || !c.MayDouble() {
		return Fault{}, false
	}
	kills := func(o *outcome) float64 { return float64(o.story.salvoKills) }
	played, better := average(c.played, kills), average(c.better, kills)
	used, usedBetter := c.shares(func(s *story) bool { return s.struck.Has(c.Viewer) })
	lost, lostBetter := c.shares(func(s *story) bool { return s.struck.Without(c.Viewer) != 0 })
	switch wasted := words("The first strike was wasted"); {
	case better >= played+few && (used > 0 || c.Launched()):
		return Fault{FirstStrike, wasted, words("Salvos count double in this one turn. They kill %s here, and %s in the better line.", armies(played), armies(better))}, true
	case better >= played+few:
		return Fault{FirstStrike, words("The first strike was there to take"), words("Its salvos count double, and in the better line they kill %s.", armies(better))}, true
	case used-usedBetter >= marked:
		return Fault{FirstStrike, wasted, words("It comes once in a game, and here it kills %s. The better line holds its fire.", armies(played))}, true
	}
	return Fault{FirstStrike, words("The first strike was left to a rival"),
		words("A rival takes it within a round %s of the time. After the better line it is %s.", percent(lost), percent(lostBetter))}, lost-lostBetter >= marked
}

func armies(mean float64) string { return names.Count(int(math.Round(mean)), "army", "armies") }

// continent finds the bonus that changes hands most, to the mover's cost.
func (c contrast) continent() (fault Fault, found bool) {
	most := 1.0 // builds in a turn
	for _, continent := range c.Rules().Board.Continents {
		for holder := range c.Survivors().All() {
			holds := func(o *outcome) float64 {
				needed := continent.Territories.And(o.holdings.ground)
				return oneIf(!needed.Empty() && needed.Within(o.holdings.owned[holder]))
			}
			played, better := average(c.played, holds), average(c.better, holds)
			change, title := better-played, words("%s could have been held", continent.Name)
			if !c.Rules().Side(c.Viewer).Has(holder) {
				change, title = -change, words("%s was left with %s", holder, continent.Name)
			}
			if cost := change * float64(continent.Bonus); change >= marked && cost >= most {
				most, found = cost, true
				fault = Fault{Continent, title, words("It pays %d a turn, and a round later %s holds it %s of the time. After the better line it is %s.",
					continent.Bonus, holder, percent(played), percent(better))}
			}
		}
	}
	return fault, found
}

func (c contrast) noCard() (Fault, bool) {
	played, better := c.shares(func(s *story) bool { return s.card })
	return Fault{NoCard, words("A card went unearned"),
		words("The better line earns the turn's card %s of the time, against %s.", percent(better), percent(played))}, better-played >= 2*marked
}

func (c contrast) losses() (Fault, bool) {
	const few = 3
	forces := func(o *outcome) float64 { return float64(o.holdings.forces) }
	saved := average(c.better, forces) - average(c.played, forces)
	return Fault{Losses, words("Too many armies were spent"), words("A round later the better line has %s more, on average.", armies(saved))}, saved >= few
}
