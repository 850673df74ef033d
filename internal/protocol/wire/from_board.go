package wire

import (
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// BoardOf describes a map.
func BoardOf(b *board.Board) Board {
	out := Board{ID: b.MapID, Oceans: []BoardOcean{}, Missions: names.Of(b.Missions, func(m board.Mission) string { return m.ID })}
	defends := defendedFrom(b)
	for t, info := range b.Territories {
		exits := b.Plain.Out[t]
		out.Territories = append(out.Territories, BoardTerritory{
			ID: info.ID, Name: info.Name, Continent: b.Continents[info.Continent].ID, Symbol: Symbol(info.Symbol.String()),
			Land: b.IDs(exits.And(b.Land[t])), Sea: b.IDs(exits.Minus(b.Land[t])), Lanes: b.IDs(b.WithLanes.Out[t].Minus(exits)),
			Defends: b.IDs(defends[t]),
		})
	}
	for _, c := range b.Continents {
		out.Continents = append(out.Continents, BoardContinent{ID: c.ID, Name: c.Name, Bonus: c.Bonus, Territories: b.IDs(c.Territories)})
	}
	for _, o := range b.Oceans {
		out.Oceans = append(out.Oceans, BoardOcean{ID: o.ID, Name: o.Name, Coasts: b.IDs(o.Coast)})
	}
	return out
}

// defendedFrom returns, for each territory, the others that have it in their range of interception.
func defendedFrom(b *board.Board) []board.Set {
	rules, defends := game.Rules{Board: b}, make([]board.Set, len(b.Territories)) // no option changes the range
	for target := range b.All.All() {
		for site := range rules.InterceptionRange(target).Without(target).All() {
			defends[site] = defends[site].With(target)
		}
	}
	return defends
}

// RulesOf describes a rule set and its options.
func RulesOf(options game.Options) Rules {
	rules := Rules{Set: options.ID, Options: map[string]string{}, Craters: options.Fallout, Weapons: options.Weapons}
	for _, option := range game.AllOptions {
		if option.AppliesTo(options.RuleSet) {
			rules.Options[option.Name] = option.Get(options)
		}
	}
	return rules
}

// GameRulesOf describes the rules of one game, with its teams.
func GameRulesOf(r *game.Rules) Rules {
	rules := RulesOf(r.Options)
	for _, team := range r.Teams {
		rules.Teams = append(rules.Teams, SeatsOf(r, team))
	}
	return rules
}

// SeatsOf lists some players in order of play.
func SeatsOf(r *game.Rules, seats game.Seats) (list []Seat) {
	for seat := range r.InOrder(seats) {
		list = append(list, SeatOf(seat))
	}
	return list
}

// SeatOf names a seat. Nobody and Unknown have no name.
func SeatOf(seat game.Seat) Seat {
	if seat >= game.Nobody {
		return ""
	}
	return Seat(seat.String())
}

// InGame returns the seat that s names, or Nobody.
func (s Seat) InGame() game.Seat {
	if seat, ok := game.ParseSeat(string(s)); ok {
		return seat
	}
	return game.Nobody
}

// HandOf lists cards in board order, wilds last.
func HandOf(b *board.Board, hand game.Cards) []string { return cardIDs(b, hand.AppendTo(nil)) }

func cardIDs(b *board.Board, cards []game.Card) []string {
	ids := make([]string, len(cards))
	for i, card := range cards {
		if ids[i] = "wild"; card != game.Wild {
			ids[i] = b.ID(board.Territory(card))
		}
	}
	return ids
}

// put sets an entry of a map that stays nil, and so absent, until it has one.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
