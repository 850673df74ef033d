package wire

import (
	"maps"
	"reflect"
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// ViewOf describes a view.
func ViewOf(v *game.View) View {
	b := v.Rules().Board
	view := View{Status: statusOf(v), Territories: make(map[string]Territory, len(b.Territories))}
	for t := range b.All.All() {
		view.Territories[b.ID(t)] = territoryOf(v, t)
	}
	for _, seat := range owners(v.Rules()) {
		view.Players = append(view.Players, playerOf(v, seat))
	}
	return view
}

// ChangeOf describes what differs between two views of one game, which are one viewer's.
func ChangeOf(before, after *game.View) (change Change) {
	if status := statusOf(after); !reflect.DeepEqual(status, statusOf(before)) {
		change.Status = &status
	}
	b := after.Rules().Board
	for t := range b.All.All() {
		if territory := territoryOf(after, t); !territory.equal(territoryOf(before, t)) {
			put(&change.Territories, b.ID(t), territory)
		}
	}
	for _, seat := range owners(after.Rules()) {
		if player := playerOf(after, seat); !reflect.DeepEqual(player, playerOf(before, seat)) {
			change.Players = append(change.Players, player)
		}
	}
	return change
}

func (t Territory) equal(u Territory) bool {
	return t.Owner == u.Owner && t.Armies == u.Armies && t.Weapons == u.Weapons && t.Ground == u.Ground &&
		t.OpensAt == u.OpensAt && t.Cover == u.Cover && t.Capital == u.Capital && t.Hidden == u.Hidden && maps.Equal(t.Occupants, u.Occupants)
}

func owners(rules *game.Rules) []game.Seat {
	if rules.HasNeutral() {
		return append(slices.Clone(rules.Players), game.Neutral)
	}
	return rules.Players
}

func statusOf(v *game.View) Status {
	rules := v.Rules()
	status := Status{
		Round: v.Round(), Step: Step(v.Step().String()), Waiting: SeatOf(v.Awaited()), Mover: SeatOf(v.Mover()), Lead: SeatOf(v.Lead()),
		Builds: v.BuildsLeft(), CardEarned: v.EarnedCard(), Deck: v.DrawPileSize(), Sets: v.SetsTraded(), Fog: v.Foggy(),
		Winners: SeatsOf(rules, v.Winners()), Ending: GameEnding(v.Ending().String()),
		Moratorium: max(0, rules.Moratorium-max(1, v.Round())+1),
	}
	if !rules.FixedCards {
		status.NextSet = rules.EscalatingValue(v.SetsTraded())
	}
	if rules.Goal == game.GoalShare {
		status.Share = v.ShareNeeded()
	}
	if rules.FirstStrike {
		status.FirstStrike = &FirstStrike{Available: !v.Launched(), Active: v.Launched() && v.MayDouble(), Seat: SeatOf(v.FirstStriker())}
	}
	switch v.Step() {
	case game.StepIntercept:
		salvo := v.Salvo()
		status.Salvo = &Salvo{Seat: SeatOf(salvo.Launcher), Target: rules.Board.ID(salvo.Target), Weapons: salvo.Weapons, Doubled: salvo.Doubled}
	case game.StepAnswer:
		gives, takes := v.SwapOffer()
		status.Offer = &Offer{Seat: SeatOf(v.Owner(gives)), Gives: rules.Board.ID(gives), Takes: rules.Board.ID(takes)}
	}
	return status
}

func territoryOf(v *game.View, t board.Territory) Territory {
	territory := Territory{Owner: SeatOf(v.Owner(t)), Armies: v.Armies(t), Weapons: v.Weapons(t), Capital: v.Capitals().Has(t), Hidden: v.Hidden().Has(t)}
	switch {
	case v.Craters().Has(t):
		territory.Ground = Crater
		for _, seat := range v.Rules().Players {
			if n := v.ArmiesOf(seat, t); n > 0 {
				put(&territory.Occupants, SeatOf(seat), n)
			}
		}
	case v.OpenWastelands().Has(t):
		territory.Ground = Open
	case v.Wastelands().Has(t):
		territory.Ground, territory.OpensAt = Sealed, SeatOf(v.SealedUntil(t))
	default:
		territory.Cover = v.Cover(t)
	}
	return territory
}

func playerOf(v *game.View, seat game.Seat) Player {
	b := v.Rules().Board
	player := Player{Seat: SeatOf(seat), Out: seat != game.Neutral && !v.In(seat), Cards: v.HandSize(seat), Reserve: v.Reserve(seat)}
	if player.Hidden = !v.Knows(seat) && !player.Out; player.Hidden {
		return player
	}
	player.Territories, player.Armies, player.Weapons = v.Owned(seat).Len(), v.TotalArmies(seat), v.TotalWeapons(seat)
	if seat == game.Neutral { // B3
		return player
	}
	if v.Over() {
		player.Mission = MissionOf(v, seat)
	}
	income := v.Income(seat)
	player.Income = Income{Total: income.Total, Base: income.Territories}
	for i := range b.Continents {
		if c := &b.Continents[i]; income.Continents > 0 && v.OwnsContinent(seat, c) {
			put(&player.Income.Continents, c.ID, c.Bonus)
		}
	}
	for site, n := range v.Arsenal(seat) {
		if site.AtSea() {
			put(&player.Sea, site.ID(b), n)
		}
	}
	return player
}
