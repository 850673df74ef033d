package field

import (
	"math"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A Need is what a player's goal still lacks (G).
type Need struct {
	Land      board.Set // these territories
	More      int       // so many more, of any
	Garrisons int       // so many more with a second army
	Victim    game.Seat // to be put out, or Nobody
	Done      float64   // the part of the goal that is met
}

// Met reports whether nothing is lacking.
func (n Need) Met() bool {
	return n.Land.Empty() && n.More == 0 && n.Garrisons == 0 && n.Victim == game.Nobody
}

// Won reports whether Me's side has won (B18, G1).
func (f *Field) Won() bool {
	if f.In.Len() == 1 || f.Rules().Goal == game.GoalConquest {
		return f.In.Len() == 1
	}
	need, known := f.Need(f.Me)
	return known && need.Met() && f.View.Round() > 0
}

// Need returns what seat's goal lacks, if there is one and Me knows it.
func (f *Field) Need(seat game.Seat) (need Need, known bool) {
	v := f.View
	switch f.Rules().Goal {
	case game.GoalShare:
		return needOfAny(f.SideOwned(seat).Len(), v.ShareNeeded()), true
	case game.GoalCapitals:
		return needOfAll(f.SideOwned(seat), f.Capitals), !f.Capitals.Empty()
	}
	if v.Missions[seat] == game.NoMission {
		return need, false
	}
	switch mission := v.CountsAs(seat, v.Missions[seat]); {
	case mission == game.MissionLand:
		return needOfAny(f.Owned[seat].Len(), v.Progress(seat, mission).Needs), true
	case mission == game.MissionGarrison:
		return f.needOfGarrisons(seat, v.Progress(seat, mission).Needs), true
	case mission.Victim() == game.Nobody:
		return needOfAll(f.Owned[seat], f.groundOf(seat, mission.OfMap(f.Rules().Board))), true
	case f.In.Has(mission.Victim()):
		return Need{Victim: mission.Victim()}, true
	}
	return Need{Victim: game.Nobody, Done: 1}, true
}

func needOfAny(has, needs int) Need {
	return Need{More: max(0, needs-has), Victim: game.Nobody, Done: float64(has) / float64(needs)}
}

func needOfAll(owned, wanted board.Set) Need {
	return Need{Land: wanted.Minus(owned), Victim: game.Nobody, Done: float64(wanted.And(owned).Len()) / float64(max(1, wanted.Len()))}
}

func (f *Field) needOfGarrisons(seat game.Seat, needs int) Need {
	land := f.Land(seat)
	need, has := needOfAny(land.Len(), needs), land.Minus(f.Lone(land)).Len()
	need.Garrisons, need.Done = max(0, needs-has), float64(has)/float64(needs)
	return need
}

// Lone returns those of some territories that hold no second army.
func (f *Field) Lone(territories board.Set) (lone board.Set) {
	for t := range territories.All() {
		if f.Defenders(t) == 1 {
			lone = lone.With(t)
		}
	}
	return lone
}

// groundOf returns what a mission asks seat to own. For any continent it takes the one that he is nearest to.
func (f *Field) groundOf(seat game.Seat, mission *board.Mission) (wanted board.Set) {
	var nearest board.Set
	least, continents := math.Inf(1), f.Rules().Board.Continents
	for c := range continents {
		ground := f.Ground(&continents[c])
		if slices.Contains(mission.Continents, c) {
			wanted = wanted.Or(ground)
			continue
		}
		missing := ground.Minus(f.Owned[seat])
		if price := f.Sum(missing) + float64(missing.Len()); mission.Any && !ground.Empty() && price < least {
			nearest, least = ground, price
		}
	}
	return wanted.Or(nearest)
}
