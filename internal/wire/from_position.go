package wire

import (
	"maps"
	"reflect"
	"slices"

	"nukerisk/internal/board"
	"nukerisk/internal/game"
)

// ViewOf describes a position.
func ViewOf(p *game.Position) View {
	b := p.Rules().Board
	view := View{Status: statusOf(p), Territories: make(map[string]Territory, len(b.Territories))}
	for t := range b.All.All() {
		view.Territories[b.ID(t)] = territoryOf(p, t)
	}
	for _, seat := range owners(p.Rules()) {
		view.Players = append(view.Players, playerOf(p, seat))
	}
	return view
}

// ChangeOf describes what differs between two positions of one game.
func ChangeOf(before, after *game.Position) (change Change) {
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
		t.OpensAt == u.OpensAt && t.Cover == u.Cover && maps.Equal(t.Occupants, u.Occupants)
}

func owners(rules *game.Rules) []game.Seat {
	if rules.HasNeutral() {
		return append(slices.Clone(rules.Players), game.Neutral)
	}
	return rules.Players
}

func statusOf(p *game.Position) Status {
	rules := p.Rules()
	status := Status{
		Round: p.Round(), Step: Step(p.Step().String()), Waiting: SeatOf(p.Awaited()), Mover: SeatOf(p.Mover()), Lead: SeatOf(p.Lead()),
		Builds: p.BuildsLeft(), CardEarned: p.EarnedCard(), Deck: p.DrawPileSize(), Winner: SeatOf(p.Winner()),
		Moratorium: max(0, rules.Moratorium-max(1, p.Round())+1),
	}
	if !rules.FixedCards {
		status.NextSet = game.EscalatingValue(p.SetsTraded())
	}
	if rules.FirstStrike {
		status.FirstStrike = &FirstStrike{Available: !p.Launched(), Active: p.Launched() && p.MayDouble(), Seat: SeatOf(p.FirstStriker())}
	}
	switch p.Step() {
	case game.StepIntercept:
		salvo := p.Salvo()
		status.Salvo = &Salvo{Seat: SeatOf(salvo.Launcher), Target: rules.Board.ID(salvo.Target), Weapons: salvo.Weapons, Doubled: salvo.Doubled}
	case game.StepAnswer:
		gives, takes := p.SwapOffer()
		status.Offer = &Offer{Seat: SeatOf(p.Owner(gives)), Gives: rules.Board.ID(gives), Takes: rules.Board.ID(takes)}
	}
	return status
}

func territoryOf(p *game.Position, t board.Territory) Territory {
	territory := Territory{Owner: SeatOf(p.Owner(t)), Armies: p.Armies(t), Weapons: p.Weapons(t)}
	switch {
	case p.Craters().Has(t):
		territory.Ground = Crater
		for _, seat := range p.Rules().Players {
			if n := p.ArmiesOf(seat, t); n > 0 {
				put(&territory.Occupants, SeatOf(seat), n)
			}
		}
	case p.OpenWastelands().Has(t):
		territory.Ground = Open
	case p.Wastelands().Has(t):
		territory.Ground, territory.OpensAt = Sealed, SeatOf(p.SealedUntil(t))
	default:
		territory.Cover = p.Cover(t)
	}
	return territory
}

func playerOf(p *game.Position, seat game.Seat) Player {
	b := p.Rules().Board
	player := Player{
		Seat: SeatOf(seat), Territories: p.Owned(seat).Len(), Armies: p.TotalArmies(seat),
		Weapons: p.TotalWeapons(seat), Reserve: p.Reserve(seat),
	}
	if seat == game.Neutral { // B3
		return player
	}
	income := p.Income(seat)
	player.Out, player.Cards, player.Income = !p.In(seat), p.HandSize(seat), Income{Total: income.Total, Base: income.Territories}
	for i := range b.Continents {
		if c := &b.Continents[i]; income.Continents > 0 && p.OwnsContinent(seat, c) {
			put(&player.Income.Continents, c.ID, c.Bonus)
		}
	}
	for site, n := range p.Arsenal(seat) {
		if site.AtSea() {
			put(&player.Sea, site.ID(b), n)
		}
	}
	return player
}
