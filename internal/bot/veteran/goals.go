package veteran

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// capital names the territory that is easiest to keep: a stack with few ways in (G3).
func (p *Player) capital() game.Move {
	f := &p.f
	return f.Me.Capital(field.Best(f.Mine(), func(t board.Territory) float64 {
		return f.Armies[t] - f.Sum(f.Inbound[t].And(f.Hostile()))/2
	}))
}

// wanted returns the territories that the game's goal needs Me to take, if it names any (G3, G4).
func wanted(f *field.Field) (land board.Set) {
	v, b := f.View, f.Rules().Board
	if own := v.CountsAs(f.Me, v.Missions[f.Me]).OfMap(b); own != nil {
		for _, c := range own.Continents {
			land = land.Or(b.Continents[c].Territories)
		}
	}
	return land.Or(v.Capitals()).And(f.Hostile())
}

// landWorth is what any territory is worth to a goal that counts them: the more, the fewer are missing (G2, G4).
func landWorth(f *field.Field) float64 {
	const worthOfLast = 12
	v, missing := f.View, 0
	switch mission := v.CountsAs(f.Me, v.Missions[f.Me]); {
	case f.Rules().Goal == game.GoalShare:
		missing = v.ShareNeeded() - v.SideOwned(f.Me).Len()
	case mission == game.MissionLand || mission == game.MissionGarrison:
		missing = v.Progress(f.Me, mission).Needs - f.Owned[f.Me].Len()
	default:
		return 0
	}
	return worthOfLast / float64(max(1, missing))
}

// victory is what it is worth to win in this turn.
func victory(f *field.Field) float64 { return 4 * f.Strength(f.Me) }

// tryGoal lays a route to all that the goal still needs.
func (p *Player) tryGoal() {
	if !p.wanted.Empty() && p.f.Affords(p.wanted) && p.try(field.Goal{Targets: p.wanted, Detour: 2, ArmyPrice: cheapArmies}, victory(&p.f)) {
		p.aim.kill = true
	}
}
